export type Container = 'zip' | 'gzip' | 'tar';

export const OFFICE_DOCUMENT = 'This is an Office document. Save the sheet as CSV and add that.';

const REPACK = 'Pack it as a zip or tar.gz, or unpack it and add the folder.';
const UNSUPPORTED: readonly (readonly [signature: string, message: string])[] = [
  ['7z\xbc\xaf', `This is a 7-Zip archive, which Riskdeck cannot open. ${REPACK}`],
  ['Rar!\x1a', `This is a RAR archive, which Riskdeck cannot open. ${REPACK}`],
  ['\xfd7zXZ', `This is compressed with xz, which Riskdeck cannot open. ${REPACK}`],
  ['BZh91AY', `This is compressed with bzip2, which Riskdeck cannot open. ${REPACK}`],
  ['\x28\xb5\x2f\xfd', `This is compressed with zstd, which Riskdeck cannot open. ${REPACK}`],
  ['%PDF-', 'This is a PDF. Add the JSON that the scanner wrote instead.'],
  ['\xd0\xcf\x11\xe0', OFFICE_DOCUMENT],
  ['\xff\xfe\0\0', 'This text is in UTF-32. Save it as UTF-8.'],
  ['\0\0\xfe\xff', 'This text is in UTF-32. Save it as UTF-8.'],
];

export function containerOf(bytes: Uint8Array): Container | null {
  if (hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06')) return 'zip';
  if (hasSignature(bytes, '\x1f\x8b\x08')) return 'gzip';
  const isTar = hasSignature(bytes, 'ustar\0', 257) || hasSignature(bytes, 'ustar  \0', 257);
  return isTar ? 'tar' : null;
}

/** What to tell someone whose file is of a well-known kind that is not read. */
export function explainUnsupported(bytes: Uint8Array): string | undefined {
  return UNSUPPORTED.find(([signature]) => hasSignature(bytes, signature))?.[1];
}

function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  for (let index = 0; index < signature.length; index++) {
    if (bytes[offset + index] !== signature.charCodeAt(index)) return false;
  }
  return true;
}
