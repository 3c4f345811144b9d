import { at, compareText } from '../../base/collections';
import { quoted, Refusal } from '../../base/refusal';
import { type Bucket, SIGNALS } from '../../protocol/alerts';
import { bindingId, findBinding } from '../../subjects/alerts/bindings/row';
import { type BindingsState, bindingsState } from '../../subjects/alerts/bindings/state';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { packageOf } from '../../subjects/alerts/model/package';
import { alertAt, readingAt } from '../../subjects/alerts/table/table';
import { cohortAt, judgementAt } from '../../subjects/alerts/table/cohorts';
import { dismisses } from '../../subjects/kind/decisions';
import { Masker } from '../../subjects/masking/masker';
import type { Snapshot } from '../../workspace/state/snapshot';
import { quoting, UNTRUSTED_NOTICE } from './untrusted';
import { isEditable } from '../../subjects/alerts/model/facts';

/** Evidence is all that a REVIEW lacks, so those come before verdicts that are already a plan. */
const NEED: readonly Bucket[] = ['REVIEW', 'FIX_TODAY', 'SCHEDULE', 'DEFER'];
const LISTED = 5;
const CHAIN_STEPS = 12;

export function editableAlerts(snapshot: Snapshot): BindingsState[] {
  return snapshot.workspace.subjects
    .filter(isAlerts)
    .filter(({ facts }) => isEditable(facts))
    .map((subject) => bindingsState(snapshot, subject));
}

/** A row's place in the list. Recording other rows leaves it alone, so it serves as a cursor. */
function placeOf({ subject, table }: BindingsState, row: number): string {
  const { signal, percentile } = readingAt(table.layout, row);
  const need = NEED.indexOf(judgementAt(table, row).bucket);
  const quietness = (1 - (percentile ?? 0)).toFixed(5);
  return `${need}${SIGNALS.indexOf(signal)}${quietness} ${subject.id} ${bindingId(table.layout, row)}`;
}

function isPlaceIn({ subject, table }: BindingsState, cursor: string): boolean {
  const [, row = ''] = /^\d{3}\.\d{5} (.*)$/s.exec(cursor) ?? [];
  const start = `${subject.id} `;
  return row.startsWith(start) && findBinding(table.layout, row.slice(start.length)) !== undefined;
}

function describe({ subject, table }: BindingsState, row: number): object {
  const alert = alertAt(table.layout, row);
  const { details } = alert;
  const { project } = cohortAt(table, row).reachable;
  const mask = new Masker([details, project]);
  const quote = quoting(mask);
  const some = (texts: readonly string[] = [], most = LISTED): string[] =>
    texts.slice(0, most).map((text) => quote(text));
  return {
    subject: subject.id,
    finding_key: alert.key,
    vuln_id: quote(alert.vulnId),
    execution_context_id: at(table.layout.contexts, row) || undefined,
    asset_context: cohortAt(table, row).asset,
    bucket: judgementAt(table, row).bucket,
    threat: readingAt(table.layout, row).signal,
    untrusted: {
      package: quote(packageOf(alert)?.name ?? ''),
      title: details?.title && quote(details.title),
      versions: some(project?.locked.length ? project.locked : details?.versions),
      fix_versions: some(details?.fixVersions),
      manifests: some(details?.manifests.map(({ path }) => path).filter(Boolean)),
      project: project && {
        status: project.status,
        reason: quote(project.reason, 300),
        file: project.file && quote(project.file),
        line: project.line,
        chain: project.chain && some(project.chain, CHAIN_STEPS),
        direct_dependency: project.direct && quote(project.direct),
      },
    },
  };
}

/** The open verdicts whose reachability is undetermined, and that no agent has looked at. */
export function openAlerts(snapshot: Snapshot, limit: number, cursor = ''): object {
  const states = editableAlerts(snapshot);
  if (cursor !== '' && !states.some((state) => isPlaceIn(state, cursor))) {
    throw new Refusal(
      'invalid',
      `The cursor ${quoted(cursor)} is no place in this list. Send the next_cursor of the page before, or none to start again.`,
    );
  }
  const open = states.flatMap((state) =>
    state.decisions.flatMap((decision, row) => {
      const { value, agent } = cohortAt(state.table, row).reachable;
      return value === null && agent === undefined && !dismisses(decision)
        ? { state, row, place: placeOf(state, row) }
        : [];
    }),
  );
  const rest = open
    .filter(({ place }) => place > cursor)
    .sort((a, b) => compareText(a.place, b.place));
  const page = rest.slice(0, limit);
  return {
    notice: UNTRUSTED_NOTICE,
    total: open.length,
    alerts: page.map(({ state, row }) => describe(state, row)),
    next_cursor: rest.length > limit ? page.at(-1)?.place : undefined,
  };
}
