// Fixed versions, from the ranges and sentences in which scanners imply them.
import { compareVersions } from '../../../packages/version-order';
import { boundsOf, type Bound } from '../../../packages/version-range';

function highest(ecosystem: string, bounds: readonly Bound[]): Bound | undefined {
  return bounds.toSorted((a, b) => compareVersions(ecosystem, a.version, b.version)).at(-1);
}

/** Where each patched range starts. `~> 5.2.4, >= 5.2.4.3` starts at the later of the two. */
export function startsOf(ecosystem: string, patched: readonly string[]): string[] {
  return patched.flatMap((range) => {
    const lower = boundsOf(range).filter(({ operator }) => !/^[<!]/.test(operator));
    const start = highest(ecosystem, lower);
    return start ? [start.operator === '>' ? `>${start.version}` : start.version] : [];
  });
}

/** Where affected ranges end. Unless the newest stops short of a version, no fix is known. */
export function endsOf(ecosystem: string, affected: string): string[] {
  const ranges = affected.split(/\|+/).map(boundsOf);
  const bounds = ranges.flat();
  const stillAffected = new Set(
    bounds.filter(({ operator }) => !/^[<>]$/.test(operator)).map(({ version }) => version),
  );
  const isFix = ({ operator, version }: Bound): boolean =>
    operator === '<' && !stillAffected.has(version);
  const isOpen = (range: readonly Bound[]): boolean =>
    range.every(({ operator }) => operator.startsWith('>'));
  const last = highest(ecosystem, bounds);
  if (!last || !isFix(last) || ranges.some(isOpen)) return [];
  return bounds.filter(isFix).map(({ version }) => version);
}

const ADVICE =
  /^Upgrade (?:\S+ ){0,4}?to (?:versions? )?((?:v?\d[^\s,]*(?:,? (?:or |and )?|,)?){1,50})/m;

/** From "Upgrade to versions 1.2.3, 2.0.1 or above" and "Upgrade kit from 1.0 to 1.1". */
export function advisedIn(advice: string | null | undefined): string[] {
  const versions = ADVICE.exec(advice ?? '')?.[1] ?? '';
  return boundsOf(versions).map(({ version }) => version.replace(/\.$/, ''));
}
