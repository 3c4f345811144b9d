import { expect, it } from 'vitest';
import { Page } from '../pages/page';
import { dependenciesOf } from './manifests';

const read = (path: string, ...lines: string[]) =>
  dependenciesOf(new Page(path, lines.join('\n'))).map(
    ({ name, wanted, version, location }) => `${location.line} ${name} ${version ?? `(${wanted})`}`,
  );

it('reads optional dependencies and groups', () => {
  expect(
    read(
      'pyproject.toml',
      '[project]',
      'dependencies = ["Flask[async]==3.0.1"] # "decoy==1"',
      '[project.optional-dependencies]',
      "pdf = ['pypdf>=4']",
      '[dependency-groups]',
      'dev = ["pytest==8.1.0", { include-group = "pdf" }]',
    ).sort(),
  ).toEqual(['2 flask 3.0.1', '4 pypdf (>=4)', '6 pytest 8.1.0']);
});

it('reads Poetry tables', () => {
  expect(
    read(
      'pyproject.toml',
      '[tool.poetry.dependencies]',
      'python = "^3.11"',
      'requests = "2.31.0"',
      'rich = { version = "^13", optional = true }',
      'fork = { git = "https://code.example/fork.git" }',
      '[tool.poetry.group.dev.dependencies]',
      'ruff = "==0.4.1"',
    ),
  ).toEqual([
    '3 requests 2.31.0',
    '4 rich (^13)',
    '5 fork (@ https://code.example/fork.git)',
    '7 ruff 0.4.1',
  ]);
});

it('reads a lock file whatever the order of its keys, and a script’s own list', () => {
  expect(read('uv.lock', '[[package]]', 'version = "1.2"', 'name = "A_b"')).toEqual(['3 a-b 1.2']);
  expect(
    read('a.py', '# /// script', '# dependencies = [', '#   "httpx==0.27.0",', '# ]', '# ///'),
  ).toEqual(['3 httpx 0.27.0']);
});
