import { expect, test } from 'vitest';
import { treeLines } from './tree';

const draw = (...paths: string[]) =>
  treeLines(paths.map((path) => ({ path }))).map(
    ({ name, depth, file }) => `${' '.repeat(depth)}${name}${file ? '' : '/'}`,
  );

test('lists each folder once, after the files beside it', () => {
  expect(draw('a/b/x.py', 'a-b/y.py', 'z.md', 'a/w.sh', 'c/b/x.py')).toEqual([
    'z.md',
    'a/',
    ' w.sh',
    ' b/',
    '  x.py',
    'a-b/',
    ' y.py',
    'c/',
    ' b/',
    '  x.py',
  ]);
});

test('stops nesting on a very deep path', () => {
  expect(draw(`${'d/'.repeat(5000)}x`)).toHaveLength(7);
});
