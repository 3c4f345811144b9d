import { sum } from '../../../base/collections';

/** Python's `round`: an exact half goes to the even neighbour. */
export function roundHalfEven(value: number): number {
  const floor = Math.floor(value);
  const fraction = value - floor;
  if (fraction === 0.5) return floor % 2 === 0 ? floor : floor + 1;
  return fraction < 0.5 ? floor : floor + 1;
}

export type Summation = (numbers: readonly number[]) => number;

/** Neumaier's summation, which Python's `sum` uses from 3.12. */
export function compensatedSum(numbers: readonly number[]): number {
  let total = 0;
  let lost = 0;
  for (const number of numbers) {
    const next = total + number;
    lost += Math.abs(total) >= Math.abs(number) ? total - next + number : number - next + total;
    total = next;
  }
  return total + lost;
}

/** A report does not say which Python ran the scan, so either way of adding may have been used. */
export const SUMMATIONS: readonly Summation[] = [compensatedSum, sum];
