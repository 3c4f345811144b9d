// Reads a zip's local headers: the ones before each entry's data, not the listing at the end.
import type { Entry, FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import crc from 'crc-32';
import { inflateSync } from 'fflate';

const STORED = 0;
const DEFLATED = 8;
const LOCAL_SIGNATURE = 0x04034b50;
const LOCAL_HEADER_BYTES = 30;
// A checksum and sizes may follow the data, in one of four layouts.
const DESCRIPTOR_BYTES = [0, 12, 16, 20, 24];

/** Inflating in one go cannot be stopped, so it is kept to what can expand to 64 MB at most. */
export const SHORTCUT_BYTES = 65_536;

/**
 * The content of an entry that is plainly in order; null leaves the entry to zip.js, which knows
 * every variant and every fault. Its streams cost a millisecond an entry, several times the inflating.
 */
export function inflatePlainEntry(archive: Uint8Array, entry: FileEntry): Uint8Array | null {
  if (entry.compressedSize > SHORTCUT_BYTES) return null;
  try {
    const data = dataOf(archive, entry);
    // The spare byte fills only if the stated size is false.
    const out = new Uint8Array(entry.uncompressedSize + 1);
    const content =
      data && (entry.compressionMethod === STORED ? data : inflateSync(data, { out }));
    const isIntact =
      content?.length === entry.uncompressedSize && crc.buf(content) >>> 0 === entry.crc32;
    return isIntact ? content : null;
  } catch {
    return null;
  }
}

/** Whether an entry that the listing omits follows one that it has. Streaming tools unpack those. */
export function hasUnlistedEntry(archive: Uint8Array, entries: readonly Entry[]): boolean {
  const listed = new Set(entries.map(({ offset }) => offset));
  return entries.some(({ offset, compressedSize }) => {
    const header = headerAt(archive, offset);
    if (!header) return false;
    const end = offset + lengthOf(header) + compressedSize;
    return DESCRIPTOR_BYTES.some((gap) => !listed.has(end + gap) && headerAt(archive, end + gap));
  });
}

/** The entry's stored bytes, if its local header agrees with the listing. */
function dataOf(archive: Uint8Array, entry: FileEntry): Uint8Array | null {
  const { offset, rawFilename, compressionMethod, compressedSize } = entry;
  const header = headerAt(archive, offset);
  if (!header || (compressionMethod !== STORED && compressionMethod !== DEFLATED)) return null;
  const agrees =
    header.getUint16(6, true) === entry.rawBitFlag &&
    header.getUint16(8, true) === compressionMethod &&
    [0, compressedSize].includes(header.getUint32(18, true)) &&
    header.getUint16(26, true) === rawFilename.length &&
    rawFilename.every((byte, index) => archive[offset + LOCAL_HEADER_BYTES + index] === byte);
  const start = offset + lengthOf(header);
  return agrees ? archive.subarray(start, start + compressedSize) : null;
}

function headerAt(archive: Uint8Array, offset: number): DataView | null {
  if (offset < 0 || offset + LOCAL_HEADER_BYTES > archive.length) return null;
  const header = new DataView(archive.buffer, archive.byteOffset + offset, LOCAL_HEADER_BYTES);
  return header.getUint32(0, true) === LOCAL_SIGNATURE ? header : null;
}

/** With the name and the extra field that follow it. */
function lengthOf(header: DataView): number {
  return LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
}
