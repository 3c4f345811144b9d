import { compareText } from '../base/collections';
import { isDistribution } from './ecosystems';

type Token = number | string;

interface Version {
  readonly epoch: number | undefined;
  readonly release: readonly number[];
  readonly qualifier: readonly Token[];
  /** A distribution's own build of the upstream version. */
  readonly revision: readonly Token[];
}

/** Here anything after the release number marks a pre-release. */
const SEMANTIC = new Set(['npm', 'golang', 'cargo', 'nuget', 'gem', 'hex', 'pub', 'swift']);

/** Words that come before the plain release, or mean the same. Any other word comes after it. */
const WORD_RANKS = new Map([
  ['~', -7],
  ['dev', -6],
  ['alpha', -5],
  ['beta', -4],
  ['milestone', -3],
  ['pre', -2],
  ['preview', -2],
  ['rc', -2],
  ['cr', -2],
  ['snapshot', -1],
  ['final', 0],
  ['ga', 0],
  ['release', 0],
]);
const INITIALS = new Map([
  ['a', 'alpha'],
  ['b', 'beta'],
  ['m', 'milestone'],
  ['c', 'rc'],
]);

function tokensOf(text: string): Token[] {
  return (text.match(/\d+|[a-z]+|~/g) ?? []).map((part) => (/\d/.test(part) ? Number(part) : part));
}

function parse(ecosystem: string, text: string): Version {
  const [, epoch, digits = '', rest = ''] =
    /^(?:go|v)?(?:(\d+)[:!])?(\d[\d.]*)?(.*)$/s.exec(text.trim().toLowerCase()) ?? [];
  const start = {
    epoch: epoch === undefined ? undefined : Number(epoch),
    release: digits.split('.').filter(Boolean).map(Number),
  };
  if (isDistribution(ecosystem)) {
    const dash = rest.includes('-') ? rest.lastIndexOf('-') : rest.length;
    const revision = tokensOf(rest.slice(dash));
    return { ...start, qualifier: tokensOf(rest.slice(0, dash)), revision };
  }
  const tokens = tokensOf(rest.replace(/\+.*/s, ''));
  if (SEMANTIC.has(ecosystem)) {
    // No word is special here: numbers come first, then words in alphabetical order.
    const plain = tokens.map((token) =>
      typeof token === 'number' ? `#${String(token).padStart(20, '0')}` : `_${token}`,
    );
    return { ...start, qualifier: plain.length > 0 ? ['~', ...plain] : [], revision: [] };
  }
  // `1.0b2` is a beta, but OpenSSL's `1.1.1b` is a later release.
  const qualifier = tokens.map((token, index) =>
    typeof token === 'string' && typeof tokens[index + 1] === 'number'
      ? (INITIALS.get(token) ?? token)
      : token,
  );
  return { ...start, qualifier, revision: [] };
}

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, Version & { readonly ecosystem: string }>();

/** A fix list compares the same few versions again and again. */
function versionOf(ecosystem: string, text: string): Version {
  let version = remembered.get(text);
  if (version?.ecosystem !== ecosystem) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    version = { ...parse(ecosystem, text), ecosystem };
    remembered.set(text, version);
  }
  return version;
}

function rankOf(token: Token | undefined): number {
  if (token === undefined) return 0;
  return typeof token === 'number' ? 2 : (WORD_RANKS.get(token) ?? 1);
}

function compareTokens(left: readonly Token[], right: readonly Token[], filler?: Token): number {
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const a = left[index] ?? filler;
    const b = right[index] ?? filler;
    const order =
      typeof a === 'number' && typeof b === 'number'
        ? a - b
        : rankOf(a) - rankOf(b) || (rankOf(a) === 1 ? compareText(String(a), String(b)) : 0);
    if (order) return order;
  }
  return 0;
}

/** Negative when `left` is the earlier version, by the conventions of the ecosystem. */
export function compareVersions(ecosystem: string, left: string, right: string): number {
  if (left === right) return 0;
  const a = versionOf(ecosystem, left);
  const b = versionOf(ecosystem, right);
  // Purls and some scanners leave the epoch out, so it counts only when both sides have one.
  const epochs = a.epoch === undefined || b.epoch === undefined ? 0 : a.epoch - b.epoch;
  return (
    epochs ||
    compareTokens(a.release, b.release, 0) ||
    compareTokens(a.qualifier, b.qualifier) ||
    compareTokens(a.revision, b.revision)
  );
}

/** How many leading numbers two versions share: 2 for 1.4.2 and 1.4.7. */
export function sharedDepth(ecosystem: string, left: string, right: string): number {
  const a = versionOf(ecosystem, left).release;
  const b = versionOf(ecosystem, right).release;
  for (let depth = 0; depth < Math.max(a.length, b.length); depth++) {
    if ((a[depth] ?? 0) !== (b[depth] ?? 0)) return depth;
  }
  return Infinity;
}
