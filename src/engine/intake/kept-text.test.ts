import { expect, it } from 'vitest';
import { takeFolder } from '../../../tests/support/plugins';
import { scanExample } from '../../../tests/support/skill-packages';
import { LIMITS } from '../base/limits';
import { addIntake } from '../workspace/into-session';
import { Session } from '../workspace/session';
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
  const allowance = new TextAllowance(0, 10);
  const first = await scanExample({ 'SKILL.md': '# Notes\n', 'a.csv': 'a,b\n' });
  expect(kept(allowance.apply(first))).toEqual({ 'SKILL.md': '# Notes\n', 'a.csv': 'unkept' });
  const second = await scanExample({ 'a.csv': 'a,b\n', 'run.sh': 'chmod u+s /bin/sh' });
  expect(kept(allowance.apply(second))).toMatchObject({
    'a.csv': 'unkept',
    'run.sh': 'chmod u+s /bin/sh',
  });
});

it('keeps no more, even of evidence, than the workspace has room for', async () => {
  const report = await scanExample({ 'a.csv': 'a,b\n'.repeat(20), 'run.sh': 'chmod u+s /bin/sh' });
  const withRoom = (room: number) =>
    kept(new TextAllowance(LIMITS.keptTextPerWorkspace - room).apply(report));
  expect(withRoom(90)).toMatchObject({ 'a.csv': 'unkept', 'run.sh': 'chmod u+s /bin/sh' });
  expect(withRoom(5)).toMatchObject({ 'a.csv': 'unkept', 'run.sh': 'unkept' });
});

it('counts the text of every drop once, for as long as undo could bring it back', async () => {
  const session = new Session({ today: () => '2026-01-01' });
  const manifest = (name: string, body: string) => `---\nname: ${name}\n---\n${body}`.padEnd(100);
  const drop = async (name: string, body: string) =>
    addIntake(session, await takeFolder({ 'SKILL.md': manifest(name, body) }, name));
  await drop('first', 'Sorts.');
  await drop('first', 'Sorts.');
  const { subjectIds } = await drop('second', 'Counts.');
  expect(session.keptText).toBe(200);
  for (const body of ['Sorts notes.', 'Sorts mail.']) await drop('first', body);
  session.run({ type: 'removeSubjects', subjectIds: [...subjectIds] });
  expect(session.keptText).toBe(400);
});
