import { getOrCreate, unique } from '../../../base/collections';
import type { Alert, AlertDetails } from '../model/facts';
import { compareVersions, sharedDepth } from '../../../packages/version-order';

/** Two fixes that agree on major and minor are one release line, so only the later is whole. */
const SAME_LINE_DEPTH = 2;

/** Where each patched range begins: `>=1.4.1 <2 || >2.0.2` gives `1.4.1` and `>2.0.2`. */
export function fixesIn(patched: string): string[] {
  const fixes: string[] = [];
  for (const [, operator, version] of patched.matchAll(/(?:([<>]=?) *)?((?:go|v)?\d[^\s,|<>]*)/g)) {
    if (version === undefined || operator?.startsWith('<')) continue;
    fixes.push(operator === '>' ? `>${version}` : version);
  }
  return fixes;
}

function bare(fix: string): string {
  return fix.startsWith('>') ? fix.slice(1) : fix;
}

/** Orders versions, with `>1.2.3` just after `1.2.3`. */
function compareFixes(ecosystem: string, a: string, b: string): number {
  const order = compareVersions(ecosystem, bare(a), bare(b));
  return order || Number(a.startsWith('>')) - Number(b.startsWith('>'));
}

function ascending(ecosystem: string, versions: readonly string[]): readonly string[] {
  if (versions.length < 2) return versions;
  return unique(versions).sort((a, b) => compareFixes(ecosystem, a, b));
}

/** The earliest fix that is an upgrade for every installed copy. */
function earliestUpgrade({ ecosystem, versions, fixVersions }: AlertDetails): string | undefined {
  const fixes = ascending(ecosystem, fixVersions);
  const installed = ascending(ecosystem, versions).at(-1);
  // With no installed version, any earlier fix might be a downgrade.
  if (installed === undefined) return fixes.at(-1);
  return fixes.find((fix) => compareFixes(ecosystem, fix, installed) > 0);
}

/** True past the last fix, or past an earlier fix on that fix's own release line. */
function clears(ecosystem: string, fixes: readonly string[], candidate: string): boolean {
  const index = fixes.findLastIndex((fix) => compareFixes(ecosystem, fix, candidate) <= 0);
  const [fix, next] = [fixes[index], fixes[index + 1]];
  if (fix === undefined) return false;
  if (next === undefined) return true;
  const fork = sharedDepth(ecosystem, bare(fix), bare(next));
  return fork < SAME_LINE_DEPTH && sharedDepth(ecosystem, bare(fix), bare(candidate)) > fork;
}

/** Whether the scanner names a fixed version later than what is installed. */
export function hasFix({ details }: Alert): boolean {
  return details !== undefined && earliestUpgrade(details) !== undefined;
}

/**
 * The lowest version that clears all these alerts of one package; null if one has no fix. It is
 * `>1.2.3` where the scanner gives only the last affected version.
 */
export function upgradeFor(alerts: readonly Alert[]): string | null {
  const ecosystem = alerts[0]?.details?.ecosystem ?? '';
  const distinct = new Map<string, readonly string[]>();
  let floor: string | undefined;
  for (const { details } of alerts) {
    const earliest = details && earliestUpgrade(details);
    if (details === undefined || earliest === undefined) return null;
    if (floor === undefined || compareFixes(ecosystem, earliest, floor) > 0) floor = earliest;
    const fixes = details.fixVersions.concat(details.otherFixVersions ?? []);
    getOrCreate(distinct, fixes.join(), () => ascending(ecosystem, fixes));
  }
  if (floor === undefined) return null;
  const lowest = floor;
  const fixLists = [...distinct.values()];
  const candidates = fixLists.flat().filter((fix) => compareFixes(ecosystem, fix, lowest) >= 0);
  const clearsAll = (candidate: string): boolean =>
    fixLists.every((fixes) => clears(ecosystem, fixes, candidate));
  return ascending(ecosystem, candidates).find(clearsAll) ?? null;
}
