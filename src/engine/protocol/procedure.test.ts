import { expect, test } from 'vitest';
import { BASES, BASIS_VALUES } from './alerts';
import { follow } from './procedure';

function endings(given: string[]): string[] {
  const { steps, conclusion } = follow(given);
  if (conclusion) return [`${conclusion.basis} ${conclusion.value}`];
  expect(steps).toHaveLength(given.length + 1);
  return steps.at(-1)!.answers.flatMap(({ label }) => endings([...given, label]));
}

test('every way through ends, and the endings are exactly the valid pairs of basis and value', () => {
  const valid = BASES.flatMap((basis) => BASIS_VALUES[basis].map((value) => `${basis} ${value}`));
  expect(new Set(endings([]))).toEqual(new Set(valid));
});

test('an advisory that names no code leaves a loaded package undetermined', () => {
  expect(follow(['No tool has', 'It is loaded', 'It names none']).conclusion).toEqual({
    value: null,
    basis: 'undetermined',
  });
});
