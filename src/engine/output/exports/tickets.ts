import { at, compareText, groupBy, unique } from '../../base/collections';
import { DAY_MILLISECONDS, utcDay } from '../../base/days';
import { inChunks } from '../../base/json-text';
import { DUE_BUCKETS, DUE_DAYS } from '../../protocol/alerts';
import { counted, truncate } from '../../protocol/text';
import type { BindingsState } from '../../subjects/alerts/bindings/state';
import { idsOf } from '../../subjects/alerts/model/aliases';
import { type FixPart, jointFixes, wordFix } from '../../subjects/alerts/report/joint-fixes';
import { alertsAmong } from '../../subjects/alerts/report/result';
import { alertAt } from '../../subjects/alerts/table/table';
import { cohortAt, judgementAt } from '../../subjects/alerts/table/cohorts';
import { dayOfScan } from '../../subjects/kind/scans';
import type { Masker } from '../../subjects/masking/masker';
import { BYTE_ORDER_MARK, cell, cellOfLines } from './csv-cell';
import { type ExportJob, maskerFor, type TextExport } from './export';

const COLUMNS = ['key', 'title', 'body', 'projects', 'bucket', 'due_date'];
/** Trackers commonly take 255 characters of title, and a spreadsheet's cell holds 32,767. */
const TITLE_LENGTH = 250;
const BODY_LENGTH = 30_000;
const LINE_LENGTH = 600;
const VERDICTS_LISTED = 10;

export const tickets: TextExport = {
  id: 'tickets',
  label: 'Tickets',
  purpose: 'A CSV row for each fix, with a due date, for an issue tracker',
  role: 'report',
  extension: '.tickets.csv',
  mimeType: 'text/csv',
  kinds: ['alerts'],
  output: 'text',
  caution({ subjects }) {
    const { length } = alertsAmong(subjects).filter(({ inconclusive }) => inconclusive !== null);
    return length > 0
      ? `${counted(length, 'report is', 'reports are')} inconclusive, so the tickets may not be all that there is to fix.`
      : null;
  },
  write: (job) => inChunks(lines(job, maskerFor(job.results, job.everySubject))),
};

function* lines(job: ExportJob, mask: Masker): Generator<string> {
  yield `${BYTE_ORDER_MARK}${COLUMNS.join(',')}\r\n`;
  const all = alertsAmong(job.results.subjects).map(({ state }) => state);
  const days = new Map(all.map((state) => [state, scanDay(state, job)]));
  const dueDays = { ...DUE_DAYS, ...job.results.policy.due_days };
  const dueDates = ({ state, fix }: FixPart): string[] =>
    DUE_BUCKETS.filter((bucket) => fix.clears[bucket] > 0).map((bucket) =>
      utcDay(Date.parse(days.get(state) ?? job.today) + dueDays[bucket] * DAY_MILLISECONDS),
    );
  // The sample's threat data is invented, so it shares no ticket with real projects.
  for (const [isSample, states] of groupBy(all, ({ subject }) => subject.role === 'sample')) {
    for (const joint of jointFixes(states)) {
      const { title, effect, parts } = wordFix(joint, states, (text) => mask.text(text));
      const projects = unique(parts.map(({ state }) => mask.text(state.subject.name)));
      const cells = [
        cell(mask.id(isSample ? `sample:${joint.key}` : joint.key)),
        cell(truncate(title, TITLE_LENGTH)),
        cellOfLines(body(effect, parts, mask)),
        cell(projects.sort(compareText).join(' | ')),
        joint.bucket,
        at(parts.flatMap(dueDates).sort(compareText), 0),
      ];
      yield `${cells.join(',')}\r\n`;
    }
  }
}

/** The command adds a report anew on each run, so there an undated one counts from its file's day. */
function scanDay({ subject }: BindingsState, { modifiedOn }: ExportJob): string {
  return dayOfScan(subject.facts.scannedAt ?? modifiedOn?.(subject.source), subject.addedOn);
}

function body(effect: string, parts: readonly FixPart[], mask: Masker): string[] {
  const text = [effect];
  let length = 0;
  for (const [index, part] of parts.entries()) {
    const more = evidence(part, mask).map((line) => truncate(line, LINE_LENGTH));
    length += more.join('\n').length + 2;
    if (length > BODY_LENGTH)
      return [
        ...text,
        '',
        `There is no room for ${counted(parts.length - index, 'more project')}. The result JSON has them.`,
      ];
    text.push('', ...more);
  }
  return text;
}

function evidence({ state, group, fix }: FixPart, mask: Masker): string[] {
  const { table } = state;
  const { layout } = table;
  const rows = group.rows.toSorted(
    (a, b) => judgementAt(table, b).rank - judgementAt(table, a).rank,
  );
  const manifests = unique(
    rows.flatMap((row) => alertAt(layout, row).details?.manifests.map(({ path }) => path) ?? []),
  ).filter((path) => path !== '');
  const verdicts = rows.slice(0, VERDICTS_LISTED).map((row) => {
    const alert = alertAt(layout, row);
    const { bucket, rationale } = judgementAt(table, row);
    const context = at(layout.contexts, row);
    const title = alert.details?.title?.replace(/\.?$/, '. ') ?? '';
    const ids = idsOf(alert, layout.threat.aliases)
      .map((id) => mask.id(id))
      .join(', ');
    const { note } = cohortAt(table, row).reachable;
    const why = mask.text(`${rationale} ${title}${note ? `Reachability: ${note}` : ''}`);
    return `* ${bucket}${context && ` in ${mask.id(context)}`}: ${ids}. ${why}`;
  });
  const rest = rows.length - verdicts.length;
  return [
    `${[state.subject.name, fix.action, fix.effect].map((text) => mask.text(text)).join(': ')}.`,
    ...(fix.installed.length > 0 ? [`Installed: ${mask.text(fix.installed.join(', '))}`] : []),
    ...(manifests.length > 0
      ? [`Found in: ${manifests.map((path) => mask.path(path)).join(', ')}`]
      : []),
    ...verdicts,
    ...(rest > 0 ? [`* ${counted(rest, 'more verdict')}`] : []),
  ];
}
