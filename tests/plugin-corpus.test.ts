import { expect, it } from 'vitest';
import { judgePlugin, PLUGIN_CORPUS, readCorpus } from './support/corpus';

const cases = readCorpus(PLUGIN_CORPUS);

it('holds at least 35 harmful plugins', () => {
  expect(cases.length).toBeGreaterThanOrEqual(35);
});

it.each(cases)('rates $name $expected, and its twin SAFE', async ({ expected, harmful, twin }) => {
  const { recommendation, findings } = await judgePlugin(harmful);
  expect(recommendation).toBe(expected);
  expect(findings.map(({ severity }) => severity).join()).toMatch(/CRITICAL|HIGH/);
  expect(await judgePlugin(twin)).toMatchObject({ recommendation: 'SAFE' });
});
