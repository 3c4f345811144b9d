import type { Span } from './span';

/** A table of the characters that a pattern accepts, for `longRuns`. */
export function alphabetOf(member: RegExp): Uint8Array {
  return Uint8Array.from({ length: 0x3001 }, (_, code) =>
    Number(member.test(String.fromCharCode(code))),
  );
}

/**
 * Unbroken runs of an alphabet. It looks ahead by the least length and reads backwards, so it
 * passes over most of an ordinary text, which a regular expression would not.
 */
export function longRuns(text: string, alphabet: Uint8Array, least: number): Span[] {
  const isMember = (index: number): boolean => {
    const code = text.charCodeAt(index);
    return code < alphabet.length && alphabet[code] === 1;
  };
  const runs: Span[] = [];
  let start = 0;
  while (start + least <= text.length) {
    let probe = start + least - 1;
    while (probe >= start && isMember(probe)) probe--;
    if (probe < start) {
      probe = start + least;
      while (probe < text.length && isMember(probe)) probe++;
      runs.push({ start, end: probe });
    }
    start = probe + 1;
  }
  return runs;
}
