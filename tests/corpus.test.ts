import { expect, it } from 'vitest';
import { judge, readCorpus, SKILL_CORPUS } from './support/corpus';

const cases = readCorpus(SKILL_CORPUS);

it('holds at least 80 harmful skills', () => {
  expect(cases.length).toBeGreaterThanOrEqual(80);
});

it.each(cases)('rates $name $expected, and its twin SAFE', async ({ expected, harmful, twin }) => {
  expect(await judge(harmful)).toMatchObject({ recommendation: expected });
  expect(await judge(twin)).toMatchObject({ recommendation: 'SAFE' });
});
