import { isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import { tryJson } from '../commands/settings';
import { baseName } from '../files/paths';
import type { Page } from '../page';

export type Ecosystem = 'npm' | 'pypi';

export interface Dependency {
  readonly ecosystem: Ecosystem;
  readonly name: string;
  /** The version or range as written, or an address. */
  readonly wanted: string;
  /** Set when exactly one version is allowed. */
  readonly version: string | undefined;
  /** False for an entry of a lock file, which the author did not choose. */
  readonly direct: boolean;
  readonly location: Location;
}

const REQUIREMENT =
  /^([a-z\d][\w.-]{0,100})\s{0,4}(?:\[[^\]]{0,200}\])?\s{0,4}((?:[<>=!~@(][^;#\\]{0,300})?)(?:$|[;#\\])/i;
const NPM_GROUPS = ['dependencies', 'devDependencies', 'optionalDependencies'];

const READERS: readonly (readonly [RegExp, (page: Page) => Dependency[]])[] = [
  [/^(?:[\w-]{0,40}requirements[\w.-]{0,40}|constraints)\.(?:txt|in)$/, requirementsFile],
  [/^pyproject\.toml$|\.py$/, requirementLists],
  [/^(?:uv|poetry)\.lock$/, pythonLock],
  [/^package\.json$/, packageJson],
  [/^(?:package-lock|npm-shrinkwrap)\.json$/, packageLock],
];

export function dependenciesOf(page: Page): Dependency[] {
  const name = baseName(page.path);
  return READERS.find(([names]) => names.test(name))?.[1](page) ?? [];
}

function requirementsFile(page: Page): Dependency[] {
  return [...page.text.matchAll(/^.+/gm)].flatMap(({ 0: line, index }) =>
    requirement(line.replace(/ --hash.*/, '').trim(), page.locate(index)),
  );
}

/** The lists of pyproject.toml, setup.py and a script's inline metadata. */
function requirementLists(page: Page): Dependency[] {
  const lists =
    /^(?:# | {0,8}(?=install))?(?:dependencies|install_requires) ?= ?\[((?:[^\]"']|"[^"\n]{0,300}"|'[^'\n]{0,300}'){0,4000})/gm;
  const isScript = page.path.endsWith('.py') && baseName(page.path) !== 'setup.py';
  if (isScript && !page.text.includes('# /// script')) return [];
  return [...page.text.matchAll(lists)].flatMap(({ 0: list, index: start }) =>
    [...list.matchAll(/"([^"\n]+)"|'([^'\n]+)'/g)].flatMap(({ 1: double, 2: single, index }) =>
      requirement(double ?? single ?? '', page.locate(start + index)),
    ),
  );
}

function requirement(text: string, location: Location): Dependency[] {
  const [, name, range = ''] = REQUIREMENT.exec(text) ?? [];
  if (name === undefined) return [];
  const wanted = range.trim();
  const version = /^===?\s*(\d[\w.!+-]*)$/.exec(wanted)?.[1];
  return [{ ecosystem: 'pypi', name: pythonName(name), wanted, version, direct: true, location }];
}

function pythonLock(page: Page): Dependency[] {
  const entries = page.text.matchAll(/^name = "([\w.-]{1,100})"\r?\nversion = "([^"\n]{1,60})"/gm);
  return [...entries].map(({ 1: name = '', 2: version = '', index }) => ({
    ecosystem: 'pypi',
    name: pythonName(name),
    wanted: version,
    version,
    direct: false,
    location: page.locate(index),
  }));
}

function packageJson(page: Page): Dependency[] {
  const manifest = tryJson(page.text);
  const locate = keyLocator(page);
  return NPM_GROUPS.flatMap((group) => entriesOf(manifest, group)).flatMap(
    ([key, value]): Dependency[] => {
      if (typeof value !== 'string') return [];
      const [, name = key, wanted = value] = /^npm:(@?[^@]{1,214})@(.*)/.exec(value) ?? [];
      const version = /^[=v]?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(wanted)?.[1];
      return [{ ecosystem: 'npm', name, wanted, version, direct: true, location: locate(key) }];
    },
  );
}

function packageLock(page: Page): Dependency[] {
  const locate = keyLocator(page);
  return entriesOf(tryJson(page.text), 'packages').flatMap(([path, entry]): Dependency[] => {
    if (!path.includes('node_modules/') || !isRecord(entry)) return [];
    const { version, name: realName } = entry;
    if (typeof version !== 'string') return [];
    const name =
      typeof realName === 'string' ? realName : (path.split('node_modules/').at(-1) ?? '');
    return [
      { ecosystem: 'npm', name, wanted: version, version, direct: false, location: locate(path) },
    ];
  });
}

function entriesOf(value: unknown, key: string): [string, unknown][] {
  const group = isRecord(value) ? value[key] : undefined;
  return isRecord(group) ? Object.entries(group) : [];
}

function keyLocator(page: Page): (key: string) => Location {
  const keys = page.text.matchAll(/"([^"\n]{1,400})" ?:/g);
  const offsets = new Map(Array.from(keys, ({ 1: key, index }) => [key, index]));
  return (key) => page.locate(offsets.get(key) ?? 0);
}

export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
