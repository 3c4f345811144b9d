import type { EpssScores } from '../model';

export type EpssColumns = Pick<EpssScores, 'cves' | 'probabilities' | 'percentiles'>;

const ZERO = 48;
/** Up to this many digits the whole number is exact, so one division rounds as `Number` does. */
const EXACT_DIGITS = 15;
/** Testing many rows at once is faster; testing all at once would overflow the matcher's stack. */
const ROWS = /(?:CVE-\d{4}-\d{4,},[\d.eE-]+,[\d.eE-]+(?:\n|$)){1,1000}/y;

function numberAt(text: string, start: number, end: number): number {
  const isPlain = end - start <= EXACT_DIGITS && text.startsWith('0.', start);
  let digits = 0;
  let scale = 1;
  for (let index = start + 2; isPlain && index < end; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return Number(text.slice(start, end));
    digits = digits * 10 + digit;
    scale *= 10;
  }
  return isPlain ? digits / scale : Number(text.slice(start, end));
}

/**
 * Reads rows exactly as the daily file has them, several times as fast as a CSV parser. Returns
 * null at anything else, and the general reader takes over.
 */
export function readPlainRows(text: string, offset: number): EpssColumns | null {
  const columns: EpssColumns = { cves: [], probabilities: [], percentiles: [] };
  let position = offset;
  for (ROWS.lastIndex = offset; ROWS.test(text);) {
    const checkedUpTo = ROWS.lastIndex;
    while (position < checkedUpTo) {
      const first = text.indexOf(',', position);
      const second = text.indexOf(',', first + 1);
      const newline = text.indexOf('\n', second);
      const end = newline === -1 ? text.length : newline;
      const probability = numberAt(text, first + 1, second);
      const percentile = numberAt(text, second + 1, end);
      if (!(probability >= 0 && probability <= 1 && percentile >= 0 && percentile <= 1))
        return null;
      columns.cves.push(text.slice(position, first));
      columns.probabilities.push(probability);
      columns.percentiles.push(percentile);
      position = end + 1;
    }
  }
  return text.slice(position).trim() === '' ? columns : null;
}
