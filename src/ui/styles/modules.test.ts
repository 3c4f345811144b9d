import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

// The compiler takes any name from a CSS module, so these tests match the two sides.
const UI = join(import.meta.dirname, '..');
const paths = readdirSync(UI, { recursive: true, encoding: 'utf8' }).map((path) => join(UI, path));
const read = (suffix: string) =>
  paths
    .filter((path) => path.endsWith(suffix))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name]) => name!);
const classesOf = (css: string) =>
  matches(css.replace(/:global\(.*?\)|\/\*[^]*?\*\//g, ''), /\.([a-z][\w-]*)/g);

test('every style outside this folder is scoped', () => {
  const global = read('.css').filter(({ path }) => !path.endsWith('.module.css'));
  expect(new Set(global.map(({ path }) => dirname(path)))).toEqual(new Set([import.meta.dirname]));
});

test('every class that a component takes from a module is in that module', () => {
  const missing = read('.tsx').flatMap(({ path, text }) =>
    [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].flatMap(([, name, module]) => {
      const defined = classesOf(readFileSync(join(dirname(path), module!), 'utf8'));
      const used = matches(text, new RegExp(String.raw`\b${name}\.(\w+)`, 'g'));
      return used.filter((one) => !defined.includes(one)).map((one) => `${path}: ${one}`);
    }),
  );
  expect(missing).toEqual([]);
});

test('every class written as plain text is a helper of the base style', () => {
  const helpers = classesOf(readFileSync(join(import.meta.dirname, 'base.css'), 'utf8'));
  const used = read('.tsx').flatMap(({ text }) => matches(text, /className="(.*?)"/g));
  expect(
    used.flatMap((names) => names.split(' ')).filter((name) => !helpers.includes(name)),
  ).toEqual([]);
});

test('every part that a style reaches for is named by a component', () => {
  const named = read('.tsx').flatMap(({ text }) => matches(text, /data-part(?:="|': ')([\w-]+)/g));
  const wanted = read('.css').flatMap(({ text }) => matches(text, /data-part='([\w-]+)'/g));
  expect(wanted.filter((part) => !named.includes(part))).toEqual([]);
});
