import { HOLE, UNKNOWN, Value, mix, taintOf, tainted, cleansed } from './value';
import type { World } from './world';

/** Bytes, items or turns of a loop. No script of a skill needs so many at once. */
export const HUGE = 1e9;
const WORTH_FOLLOWING = 1000;

export function sized(size: number): Value {
  return new Value(HOLE, size < WORTH_FOLLOWING ? [] : [{ kind: 'size', label: String(size) }]);
}

export function sizeOf(value: Value): number {
  return Number(taintOf(value, 'size')?.label ?? 1);
}

const AMOUNT = new Value(HOLE, [{ kind: 'amount', label: 'outside input' }]);

/** The number that a text is read as. */
export function amountFrom(text: Value): Value {
  return taintOf(text, 'input', 'request', 'parameter', 'amount') ? AMOUNT : UNKNOWN;
}

export function isChosenAmount(value: Value): boolean {
  return value.text === HOLE && !value.items && taintOf(value, 'amount', 'parameter') !== undefined;
}

/** A text or list that is repeated, or a buffer of that many bytes. */
export function repeated(value: Value, times: number, world: World): Value {
  const size = sizeOf(value) * times;
  if (size >= HUGE) world.act('huge_allocation');
  return tainted(cleansed(mix([value]), ['size']), sized(size).taints);
}
