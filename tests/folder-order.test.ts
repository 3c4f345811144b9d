import { join } from 'node:path';
import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { folderOrder } from '../scripts/lint/folder-order.js';

const root = join(import.meta.dirname, '..');
const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: tseslint.parser },
  plugins: { local: { rules: { order: folderOrder } } },
  rules: { 'local/order': 'error' },
} satisfies Linter.Config;

const faults = (file: string, code: string) =>
  new Linter({ cwd: root })
    .verify(code, config, join(root, 'src', file))
    .map(({ message }) => message);

test.each([
  ['ui/kit/a.ts', "import { Frame } from '../frame/Frame';"],
  ['ui/kit/a.ts', "import type { Frame } from '../frame/Frame';"],
  ['ui/kit/a.ts', "type Frame = import('../frame/Frame').Frame;"],
  ['ui/kit/a.ts', "export { Frame } from '../frame/Frame';"],
  ['ui/kit/a.ts', "export * from '../frame/Frame';"],
  ['ui/kit/a.ts', "await import('../frame/Frame');"],
  ['ui/alerts/parts/a.ts', "import '../list/VerdictList';"],
  ['ui/alerts/parts/a.ts', "import '../AlertsPage';"],
  ['engine/io/text/a.ts', "import type { Model } from '../../intake/model';"],
  ['engine/subjects/findings/a.ts', "import '../table';"],
  ['engine/threat/a.ts', "import './online/osv';"],
  ['engine/a.ts', "import '../ui/main';"],
])('%s may not say %s', (file, code) => {
  expect(faults(file, code)).toEqual([expect.stringContaining('comes before')]);
});

test('a folder may import itself, libraries, its sub-folders and those before it', () => {
  const imports = [
    './kind',
    'react',
    './parts/desk',
    '../kit/Button',
    '../../engine/protocol/text',
  ];
  expect(faults('ui/alerts/a.ts', imports.map((path) => `import '${path}';`).join(''))).toEqual([]);
});

test.each(['ui', 'engine/subjects'])('in %s, a kind has a place without being named', (parent) => {
  const file = `${parent}/server/a.ts`;
  expect(faults(file, "import '../skill/kind';")).toEqual([]);
  expect(faults(file, "import '../alerts/kind';")).toEqual([
    expect.stringContaining('To build on the kind alerts'),
  ]);
  expect(faults(`${parent}/skill/a.ts`, "import '../server/kind';")).toEqual([
    expect.stringContaining('comes before'),
  ]);
});

test.each(['cli', 'worker'])('the %s reaches the engine through its entries', (folder) => {
  expect(faults(`${folder}/a.ts`, "import '../engine/workspace/session';")).toHaveLength(1);
  expect(faults(`${folder}/a.ts`, "import '../engine/entries/session';")).toEqual([]);
});

test.each(['engine/new', 'ui/kit/new', 'ui/alerts/new'])('%s must be given a place', (folder) => {
  expect(faults(`${folder}/a.ts`, '')).toEqual([
    expect.stringContaining(`Give ${folder} its place`),
  ]);
});
