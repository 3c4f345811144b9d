// What an alert says of other versions of its package: which it affects, and which mend it.
import { unique } from '../../../base/collections';
import { compareVersions, sharedDepth } from '../../../packages/version-order';
import { boundsOf, inRange, pessimisticEnd } from '../../../packages/version-range';
import type { Alert, AlertDetails } from '../model/facts';

/** Where each patched range begins: `>=1.4.1 <2 || >2.0.2` gives `1.4.1` and `>2.0.2`. */
export function fixesIn(patched: string): string[] {
  const bounds = boundsOf(patched);
  return bounds.flatMap(({ operator, version }, index) => {
    if (/^[<!]/.test(operator)) return [];
    // In Ruby's `~> 5.2.4, >= 5.2.4.3` the second bound narrows the first.
    const next = bounds[index + 1];
    const isNarrowed =
      operator === '~>' &&
      next?.operator.startsWith('>') &&
      compareVersions('gem', next.version, version) >= 0 &&
      compareVersions('gem', next.version, `${pessimisticEnd(version)}.a`) < 0;
    return isNarrowed ? [] : operator === '>' ? `>${version}` : version;
  });
}

function bare(fix: string): string {
  return fix.startsWith('>') ? fix.slice(1) : fix;
}

/** Orders versions, with `>1.2.3` just after `1.2.3`. */
export function compareFixes(ecosystem: string, a: string, b: string): number {
  const order = compareVersions(ecosystem, bare(a), bare(b));
  return order || Number(a.startsWith('>')) - Number(b.startsWith('>'));
}

export function ascending(ecosystem: string, versions: readonly string[]): readonly string[] {
  if (versions.length < 2) return versions;
  return unique(versions).sort((a, b) => compareFixes(ecosystem, a, b));
}

export function fixesOf({
  ecosystem,
  fixVersions,
  otherFixVersions = [],
}: AlertDetails): readonly string[] {
  return ascending(ecosystem, fixVersions.concat(otherFixVersions));
}

/** The earliest fix that is an upgrade for every installed copy. */
export function earliestUpgrade({
  ecosystem,
  versions,
  fixVersions,
}: AlertDetails): string | undefined {
  const fixes = ascending(ecosystem, fixVersions);
  const installed = ascending(ecosystem, versions).at(-1);
  // With no installed version, any earlier fix might be a downgrade.
  if (installed === undefined) return fixes.at(-1);
  // Some RPM advisories leave out the epoch, and then mean the installed one.
  const from = (fix: string): string =>
    ecosystem === 'rpm' && !fix.includes(':') ? installed.replace(/^\d+:/, '') : installed;
  return fixes.find((fix) => compareFixes(ecosystem, fix, from(fix)) > 0);
}

/** Whether the scanner names a fixed version later than what is installed. */
export function hasFix({ details }: Alert): boolean {
  return details !== undefined && earliestUpgrade(details) !== undefined;
}

/** Two fixes that agree on major and minor are one release line, so only the later is whole. */
const SAME_LINE_DEPTH = 2;

/** Whether a version from `fix` up to just before `next` is on the release line that `fix` mended. */
export function isOnMendedLine(fix: string, next: string, version: string): boolean {
  const fork = sharedDepth(bare(fix), bare(next));
  return fork < SAME_LINE_DEPTH && sharedDepth(bare(fix), bare(version)) > fork;
}

/** Whether the advisory's ranges hold a version; null where the scanner gives none that can be read. */
export function affects(details: AlertDetails, version: string): boolean | null {
  const { ecosystem, affected } = details;
  if (!affected || !/^(?:go|v)?\d/.test(version)) return null;
  return inRange(ecosystem, affected.join('||'), version);
}
