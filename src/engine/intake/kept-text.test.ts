import { expect, it } from 'vitest';
import { scanExample } from '../../../tests/support/skill-packages';
import { LIMITS } from '../base/limits';
import { TextAllowance } from './kept-text';

const kept = ({ files }: Awaited<ReturnType<typeof scanExample>>) =>
  Object.fromEntries(files.map(({ path, text, unkept }) => [path, unkept ? 'unkept' : text]));

it('keeps every text file of a skill in which nothing was found', async () => {
  const files = { 'SKILL.md': '# Notes\n', 'data/a.csv': 'a,b\n', 'run.sh': 'echo done\n' };
  const report = new TextAllowance().apply(await scanExample(files));
  expect(report.findings).toEqual([]);
  expect(kept(report)).toEqual(files);
});

it('marks a file that is too long to keep', async () => {
  const report = await scanExample({ 'SKILL.md': '# Notes\n', 'a.csv': '' });
  const text = 'a'.repeat(LIMITS.keptTextPerFile + 1);
  const files = report.files.map((file) => (file.path === 'a.csv' ? { ...file, text } : file));
  expect(kept(new TextAllowance().apply({ ...report, files }))).toEqual({
    'SKILL.md': '# Notes\n',
    'a.csv': 'unkept',
  });
});

it('spends a drop’s allowance on instructions before data, and then keeps only evidence', async () => {
  const allowance = new TextAllowance(10);
  const first = await scanExample({ 'SKILL.md': '# Notes\n', 'a.csv': 'a,b\n' });
  expect(kept(allowance.apply(first))).toEqual({ 'SKILL.md': '# Notes\n', 'a.csv': 'unkept' });
  const second = await scanExample({ 'a.csv': 'a,b\n', 'run.sh': 'chmod u+s /bin/sh' });
  expect(kept(allowance.apply(second))).toMatchObject({
    'a.csv': 'unkept',
    'run.sh': 'chmod u+s /bin/sh',
  });
});
