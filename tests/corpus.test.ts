import { beforeAll, expect, it } from 'vitest';
import { CORPUS_FOLDERS, judgeCorpus, type JudgedCase, MEASURES } from './support/corpus';

const cases: JudgedCase[] = [];

beforeAll(async () => {
  for (const folder of CORPUS_FOLDERS) cases.push(...(await judgeCorpus(folder)));
});

it('holds at least 80 harmful skills', () => {
  expect(cases.length).toBeGreaterThanOrEqual(80);
});

it.each(MEASURES)('has a share of at least $target $name', ({ target, met }) => {
  const short = cases.filter((judged) => !met(judged)).map(({ name }) => name);
  expect(1 - short.length / cases.length, short.join(', ')).toBeGreaterThanOrEqual(target);
});
