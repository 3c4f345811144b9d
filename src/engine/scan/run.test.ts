import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadParserFile } from '../../../scripts/build/parser-files';
import { packageOf } from '../../../tests/support/skill-packages';
import type { Rule } from './model/rule';
import { analyse } from './run';
import { SKILL } from './targets/skill';

/** One package with an example of every rule, each in a folder of its own. */
const everything = packageOf(
  Object.fromEntries(
    SKILL.rules.flatMap(({ id, examples }) =>
      Object.entries(examples.match[0]!).map(([path, content]) => [`${id}/${path}`, content]),
    ),
  ),
);

async function hitsByRule(rules: readonly Rule[]) {
  const facts = await analyse(SKILL, everything, loadParserFile);
  return Object.fromEntries(rules.map((rule) => [rule.id, rule.detect(facts)]));
}

it('gives each rule the same hits in whatever order the rules run', async () => {
  const expected = await hitsByRule(SKILL.rules);
  const withHits = Object.values(expected).filter((hits) => hits.length > 0);
  expect(withHits.length).toBeGreaterThan(SKILL.rules.length * 0.8);
  const shuffled = fc.shuffledSubarray([...SKILL.rules], { minLength: SKILL.rules.length });
  for (const order of [SKILL.rules.toReversed(), ...fc.sample(shuffled, { seed: 1, numRuns: 3 })]) {
    expect(await hitsByRule(order)).toEqual(expected);
  }
});
