import { unique } from '../../../base/collections';
import { BUCKETS } from '../../../protocol/alerts';
import { formatCount } from '../../../protocol/text';
import type { FeedStatus } from '../../../threat/status';
import {
  type Block,
  BLOCK_ROWS,
  type CsvCells,
  decisionCells,
  describeDecision,
  listBlocks,
  type SarifEntry,
  tableBlocks,
} from '../../kind/exports';
import type { Masker } from '../../masking/masker';
import type { AlertsResult } from './result';
import { packageOf } from '../model/package';
import { withoutTag } from '../vex/references';

export function* verdictRows(subject: AlertsResult, mask: Masker): Generator<CsvCells> {
  for (const { alert, bindings } of subject.alerts('urgency')) {
    const { versions = [], fixVersions = [], manifests = [] } = alert.details ?? {};
    for (const { row } of bindings) {
      yield {
        priority: row.bucket,
        id: mask.id(row.vulnId),
        title: mask.text(row.title),
        package: mask.id(row.packageName),
        installed: mask.text(versions.join(' | ')),
        fixed_in: mask.text(fixVersions.join(' | ')),
        context: mask.id(row.context),
        location: unique(manifests.map(({ path }) => mask.path(path))).join(' | '),
        reason: mask.text(row.rationale),
        threat: row.signal,
        epss_percentile: row.percentile,
        reachable: row.reachable ?? 'unknown',
        basis: row.basis,
        floors: mask.text(row.floors.join(' | ')),
        residual: row.residual,
        finding_key: mask.id(row.key),
        ...decisionCells(row, mask),
      };
    }
  }
}

export function verdictEntries(subject: AlertsResult, limit: number): SarifEntry[] {
  const entries: SarifEntry[] = [];
  const project = withoutTag(subject.card.name);
  for (const { alert, bindings } of subject.alerts('urgency')) {
    const { manifests = [], fixVersions = [], url } = alert.details ?? {};
    const files = unique(manifests.map(({ path }) => path)).filter((path) => path !== '');
    for (const { row } of bindings) {
      const what = row.packageName ? `${row.vulnId} in ${row.packageName}` : row.vulnId;
      const fix = fixVersions.length > 0 ? `Fixed in ${fixVersions.join(', ')}.` : '';
      entries.push({
        row,
        priority: row.bucket,
        ruleId: row.vulnId,
        title: row.title || what,
        description: row.title ? `${row.vulnId}: ${row.title}` : what,
        help: `Upgrade the package, or record why its vulnerable code cannot be reached. ${fix}`,
        address: url,
        tags: ['dependency'],
        project,
        ecosystem: packageOf(alert)?.ecosystem,
        message: `${row.bucket}: ${what}${row.context ? ` (${row.context})` : ''}. ${row.rationale} ${fix}`,
        locations: files.map((file) => ({ file, line: null })),
      });
    }
    if (entries.length >= limit) break;
  }
  return entries;
}

const FIXES_SHOWN = 10;

export function alertBlocks({ view, stats, alerts, fixes }: AlertsResult): Block[] {
  const rows: string[][] = [];
  for (const { bindings } of alerts('urgency')) {
    for (const { row } of bindings) {
      if (row.bucket === 'DEFER') continue;
      const why = describeDecision(row.decision) || row.rationale;
      rows.push([row.bucket, row.vulnId, row.packageName, row.context, why]);
    }
    if (rows.length >= BLOCK_ROWS) break;
  }
  const dated = (name: string, feed: FeedStatus | null): string =>
    feed ? `${name} of ${feed.date ?? 'an unknown date'}` : `no ${name} data`;
  const counts = BUCKETS.map((bucket) => `${formatCount(stats.buckets[bucket])} ${bucket}`);
  const invented = view.card.role === 'sample' ? ', both invented for the sample' : '';
  const evidence = `${dated('KEV', view.threat.kev)} and ${dated('EPSS', view.threat.epss)}${invented}`;
  return [
    {
      kind: 'paragraph',
      text: `${view.accountingText}. Verdicts: ${counts.join(', ')}. Rubric ${view.rubricVersion}, with ${evidence}.`,
    },
    ...listBlocks([
      ...fixes(FIXES_SHOWN).fixes.map(({ action, effect }) => `${action} (${effect})`),
      ...view.flags.map(({ title, remedy }) => `${title}: ${remedy}`),
    ]),
    ...tableBlocks(
      ['Bucket', 'Advisory', 'Package', 'Context', 'Reason or decision'],
      rows.slice(0, BLOCK_ROWS),
      stats.findings_total - stats.buckets.DEFER,
      'actionable verdict',
    ),
  ];
}
