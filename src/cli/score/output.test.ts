import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { folderWith } from '../../../tests/support/command';
import type { Host } from '../system/host';
import { writeToFile, writeToFolder } from './output';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

it('shows the earlier file until the new one is whole, and keeps it if writing fails', async () => {
  const cwd = folderWith({ 'out.csv': 'earlier' });
  async function* failing() {
    yield 'a,b\n';
    await setImmediate();
    expect(read(cwd, 'out.csv')).toBe('earlier');
    throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
  }
  await expect(writeToFile(failing(), 'out.csv', { cwd } as Host)).rejects.toThrow('Cannot write');
  expect([readdirSync(cwd), read(cwd, 'out.csv')]).toEqual([['out.csv'], 'earlier']);
});

it('changes no file of a folder unless all were written', async () => {
  const cwd = folderWith({ 'site/index.html': 'earlier' });
  async function* failing() {
    yield { path: 'index.html', bytes: new Uint8Array(Buffer.from('new')) };
    await setImmediate();
    throw new Error('Stopped');
  }
  await expect(writeToFolder(failing(), 'site', { cwd } as Host)).rejects.toThrow('Stopped');
  expect(readdirSync(join(cwd, 'site'))).toEqual(['index.html']);
  expect(read(cwd, 'site/index.html')).toBe('earlier');
});

it('writes through a link', async () => {
  const cwd = folderWith({ 'real.csv': 'earlier' });
  symlinkSync('real.csv', join(cwd, 'out.csv'));
  await writeToFile(['new'], 'out.csv', { cwd } as Host);
  expect([lstatSync(join(cwd, 'out.csv')).isSymbolicLink(), read(cwd, 'real.csv')]).toEqual([
    true,
    'new',
  ]);
});
