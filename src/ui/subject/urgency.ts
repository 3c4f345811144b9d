import type { Tone } from '../../engine/protocol/views/summary';

const URGENCY: readonly Tone[] = ['danger', 'unknown', 'caution', 'ok'];

/** Sorts the most urgent first. */
export function compareTones(a: Tone, b: Tone): number {
  return URGENCY.indexOf(a) - URGENCY.indexOf(b);
}
