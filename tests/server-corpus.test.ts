import { expect, it } from 'vitest';
import type { Example } from '../src/engine/scan/model/rule';
import { readServerCorpus, scanServerExample } from './support/servers';

async function seriousIn(example: Example) {
  const { findings } = await scanServerExample(example);
  return findings
    .filter(({ severity }) => severity === 'HIGH' || severity === 'CRITICAL')
    .map(({ ruleId }) => ruleId);
}

it.each(readServerCorpus())('finds $expected in $name, and clears its twin', async (example) => {
  expect(await seriousIn(example.harmful)).toContain(example.expected);
  expect(await seriousIn(example.twin)).toEqual([]);
});
