// How dpkg, rpm and apk order versions. No maintained library that runs in a browser does it.
import { compareText } from '../base/collections';
import { compareDigits, compareLists, isDigits } from './version-parts';

type Compare = (a: string, b: string) => number;

/** `epoch:upstream-revision`, where a missing epoch is zero. */
function withEpochAndRevision(compare: Compare): Compare {
  const split = (version: string): [string, string, string] => {
    const [, epoch = '', rest = ''] = /^(?:(\d*):)?(.*)$/s.exec(version) ?? [];
    const dash = rest.includes('-') ? rest.lastIndexOf('-') : rest.length;
    return [epoch, rest.slice(0, dash), rest.slice(dash + 1)];
  };
  return (left, right) => {
    const [a, b] = [split(left), split(right)];
    return compareDigits(a[0], b[0]) || compare(a[1], b[1]) || compare(a[2], b[2]);
  };
}

/** A tilde comes before the end of the text, and letters before other signs. */
function dpkgWeight(character: string): number {
  if (character === '' || character === '~') return -character.length;
  return character.charCodeAt(0) + (/[a-z]/i.test(character) ? 0 : 256);
}

export const compareDebian = withEpochAndRevision((left, right) =>
  compareLists(left.split(/(\d+)/), right.split(/(\d+)/), '', (a, b) =>
    isDigits(a) || isDigits(b)
      ? compareDigits(a, b)
      : compareLists(a.split(''), b.split(''), '', (x, y) => dpkgWeight(x) - dpkgWeight(y)),
  ),
);

function rpmRank(part: string): number {
  return isDigits(part) ? 4 : /[a-z]/i.test(part) ? 3 : ['~', '', '^'].indexOf(part);
}

export const compareRpm = withEpochAndRevision((left, right) => {
  const parts = (version: string): string[] => version.match(/\d+|[a-z]+|[~^]/gi) ?? [];
  return compareLists(
    parts(left),
    parts(right),
    '',
    (a, b) => rpmRank(a) - rpmRank(b) || (isDigits(a) ? compareDigits(a, b) : compareText(a, b)),
  );
});

const APK = /^(\d[\d.]*)([a-z]?)((?:_[a-z]+\d*){0,9})(?:~[\da-f]+)?(?:-r(\d+))?$/;
const APK_SUFFIXES = ['alpha', 'beta', 'pre', 'rc', '', 'cvs', 'svn', 'git', 'hg', 'p'];

/** Null where a version is not of apk's form. */
export function compareApk(left: string, right: string): number | null {
  const [a, b] = [APK.exec(left), APK.exec(right)];
  if (!a || !b) return null;
  const lists = (group: number, separator: string, compare: Compare): number =>
    compareLists((a[group] ?? '').split(separator), (b[group] ?? '').split(separator), '', compare);
  const rankOf = (suffix: string): number => APK_SUFFIXES.indexOf(suffix.replace(/\d+/, ''));
  const numberOf = (suffix: string): string => suffix.replace(/\D+/, '');
  return (
    compareDigits(/\d+/.exec(left)?.[0] ?? '', /\d+/.exec(right)?.[0] ?? '') ||
    // After the first number, one with a leading zero counts as a fraction.
    lists(1, '.', (x, y) =>
      (/^(?:0\d|$)/m.test(`${x}\n${y}`) ? compareText : compareDigits)(x, y),
    ) ||
    lists(2, '.', compareText) ||
    lists(3, '_', (x, y) => rankOf(x) - rankOf(y) || compareDigits(numberOf(x), numberOf(y))) ||
    compareDigits(a[4] ?? '', b[4] ?? '')
  );
}
