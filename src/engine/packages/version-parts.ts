import { compareText } from '../base/collections';

/** Orders runs of digits of any length. An empty run is zero. */
export function compareDigits(a: string, b: string): number {
  const [left, right] = [a.replace(/^0+/, ''), b.replace(/^0+/, '')];
  return left.length - right.length || compareText(left, right);
}

/** The first difference between two lists, the shorter being padded with `filler`. */
export function compareLists<T>(
  left: readonly T[],
  right: readonly T[],
  filler: T,
  compare: (a: T, b: T) => number,
): number {
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const order = compare(left[index] ?? filler, right[index] ?? filler);
    if (order) return order;
  }
  return 0;
}

export function isDigits(text: string): boolean {
  return /^\d+$/.test(text);
}
