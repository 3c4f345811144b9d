import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';

const LOCAL_SIGNATURE = 0x04034b50;
const LOCAL_HEADER_BYTES = 30;
// A checksum and sizes may follow the data, in one of four layouts.
const DESCRIPTOR_BYTES = [0, 12, 16, 20, 24];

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

function headerAt(archive: Uint8Array, offset: number): DataView | null {
  if (offset < 0 || offset + LOCAL_HEADER_BYTES > archive.length) return null;
  const header = new DataView(archive.buffer, archive.byteOffset + offset, LOCAL_HEADER_BYTES);
  return header.getUint32(0, true) === LOCAL_SIGNATURE ? header : null;
}

/** With the name and the extra field that follow it. */
function lengthOf(header: DataView): number {
  return LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
}
