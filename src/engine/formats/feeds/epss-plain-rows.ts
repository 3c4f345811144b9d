import type { EpssScores } from '../../threat/model';

export type EpssColumns = Pick<EpssScores, 'cves' | 'probabilities' | 'percentiles'>;

const [COMMA, NEWLINE, POINT, ZERO] = [44, 10, 46, 48];
/** Up to this many digits the whole number is exact, so one division rounds as `Number` does. */
const EXACT_DIGITS = 15;

/**
 * Reads rows exactly as the daily file has them, about four times as fast as a CSV parser. Returns
 * null at anything else, and the general reader takes over.
 */
export function readPlainRows(text: string, offset: number): EpssColumns | null {
  const columns: EpssColumns = { cves: [], probabilities: [], percentiles: [] };
  const id = /CVE-\d{4}-\d{4,},/y;
  let position = offset;

  const readFraction = (terminator: number): number => {
    const start = position;
    let digits = 0;
    let scale = 0;
    let isPlain = true;
    for (; position < text.length; position++) {
      const code = text.charCodeAt(position);
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + code - ZERO;
        scale *= 10;
      } else if (code === terminator) break;
      else if (code === NEWLINE) return NaN;
      else if (code === POINT && scale === 0) scale = 1;
      else isPlain = false;
    }
    const length = position++ - start;
    if (isPlain && length > 1 && length <= EXACT_DIGITS) return digits / (scale || 1);
    const cell = text.slice(start, start + length);
    return /^\d[\d.]*(?:e-\d+)?$/i.test(cell) ? Number(cell) : NaN;
  };

  while (position < text.length) {
    id.lastIndex = position;
    if (!id.test(text)) return text.slice(position).trim() === '' ? columns : null;
    columns.cves.push(text.slice(position, id.lastIndex - 1));
    position = id.lastIndex;
    const probability = readFraction(COMMA);
    const percentile = position < text.length ? readFraction(NEWLINE) : NaN;
    if (!(probability <= 1 && percentile <= 1)) return null;
    columns.probabilities.push(probability);
    columns.percentiles.push(percentile);
  }
  return columns;
}
