const SAMPLE_LENGTH = 4096;

/** The text that the bytes spell, without its byte-order mark; null if they are not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const wide = wideEncodingOf(bytes);
  if (wide === null && bytes.subarray(0, SAMPLE_LENGTH).includes(0)) return null;
  const text = wide === null ? decodeNarrow(bytes) : new TextDecoder(wide).decode(bytes);
  return text.slice(0, SAMPLE_LENGTH).includes('\0') ? null : text;
}

function wideEncodingOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark: every format read here is mostly ASCII, whose high byte is zero.
  const pairs = Math.min(bytes.length, SAMPLE_LENGTH) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[pair * 2] === 0) big++;
    if (bytes[pair * 2 + 1] === 0) little++;
  }
  if (little > pairs / 2 && big < pairs / 8) return 'utf-16le';
  if (big > pairs / 2 && little < pairs / 8) return 'utf-16be';
  return null;
}

function decodeNarrow(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\uFFFD')) return text;
  // Windows-1252 almost never forms a valid UTF-8 sequence, so one that does means damaged UTF-8.
  if (/[\u0080-\uFFFC]/.test(text) || isValidUtf8(bytes)) return text;
  // Streaming avoids a short cut in Node that reads Windows-1252 as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
