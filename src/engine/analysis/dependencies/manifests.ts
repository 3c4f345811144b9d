import { isList, isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import { sectionsIn } from '../settings/settings';
import { textsOf, tryJson, tryToml } from '../settings/values';
import { baseName } from '../files/paths';
import type { Page } from '../pages/page';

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

const REQUIREMENT_GROUPS = /(?:^|\/)(?:optional-dependencies|dependency-groups)\/$/;
const POETRY_GROUP = /^tool\/poetry\/(?:group\/[^/]+\/|dev-)?dependencies\/$/;
const QUOTED = /"([^"\n]{1,400})"|'([^'\n]{1,400})'/g;
const JSON_KEY = /"([^"\n]{1,400})" ?:/g;

const READERS: readonly (readonly [RegExp, (page: Page) => Dependency[]])[] = [
  [/^(?:[\w-]{0,40}requirements[\w.-]{0,40}|constraints)\.(?:txt|in)$/, requirementsFile],
  [/^pyproject\.toml$/, (page) => pythonProject(page, page.text)],
  [/^setup\.py$/, setupScript],
  [/\.py$/, inlineMetadata],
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

/** The standard's lists, with optional dependencies and groups, and Poetry's tables. */
function pythonProject(page: Page, toml: string): Dependency[] {
  const locateText = locator(page, QUOTED);
  const locateKey = locator(page, /^["']?([\w.-]{1,100})["']? {0,40}=/gm);
  return sectionsIn(page, tryToml(toml)).flatMap(({ path, fields }) =>
    Object.entries(fields).flatMap(([key, value]) => {
      if (POETRY_GROUP.test(path)) return poetryEntry(key, value, locateKey(key));
      const listed = key === 'dependencies' || REQUIREMENT_GROUPS.test(path);
      return listed ? textsOf(value).flatMap((text) => requirement(text, locateText(text))) : [];
    }),
  );
}

function poetryEntry(name: string, entry: unknown, location: Location): Dependency[] {
  if (name === 'python') return [];
  return (isList(entry) ? entry : [entry]).flatMap((choice): Dependency[] => {
    const { version, git, url, rev } = isRecord(choice) ? choice : { version: choice };
    const [address] = textsOf(git ?? url);
    const [range] = textsOf(version);
    const wanted = address === undefined ? range : `@ ${[address, ...textsOf(rev)].join('@')}`;
    if (wanted === undefined) return [];
    const exact = /^(?:==?)?\s*(\d[\w.!+-]*)$/.exec(wanted)?.[1];
    return [
      { ecosystem: 'pypi', name: pythonName(name), wanted, version: exact, direct: true, location },
    ];
  });
}

/** A script can list what it needs in a comment that holds TOML. */
function inlineMetadata(page: Page): Dependency[] {
  const block = /^# \/\/\/ script\s*\n((?:#.*\r?\n){1,400}?)# \/\/\//m.exec(page.text)?.[1];
  return block === undefined ? [] : pythonProject(page, block.replace(/^# ?/gm, ''));
}

function setupScript(page: Page): Dependency[] {
  const lists =
    /^(?: {0,8}install_requires|dependencies) ?= ?\[((?:[^\]"']|"[^"\n]{0,300}"|'[^'\n]{0,300}'){0,4000})/gm;
  return [...page.text.matchAll(lists)].flatMap(({ 0: list, index: start }) =>
    [...list.matchAll(QUOTED)].flatMap(({ 1: double, 2: single, index }) =>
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
  const lock = tryToml(page.text);
  const locate = locator(page, /^name = "([\w.-]{1,100})"/gm);
  const entries = isRecord(lock) && isList(lock.package) ? lock.package.filter(isRecord) : [];
  return entries.flatMap(({ name, version }): Dependency[] =>
    typeof name === 'string' && typeof version === 'string'
      ? [
          {
            ecosystem: 'pypi',
            name: pythonName(name),
            wanted: version,
            version,
            direct: false,
            location: locate(name),
          },
        ]
      : [],
  );
}

function packageJson(page: Page): Dependency[] {
  const manifest = tryJson(page.text);
  const locate = locator(page, JSON_KEY);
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
  const locate = locator(page, JSON_KEY);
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

/** Parsers give no places, so a name is found again among the texts that a pattern captures. */
function locator(page: Page, pattern: RegExp): (name: string) => Location {
  const matches = page.text.matchAll(pattern);
  const offsets = new Map(
    Array.from(matches, ({ 1: first, 2: second, index }) => [first ?? second, index]),
  );
  return (name) => page.locate(offsets.get(name) ?? 0);
}

export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
