import { unique } from '../../base/collections';
import type { Masker } from '../sharing/masker';
import { oneLine } from '../../protocol/text';
import type { AlertsResult, Results, ServerResult, SkillResult } from '../../workspace/results';
import type { Row } from '../../protocol/views/rows';
import { EVERY_KIND, inChunks, maskerFor, type TextExport } from './export';
import { listFindings } from './findings';

const COLUMNS = [
  'subject',
  'kind',
  'subject_verdict',
  'integrity',
  'priority',
  'id',
  'title',
  'package',
  'installed',
  'fixed_in',
  'context',
  'location',
  'reason',
  'remedy',
  'category',
  'points',
  'threat',
  'epss_percentile',
  'reachable',
  'basis',
  'floors',
  'residual',
  'decision',
  'decision_reason',
  'decision_expires',
  'dismissed',
  'finding_key',
] as const;

type Cells = Partial<Record<(typeof COLUMNS)[number], string | number | boolean | null>>;

export const csv: TextExport = {
  id: 'csv',
  label: 'CSV',
  purpose: 'A row for each finding or verdict, for spreadsheets',
  role: 'report',
  extension: '.csv',
  mimeType: 'text/csv',
  kinds: EVERY_KIND,
  output: 'text',
  write: ({ results, everySubject }) => inChunks(lines(results, maskerFor(results, everySubject))),
};

function* lines({ subjects, problems }: Results, mask: Masker): Generator<string> {
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  yield `\uFEFF${COLUMNS.join(',')}\r\n`;
  for (const subject of subjects) {
    const { name, kind, verdict, integrity, reason } = subject.card;
    const about = { subject: mask.text(name), kind, subject_verdict: verdict, integrity };
    let isEmpty = true;
    const rows =
      subject.kind === 'alerts' ? verdictRows(subject, mask) : findingRows(subject, mask);
    for (const cells of rows) {
      isEmpty = false;
      yield line(Object.assign(cells, about));
    }
    // An inconclusive scan has no findings either, and must not vanish from the sheet.
    if (isEmpty) yield line({ ...about, reason: mask.text(reason) });
  }
  for (const { source, level, message } of problems) {
    if (level !== 'error') continue;
    const reason = mask.text(message);
    yield line({ subject: mask.path(source), subject_verdict: 'Did not load', reason });
  }
}

function findingRows(subject: SkillResult | ServerResult, mask: Masker): Cells[] {
  return listFindings(subject).map(({ row, reason, remedy, locations }) => ({
    priority: row.severity,
    id: mask.id(row.rule),
    title: mask.text(row.title),
    location:
      locations
        .map(({ file, line }) => mask.path(file) + (line === null ? '' : `:${line}`))
        .join(' | ') || mask.text(row.place),
    reason: mask.text(reason),
    remedy: mask.text(remedy),
    category: row.category,
    points: row.points,
    ...decisionCells(row, mask),
  }));
}

function* verdictRows(subject: AlertsResult, mask: Masker): Generator<Cells> {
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

function decisionCells({ decision, dismissed }: Row, mask: Masker): Cells {
  if (decision === null) return { dismissed };
  return {
    decision: decision.reopened === null ? decision.status : 'reopened',
    decision_reason: mask.text(decision.reopened ?? decision.reason),
    decision_expires: decision.expires,
    dismissed,
  };
}

function line(cells: Cells): string {
  return `${COLUMNS.map((column) => cell(cells[column])).join(',')}\r\n`;
}

const PLAIN = /^\w[\w .:/@+-]*$/;
// A spreadsheet set to semicolons starts a new cell after one, whatever the quotes say.
const FORMULA_START = /(?:^|;)(?=[ "]{0,64}[=+\-@＝＋－＠])/g;

function cell(value: Cells[keyof Cells]): string {
  if (typeof value !== 'string') return String(value ?? '');
  if (value === '' || PLAIN.test(value)) return value;
  const text = oneLine(value).replace(FORMULA_START, "$&'");
  return `"${text.replaceAll('"', '""')}"`;
}
