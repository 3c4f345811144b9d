// Chooses the versions that the fix list names for one package.
import { at, unique } from '../../../base/collections';
import { meets, parseRange, type Bound } from '../../../packages/version-range';
import type { Alert, AlertDetails } from '../model/facts';
import { ascending, compareFixes, earliestUpgrade, fixesOf, isOnMendedLine } from './versions';

export interface Upgrade {
  /** It is `>1.2.3` where the scanner gives only the last affected version. */
  readonly version: string;
  readonly clears: readonly Alert[];
  /** The package's alerts that this version does not clear. */
  readonly leaves: readonly Alert[];
}

/** Positions in the ascending list of candidates, from the first to just before the second. */
type Stretch = readonly [number, number];

function rangesOf({ affected }: AlertDetails): Bound[][] | undefined {
  const ranges = affected?.flatMap((range) => range.split(/\|+/)).map(parseRange);
  return ranges?.every((bounds) => bounds !== null) ? ranges : undefined;
}

/** The first position at which a test holds, where it holds from there to the end. */
function firstWhere(candidates: readonly string[], holds: (one: string) => boolean): number {
  let [low, high] = [0, candidates.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(at(candidates, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Found by bisection, so that thousands of alerts are not each tried with thousands of versions. */
function clearingStretches(
  { details }: Alert,
  candidates: readonly string[],
  mustUpgrade: boolean,
): Stretch[] {
  if (details === undefined) return [];
  const earliest = earliestUpgrade(details);
  const ranges = rangesOf(details);
  const order = (a: string, b: string): number => compareFixes(details.ecosystem, a, b);
  const from = (version: string): number =>
    firstWhere(candidates, (one) => order(one, version) >= 0);
  const start =
    ranges && !mustUpgrade ? 0 : earliest === undefined ? candidates.length : from(earliest);
  if (ranges) {
    const edges = ranges
      .flat()
      .flatMap(({ version }) => [from(version), from(`>${version}`)])
      .concat(start, candidates.length);
    const cuts = unique(edges.filter((edge) => edge >= start)).sort((a, b) => a - b);
    const isAffected = (one: string): boolean =>
      ranges.some((bounds) => bounds.every((bound) => meets(bound, order(one, bound.version))));
    return cuts
      .slice(1)
      .map((end, index): Stretch => [at(cuts, index), end])
      .filter(([first]) => !isAffected(at(candidates, first)));
  }
  // With only the fixes to go by: past the last, or past another on that one's own release line.
  const fixes = fixesOf(details);
  return fixes.map((fix, index): Stretch => {
    const next = fixes[index + 1];
    const isPast = (one: string): boolean =>
      next !== undefined && order(one, fix) >= 0 && !isOnMendedLine(fix, next, one);
    return [Math.max(start, from(fix)), Math.max(start, firstWhere(candidates, isPast))];
  });
}

/**
 * The lowest listed fix that clears the most of `wanted`, and then the most of `all`, which are
 * every alert of the package. Null if no fix clears any.
 */
export function bestUpgrade(wanted: readonly Alert[], all = wanted): Upgrade | null {
  const ecosystem = wanted[0]?.details?.ecosystem ?? '';
  const listed = all.flatMap(({ details }) => (details ? fixesOf(details) : []));
  const candidates = ascending(ecosystem, listed);
  const isWanted = new Set(wanted);
  const stretches = new Map(
    all.map((alert) => [alert, clearingStretches(alert, candidates, isWanted.has(alert))]),
  );
  const steps = new Array<number>(candidates.length + 1).fill(0);
  for (const [alert, own] of stretches) {
    const weight = isWanted.has(alert) ? all.length + 1 : 1;
    for (const [first, end] of own) {
      steps[first] = at(steps, first) + weight;
      steps[end] = at(steps, end) - weight;
    }
  }
  let [best, bestScore, score] = [-1, all.length, 0];
  steps.forEach((step, index) => {
    score += step;
    if (score > bestScore) [best, bestScore] = [index, score];
  });
  const version = candidates[best];
  if (version === undefined) return null;
  const isCleared = (alert: Alert): boolean =>
    stretches.get(alert)?.some(([first, end]) => first <= best && best < end) ?? false;
  return {
    version,
    clears: wanted.filter(isCleared),
    leaves: all.filter((alert) => !isCleared(alert)),
  };
}

/** True when every version from its last fix on is clear, as for nearly all alerts. */
export function endsAtItsFixes({ details }: Alert): boolean {
  if (!details?.affected) return true;
  const fixes = details.fixVersions.concat(details.otherFixVersions ?? []);
  const endsAtFix = (range: string): boolean =>
    fixes.includes(/< *([^\s,=]+)\s*$/.exec(range)?.[1] ?? '') && !range.includes('|');
  return details.affected.every(endsAtFix);
}
