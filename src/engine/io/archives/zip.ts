import * as zip from '@zip.js/zip.js/lib/zip-core-native.js';
import { pause } from '../../base/pause';
import { Refusal } from '../../base/refusal';
import { messageOf } from '../../protocol/text';
import type { Task } from '../../protocol/progress';
import { joinChunks, type Budget, type Member } from './member';
import { hasUnlistedEntry } from './zip-unlisted';

const LINK_BYTES = 4096;
const READ_AHEAD_BYTES = 65_536;
const GREATEST_EXPANSION = 1032;
const REPACK = 'Download or pack it again.';
// Each means that another program could unpack files which this listing does not show.
const AMBIGUITIES: ReadonlySet<string> = new Set([
  zip.WARNING_PREPENDED_DATA,
  zip.WARNING_PREPENDED_CENTRAL_DIRECTORY,
  zip.WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  zip.WARNING_MULTIPLE_END_OF_CENTRAL_DIRECTORY,
]);

// Small chunks let a false size fail before much has been inflated.
zip.configure({ useWebWorkers: false, chunkSize: 16_384 });

export async function listZip(bytes: Uint8Array, budget: Budget, task: Task): Promise<Member[]> {
  // Tolerant, so that an escaping name is listed and reported instead of hiding all the others.
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(bytes), {
    strictness: 'tolerant',
    checkLocalDirectory: true,
    checkCrc32: true,
  });
  const entries: zip.Entry[] = [];
  const members: Member[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      budget.spendEntry();
      entries.push(entry);
      await pause(task);
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      // No entry may inflate beyond its stated size, so the sum refuses a bomb before any work.
      budget.spendBytes(entry.uncompressedSize);
      members.push(await toMember(entry, () => extract(entry, budget, task)));
    }
  } catch (error) {
    task.signal?.throwIfAborted();
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed', `This zip is cut off or damaged: ${causeOf(error)}. ${REPACK}`);
  }
  const ambiguity = hasUnlistedEntry(bytes, entries)
    ? 'an entry that its listing leaves out'
    : reader.warnings?.find(({ reason }) => AMBIGUITIES.has(reason))?.reason;
  if (ambiguity) {
    throw new Refusal(
      'ambiguous',
      `Programs would disagree on what this zip holds: it has ${ambiguity}. Unpack it and add the folder.`,
    );
  }
  return members;
}

async function toMember(entry: zip.FileEntry, read: Member['read']): Promise<Member> {
  const member = {
    path: entry.filename,
    size: entry.uncompressedSize,
    executableBit: entry.executable,
    read,
  };
  if (!entry.symlink || member.size > LINK_BYTES) return member;
  const target = await member.read().catch(() => null);
  return target ? { ...member, linkTarget: new TextDecoder().decode(target) } : member;
}

async function extract(entry: zip.FileEntry, budget: Budget, task: Task): Promise<Uint8Array> {
  if (entry.encrypted) {
    throw new Refusal('unsupported', 'It is encrypted. Pack it again without a password.');
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    await entry.getData(
      new WritableStream<Uint8Array>({
        async write(chunk) {
          length += chunk.length;
          if (length > entry.uncompressedSize) throw new Error(zip.ERR_INVALID_UNCOMPRESSED_SIZE);
          chunks.push(chunk);
          await pause(task);
        },
      }),
    );
  } catch (error) {
    // What a false size may have inflated counts too, or thousands of them would take hours.
    if (messageOf(error) === zip.ERR_INVALID_UNCOMPRESSED_SIZE) {
      budget.spendBytes(Math.min(entry.compressedSize, READ_AHEAD_BYTES) * GREATEST_EXPANSION);
    }
    throw new Refusal('malformed', `It cannot be unpacked: ${causeOf(error)}. ${REPACK}`);
  }
  return joinChunks(chunks, length);
}

const CAUSES: ReadonlyMap<string, string> = new Map([
  [zip.ERR_EOCDR_NOT_FOUND, 'the list of files at its end is missing'],
  [zip.ERR_INVALID_UNCOMPRESSED_SIZE, 'its real size is not the size that the zip states'],
  [zip.ERR_INVALID_CRC32, 'it does not have the checksum and size that the zip states'],
  [zip.ERR_AMBIGUOUS_ARCHIVE, 'the zip states two different names or sizes for it'],
]);

function causeOf(error: unknown): string {
  const message = messageOf(error);
  return CAUSES.get(message) ?? (message.toLowerCase() || 'its data is damaged');
}
