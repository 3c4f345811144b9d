import crc from 'crc-32';
import { Gunzip } from 'fflate';
import { inMebibytes, LIMITS } from '../../base/limits';
import { pause } from '../../base/pause';
import { Refusal } from '../../base/refusal';
import type { Task } from '../../protocol/progress';
import { joinChunks, type Budget } from './member';
import { containerOf } from './signatures';

// Deflate expands a thousandfold at most, so a slice can overshoot a limit by only 16 MB.
const SLICE_BYTES = 16_384;
const TRAILER_BYTES = 8;

/** Reads every member: the daily EPSS file has two. fflate leaves their checksums to its caller. */
export async function gunzip(bytes: Uint8Array, budget: Budget, task: Task): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  let memberStart = 0;
  let checksum = 0;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const memberEndsAt = (end: number): boolean =>
    end <= bytes.length &&
    view.getInt32(end - TRAILER_BYTES, true) === checksum &&
    view.getUint32(end - TRAILER_BYTES / 2, true) === length - memberStart;

  const stream = new Gunzip((chunk) => {
    if (chunk.length === 0) return;
    chunks.push(chunk);
    length += chunk.length;
    checksum = crc.buf(chunk, checksum);
    budget.spendBytes(chunk.length);
    if (length > LIMITS.reportBytes && !containerOf(chunks[0] ?? chunk)) throw reportTooLarge();
  });
  stream.onmember = (offset): void => {
    if (!memberEndsAt(offset)) throw damaged();
    budget.spendEntry();
    [memberStart, checksum] = [length, 0];
  };

  // macOS's tar pads what it writes to a pipe with zeros, and a trailer may end in some too.
  const unpadded = bytes.findLastIndex((byte) => byte !== 0) + 1;
  const data = bytes.subarray(0, unpadded + 1);
  try {
    for (let at = 0; at < data.length; at += SLICE_BYTES) {
      stream.push(data.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= data.length);
      await pause(task);
    }
    for (let zeros = 0; zeros <= TRAILER_BYTES + 1; zeros++) {
      if (memberEndsAt(unpadded + zeros)) return joinChunks(chunks, length);
    }
  } catch (error) {
    task.signal?.throwIfAborted();
    if (error instanceof Refusal) throw error;
  }
  throw damaged();
}

export function reportTooLarge(): Refusal {
  return new Refusal(
    'limit',
    `This file holds more than ${inMebibytes(LIMITS.reportBytes)}, which is the limit for one report. Split it, or scan less at a time.`,
  );
}

function damaged(): Refusal {
  return new Refusal(
    'malformed',
    'This gzip file is cut off or damaged. Download or compress it again.',
  );
}
