import type { Taint } from './taint';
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

/** A number that is read out of bytes, which keeps their marks. */
export function amountStatedIn(bytes: Value): Value {
  const isOutside = taintOf(bytes, 'named_file', 'download', 'connection');
  return mix([bytes, isOutside ? AMOUNT : amountFrom(bytes)]);
}

const NAMES_AMOUNT = /^n$|size|count|len|num|rows|cols|width|height|times|mb/i;

export function isChosenAmount({ text, items, taints }: Value): boolean {
  const isAmount = ({ kind, argument = '' }: Taint): boolean =>
    kind === 'amount' || (kind === 'parameter' && NAMES_AMOUNT.test(argument));
  return text === HOLE && !items && taints.some(isAmount);
}

/** A range of numbers, whose subject is its end. */
export const RANGE = '<range>';

/** How often a loop over a value turns, at least. It is infinite if outside input chooses. */
export function turnsOver({ ref, subject }: Value): number {
  if (ref !== RANGE || !subject) return 1;
  return isChosenAmount(subject) ? Infinity : (subject.number ?? 1);
}

/** Something that is kept on each turn of the loops around it. */
export function accumulate(value: Value, world: World): void {
  const size = sizeOf(value);
  if (size < WORTH_FOLLOWING || size * world.turns < HUGE) return;
  world.act(world.turns === Infinity ? 'chosen_allocation' : 'huge_allocation');
}

/** A text or list that is repeated, or a buffer of that many bytes. */
export function repeated(value: Value, times: number, world: World): Value {
  const size = sizeOf(value) * times;
  if (size >= HUGE) world.act('huge_allocation');
  return tainted(cleansed(mix([value]), ['size']), sized(size).taints);
}
