import { compare as comparePython } from '@renovatebot/pep440/lib/operator.js';
import { valid as validPython } from '@renovatebot/pep440/lib/version.js';
import { Version as GemVersion } from '@renovatebot/ruby-semver/dist/ruby/version.js';
import parseSemver from 'semver/functions/parse.js';
import { compareText } from '../base/collections';
import { compareApk, compareDebian, compareRpm } from './system-versions';
import { compareDigits, compareLists, isDigits } from './version-parts';

/** Null where a version breaks the ecosystem's rules. */
type Order = (a: string, b: string) => number | null;

function split(version: string): { release: string[]; rest: string } {
  const [, digits = '', rest = ''] = /^(?:\d+[:!])?(\d[\d.]*)?(.*)$/s.exec(version) ?? [];
  return { release: digits.split('.').filter(Boolean), rest };
}

/** Go writes 1.21 and NuGet 1.2.3.4, so semver orders only what follows the numbers. */
function semantic(hasOrderedBuilds: boolean): Order {
  return (left, right) => {
    const [a, b] = [split(left), split(right)];
    const order = compareLists(a.release, b.release, '', compareDigits);
    if (order || a.rest === b.rest) return order;
    const [x, y] = [a, b].map(({ rest }) => parseSemver(`0.0.0${rest}`, { loose: true }));
    return x && y ? x.compare(y) || (hasOrderedBuilds ? x.compareBuild(y) : 0) : null;
  };
}

/** Words that come before the plain release, or mean the same. Any other word comes after it. */
const WORDS = ['dev', 'alpha', 'beta', 'milestone', 'rc', 'snapshot', '', 'sp'];
const SYNONYMS = new Map(
  Object.entries({
    cr: 'rc',
    pre: 'rc',
    preview: 'rc',
    final: '',
    ga: '',
    release: '',
    stable: '',
  }),
);
const INITIALS = new Map(Object.entries({ a: 'alpha', b: 'beta', m: 'milestone', c: 'rc' }));

/** Numbers, then words as Maven and Composer rank them. It serves unknown ecosystems too. */
function byWords(words: readonly string[]): (a: string, b: string) => number {
  const partsOf = (rest: string): string[] =>
    // `1.0b2` is a beta, but OpenSSL's `1.1.1b` is a later release.
    Array.from(
      rest
        .toLowerCase()
        .replace(/\+.*/s, '')
        .matchAll(/\d+|[a-z]+(?=(\d)?)/g),
      ([part, digit]) => SYNONYMS.get(part) ?? (digit ? INITIALS.get(part) : undefined) ?? part,
    ).map((part) => part.replace(/^0+$/, ''));
  const rankOf = (part: string): number =>
    words.includes(part) ? words.indexOf(part) : words.length + Number(isDigits(part));
  return (left, right) => {
    const [a, b] = [split(left), split(right)];
    return (
      compareLists(a.release, b.release, '', compareDigits) ||
      compareLists(
        partsOf(a.rest),
        partsOf(b.rest),
        '',
        (x, y) => rankOf(x) - rankOf(y) || (isDigits(x) ? compareDigits : compareText)(x, y),
      )
    );
  };
}

const usual = byWords(WORDS);
const semver = semantic(false);

const ORDERS = new Map<string, Order>([
  ...['npm', 'golang', 'cargo', 'hex', 'swift'].map((name) => [name, semver] as const),
  ['nuget', (a, b) => semver(a.toLowerCase(), b.toLowerCase())],
  ['pub', semantic(true)],
  ['pypi', (a, b) => (validPython(a) && validPython(b) ? comparePython(a, b) : null)],
  [
    'gem',
    (a, b) =>
      GemVersion.isCorrect(a) && GemVersion.isCorrect(b)
        ? new GemVersion(a).compare(new GemVersion(b))
        : null,
  ],
  // To Maven, "dev" is a word like any other.
  ['maven', byWords(WORDS.slice(1))],
  ['deb', compareDebian],
  ['rpm', compareRpm],
  ['alpm', compareRpm],
  ['apk', compareApk],
]);

function bare(version: string): string {
  return version.trim().replace(/^(?:go|v)(?=\d)/i, '');
}

/** Negative when `left` is the earlier version, by the rules of the ecosystem. */
export function compareVersions(ecosystem: string, left: string, right: string): number {
  if (left === right) return 0;
  const [a, b] = [bare(left), bare(right)];
  return ORDERS.get(ecosystem)?.(a, b) ?? usual(a, b);
}

const EPOCH = /^\d+:/;

export function epochOf(version: string): string | undefined {
  return EPOCH.exec(version)?.[0].slice(0, -1);
}

/** Purls and some scanners leave the epoch out, so here it counts only when both sides have one. */
export function isSameVersion(ecosystem: string, a: string, b: string): boolean {
  return EPOCH.test(a) === EPOCH.test(b)
    ? compareVersions(ecosystem, a, b) === 0
    : compareVersions(ecosystem, a.replace(EPOCH, ''), b.replace(EPOCH, '')) === 0;
}

/** How many leading numbers two versions share: 2 for 1.4.2 and 1.4.7. */
export function sharedDepth(left: string, right: string): number {
  const [a, b] = [split(bare(left)).release, split(bare(right)).release];
  for (let depth = 0; depth < Math.max(a.length, b.length); depth++) {
    if (compareDigits(a[depth] ?? '', b[depth] ?? '')) return depth;
  }
  return Infinity;
}
