import { BUCKETS, type Bucket, type BucketCounts } from '../../../protocol/alerts';
import { counted, formatCount } from '../../../protocol/text';
import { joinFacts, trustFacts, writeDifferences } from '../../kind/text';
import {
  type Cell,
  labelled,
  type Sheet,
  type Style,
  styled,
  type TableRow,
} from '../../kind/sheet';
import { describeDecision } from '../../kind/exports';
import type { AlertsResult } from './result';
import type { AlertsView } from '../bindings/views';
import type { FeedStatus } from '../../../threat/status';

const BUCKET_STYLES: Readonly<Record<Bucket, Style[]>> = {
  FIX_TODAY: ['bold', 'red'],
  REVIEW: ['magenta'],
  SCHEDULE: ['yellow'],
  DEFER: ['dim'],
};

export function writeAlerts(sheet: Sheet, result: AlertsResult): void {
  const { card, view, stats } = result;
  const { noise, vex, dismissed, reopened, project } = view;
  const idleGlobs = view.globs.filter(({ alerts }) => alerts === 0).map(({ glob }) => glob);
  const decisions = [
    dismissed > 0 && `${formatCount(dismissed)} dismissed`,
    reopened > 0 && `${formatCount(reopened)} reopened`,
  ];
  const deferred = `${formatCount(noise.deferred)} of ${counted(stats.alerts_total, 'alert')}`;
  const share = Math.round(noise.fraction * 100);
  const statements = `${formatCount(vex.applied)} applied, ${formatCount(vex.unusedCount)} unused`;
  sheet.facts([
    ['Records', view.accountingText],
    ['Verdicts', describeBuckets(stats.buckets)],
    ['Decisions', joinFacts(decisions)],
    ['Deferred', noise.deferred > 0 && `${deferred} (${share}%), in every context`],
    ['Threat data', stats.alerts_total > 0 && view.editable && describeThreat(view)],
    ['VEX', vex.applied + vex.unusedCount > 0 && statements],
    ['Project', project && describeProject(project)],
    ['Idle globs', idleGlobs.length > 0 && `${idleGlobs.join(', ')} matched nothing`],
    ...trustFacts(view.integrity, view.inconclusive, card.reason),
  ]);
  writeDifferences(sheet, view.integrity);
  if (view.contexts.length > 1) {
    sheet.list(
      'Contexts',
      view.contexts.map(({ id, buckets }) => ({
        cells: [id || '(none)', describeBuckets(buckets)],
      })),
    );
  }
  sheet.list('Verdicts', mostUrgent(result, sheet.top), stats.findings_total);
  const { fixes, total } = result.fixes(sheet.top);
  sheet.list(
    'Fixes',
    fixes.map(({ action, effect }) => ({ cells: [labelled(action, effect)] })),
    total,
  );
  sheet.list(
    'Unused VEX statements',
    result.unusedVex.slice(0, sheet.top).map(({ vulnId, status, source, why }) => ({
      cells: [joinFacts([vulnId, status, source])],
      notes: [why],
    })),
    vex.unusedCount,
  );
  sheet.list(
    'Quality flags',
    view.flags.map(({ flag, title, remedy }) => ({
      cells: [styled(`${title} (${flag})`, 'yellow')],
      notes: [remedy],
    })),
  );
}

function describeProject({ name, date, findings }: NonNullable<AlertsView['project']>): string {
  return `${name}, read on ${date}: ${findings.map(({ text }) => text).join(', ')}`;
}

function describeBuckets(buckets: BucketCounts): string {
  return joinFacts(BUCKETS.map((bucket) => `${formatCount(buckets[bucket])} ${bucket}`));
}

function describeThreat({ threat: { kev, epss }, withoutReading }: AlertsView): Cell {
  const feed = (name: string, status: FeedStatus | null): string => {
    if (!status) return `no ${name} file`;
    const age = status.stale ? ' (over a week old)' : '';
    return `${name} ${status.complete ? '' : 'excerpt '}of ${status.date ?? 'unknown date'}${age}`;
  };
  const gap = withoutReading > 0 ? `. No reading for ${counted(withoutReading, 'alert')}` : '';
  const advice = kev && epss ? '' : '. Add the files as inputs, or use --online';
  const text = `${feed('KEV', kev)}, ${feed('EPSS', epss)}${gap}${advice}.`;
  const isSound = kev && epss && !kev.stale && !epss.stale;
  return styled(text.replace(/^no/, 'No'), ...(isSound ? [] : (['yellow'] as const)));
}

function mostUrgent(result: AlertsResult, count: number): TableRow[] {
  const rows: TableRow[] = [];
  for (const { bindings } of result.alerts('urgency')) {
    for (const { row } of bindings) {
      if (rows.length >= count) return rows;
      const styles: Style[] = row.dismissed ? ['dim'] : BUCKET_STYLES[row.bucket];
      rows.push({
        cells: [
          styled(row.bucket, ...styles),
          joinFacts([row.vulnId, row.packageName, row.context]),
        ],
        notes: [
          row.rationale,
          row.agent ? `${row.agent.model} (agent): ${row.agent.note}` : (row.project?.reason ?? ''),
          describeDecision(row.decision),
        ],
      });
    }
  }
  return rows;
}
