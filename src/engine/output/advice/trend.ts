import { at, compareText, groupBy, sum, unique } from '../../base/collections';
import { DUE_BUCKETS } from '../../protocol/alerts';
import {
  type Trend,
  TREND_SCALES,
  type TrendPoint,
  type TrendScale,
} from '../../protocol/views/trend';
import { type ScanSummary, SCANS_KEPT } from '../../subjects/kind/scans';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import { earlierScanOf } from '../../workspace/records/unite';
import type { Snapshot } from '../../workspace/state/snapshot';

/** Oldest first, ending with the open one. */
function scansOf(snapshot: Snapshot, subject: Subject): ScanSummary[] {
  const kind = kindOf(subject);
  const summarise = (scan: Subject | null): ScanSummary[] =>
    scan && kind.summarise ? [kind.summarise(snapshot, scan)] : [];
  // Format 1 kept no summaries, but it did keep the scan before.
  const earlier = subject.earlierScans ?? summarise(earlierScanOf(subject));
  return [...earlier, ...summarise(subject)];
}

const scaleOf = (subject: Subject): TrendScale => reporterOf(subject).scale ?? 'verdicts';
const hasFigures = ({ score, open }: ScanSummary): boolean => (score ?? open) !== undefined;

function valuesOf(scale: TrendScale, scans: readonly ScanSummary[]): TrendPoint['values'] {
  if (scans.length === 0) return {};
  if (scale === 'verdicts')
    return Object.fromEntries(
      DUE_BUCKETS.map((bucket) => [bucket, sum(scans.map(({ open }) => open?.[bucket] ?? 0))]),
    );
  const scores = scans
    .map(({ score = 0 }) => score)
    .sort((a, b) => (scale === 'risk' ? b - a : a - b));
  const middle = (scores.length - 1) / 2;
  const median = (at(scores, Math.floor(middle)) + at(scores, Math.ceil(middle))) / 2;
  return { own: at(scores, 0), worst: at(scores, 0), median };
}

export function subjectTrend(snapshot: Snapshot, subject: Subject): Trend[] {
  const scale = scaleOf(subject);
  const points = scansOf(snapshot, subject).map((scan) => {
    const counted = [scan].filter(hasFigures);
    return { day: scan.day, subjects: counted.length, values: valuesOf(scale, counted) };
  });
  const series = scale === 'verdicts' ? DUE_BUCKETS : (['own'] as const);
  return points.length < 2 ? [] : [{ scale, series, points }];
}

/** Places each scan in time. A subject's second scan of a day comes after every first one. */
function timed(scans: readonly ScanSummary[]): { moment: string; scan: ScanSummary }[] {
  let [day, turn] = ['', 0];
  return scans.map((scan) => {
    [day, turn] = scan.day > day ? [scan.day, 0] : [day, turn + 1];
    return { moment: `${day} ${String(turn).padStart(3, '0')}`, scan };
  });
}

/** A chart for each scale on which a subject has been scanned twice. Each counts with its latest figures. */
export function workspaceTrends(snapshot: Snapshot): Trend[] {
  const counted = snapshot.workspace.subjects.filter(
    ({ role, isSuperseded }) => role !== 'sample' && !isSuperseded,
  );
  const byScale = groupBy(counted, scaleOf);
  return TREND_SCALES.flatMap((scale) => {
    const subjects = byScale.get(scale) ?? [];
    if (!subjects.some(({ previous, earlierScans }) => previous ?? earlierScans?.length)) return [];
    const histories = subjects.map((subject) =>
      timed(scansOf(snapshot, subject).filter(hasFigures)),
    );
    const momentsOf = (some: typeof histories): string[] =>
      unique(some.flat().map(({ moment }) => moment)).sort(compareText);
    const [start] = momentsOf(histories.filter(({ length }) => length > 1));
    if (start === undefined) return [];
    const moments = momentsOf(histories).filter((moment) => moment >= start);
    const points = moments.slice(-SCANS_KEPT).map((now) => {
      const scans = histories.flatMap(
        (own) => own.findLast(({ moment }) => moment <= now)?.scan ?? [],
      );
      return { day: now.slice(0, 10), subjects: scans.length, values: valuesOf(scale, scans) };
    });
    const series = scale === 'verdicts' ? DUE_BUCKETS : (['worst', 'median'] as const);
    return { scale, series, points };
  });
}
