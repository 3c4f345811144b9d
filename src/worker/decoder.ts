import { decodeText } from '../engine/entries/decode';

const LARGE_BYTES = 16_000_000;
const REHEARSALS = 120;
const SAMPLE = new TextEncoder().encode('{"id": "CVE-2021-44228"},\n'.repeat(1000));

/**
 * The encoding library unpacks its tables on first use, which takes longer than reading most reports.
 * Chromium also runs it twice as fast on a large file if it has first optimised it on short texts.
 */
export function warmUp(largestBytes = 0): void {
  const rounds = largestBytes > LARGE_BYTES ? REHEARSALS : 1;
  for (let round = 0; round < rounds; round++) decodeText(SAMPLE);
}
