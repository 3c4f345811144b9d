const SAMPLE_BYTES = 1024;
const CONTROL_SHARE = 0.02;
const UTF8 = new TextDecoder('utf-8');

/** Decodes UTF-8 or UTF-16, with or without a mark. A stray byte costs only its own character. */
export function decodeLeniently(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return (wide === undefined ? UTF8 : new TextDecoder(wide)).decode(bytes);
}

export function looksLikeText(bytes: Uint8Array): boolean {
  if (wideEncodingOf(bytes) !== undefined) return true;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let controls = 0;
  for (let index = 0; index < sample.length; index++) {
    const byte = sample[index] ?? 0;
    if (byte < 27 && (byte < 9 || byte > 13)) controls++;
  }
  return controls <= sample.length * CONTROL_SHARE;
}

/**
 * Goes by where the zero bytes lie as well as by the mark: a shell runs a script that starts with
 * a false mark, and reading that script as UTF-16 would turn it into noise.
 */
function wideEncodingOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (!bytes.subarray(0, SAMPLE_BYTES).includes(0)) return undefined;
  const pairs = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const first = bytes[2 * pair] ?? 0;
    const second = bytes[2 * pair + 1] ?? 0;
    if (second === 0 && first > 8) little++;
    else if (first === 0 && second > 8) big++;
  }
  const needed = (marked: boolean): number => pairs * (marked ? 0.05 : 0.9);
  if (little > big && little > needed(bytes[0] === 0xff && bytes[1] === 0xfe)) return 'utf-16le';
  if (big > little && big > needed(bytes[0] === 0xfe && bytes[1] === 0xff)) return 'utf-16be';
  return undefined;
}
