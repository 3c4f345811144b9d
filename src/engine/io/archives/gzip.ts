import { inMebibytes, LIMITS } from '../../base/limits';
import { pause } from '../../base/pause';
import { Refusal } from '../../base/refusal';
import type { Task } from '../../protocol/progress';
import { joinChunks, type Budget } from './member';
import { containerOf } from './signatures';

// Deflate expands a thousandfold at most, so a slice can overshoot a limit by only 64 MB.
const SLICE_BYTES = 65_536;

const BLOCK_BYTES = 512;
const TRAILER_BYTES = 4;
const MEMBER_START = [0x1f, 0x8b, 0x08] as const;
/** Compressed data holds those three bytes by chance about once in 16 MB. */
const MOST_FALSE_STARTS = 16;

export async function gunzip(bytes: Uint8Array, budget: Budget, task: Task): Promise<Uint8Array> {
  // macOS's tar pads what it writes to a pipe with zeros, and browsers refuse anything after a gzip.
  const end = bytes.findLastIndex((byte) => byte !== 0) + 1;
  if (bytes.length % BLOCK_BYTES === 0 && bytes.length - end > TRAILER_BYTES) {
    // The gzip itself ends with a size, whose high bytes may be zeros too. The likeliest goes first.
    for (const zeros of [1, 2, 0]) {
      const content = await inflateIfWhole(bytes.subarray(0, end + zeros), budget, task);
      if (content) return content;
    }
  }
  return (await inflateIfWhole(bytes, budget, task)) ?? inflateMembers(bytes, budget, task);
}

/** Browsers read only one member, and the daily EPSS file is two. A checksum confirms each cut. */
async function inflateMembers(bytes: Uint8Array, budget: Budget, task: Task): Promise<Uint8Array> {
  const members: Uint8Array[] = [];
  let length = 0;
  let falseStarts = 0;
  let start = 0;
  let end = nextMemberStart(bytes, 0);
  if (end === bytes.length) refuseAsDamaged();
  while (start < bytes.length) {
    const member = await inflateIfWhole(bytes.subarray(start, end), budget, task);
    if (member) {
      budget.spendEntry();
      members.push(member);
      length += member.length;
      if (length > LIMITS.reportBytes && !containerOf(members[0] ?? member)) throw reportTooLarge();
      start = end;
    } else if (end === bytes.length || ++falseStarts > MOST_FALSE_STARTS) {
      refuseAsDamaged();
    }
    end = nextMemberStart(bytes, end);
  }
  return joinChunks(members, length);
}

/** The first place past `after` that could start a member, or else the end. */
function nextMemberStart(bytes: Uint8Array, after: number): number {
  const [first, second, third] = MEMBER_START;
  for (let at = bytes.indexOf(first, after + 1); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (bytes[at + 1] === second && bytes[at + 2] === third) return at;
  }
  return bytes.length;
}

async function inflateIfWhole(
  bytes: Uint8Array,
  budget: Budget,
  task: Task,
): Promise<Uint8Array | null> {
  try {
    return await inflate(bytes, budget, task);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'malformed') return null;
    throw error;
  }
}

async function inflate(bytes: Uint8Array, budget: Budget, task: Task): Promise<Uint8Array> {
  const reader = inSlices(bytes).pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(refuseAsDamaged);
      if (done) return joinChunks(chunks, length);
      chunks.push(value);
      length += value.length;
      budget.spendBytes(value.length);
      if (length > LIMITS.reportBytes && !containerOf(chunks[0] ?? value)) throw reportTooLarge();
      await pause(task);
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

export function reportTooLarge(): Refusal {
  return new Refusal(
    'limit',
    `This file holds more than ${inMebibytes(LIMITS.reportBytes)}, which is the limit for one report. Split it, or scan less at a time.`,
  );
}

function inSlices(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, (offset += SLICE_BYTES)));
    },
  });
}

function refuseAsDamaged(): never {
  throw new Refusal(
    'malformed',
    'This gzip file is cut off or damaged. Download or compress it again.',
  );
}
