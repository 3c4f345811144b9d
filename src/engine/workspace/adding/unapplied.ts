// Work that a drop leaves unused is kept, but the analyst must not think that it applies.
import { sum } from '../../base/collections';
import { type Problem, warning } from '../../protocol/problem';
import { counted, joinWithAnd } from '../../protocol/text';
import { bindingsState } from '../../subjects/alerts/bindings/state';
import { type AlertsSubject, isAlerts } from '../../subjects/alerts/bindings/subject';
import { rowsOfEdit } from '../../subjects/alerts/table/apply-edits';
import { findRows } from '../../subjects/alerts/table/keys';
import type { Subject } from '../../subjects/table';
import { findSubject, type Snapshot } from '../state/snapshot';
import type { Arrival } from './add-subjects';

const NAMES_SHOWN = 3;

function hasWork(subject: Subject): boolean {
  return subject.decisions.length > 0 || (isAlerts(subject) && subject.adopted.length > 0);
}

/** Reports that came with a saved workspace and took none of its decisions. */
export function unmatchedReports(
  snapshot: Snapshot,
  importedIds: readonly string[],
  arrivals: readonly Arrival[],
): Problem[] {
  const arrived = new Set(arrivals.map(({ subject }) => subject.id));
  const unclaimed = importedIds
    .filter((id) => !arrived.has(id))
    .flatMap((id) => findSubject(snapshot.workspace, id) ?? [])
    .filter((subject) => subject.role === 'own' && hasWork(subject));
  return arrivals.flatMap(({ subject, as }) => {
    const names = unclaimed.filter(({ kind }) => kind === subject.kind).map(({ name }) => name);
    if (as !== 'new' || hasWork(subject) || names.length === 0) return [];
    const message = `It was not recognised as a scan of anything in the workspace, such as ${joinWithAnd(names.slice(0, NAMES_SHOWN))}, so no decisions apply to it. If it is one, join them in the page and export the workspace again.`;
    return warning(subject.source, message);
  });
}

function countWork(snapshot: Snapshot, subject: AlertsSubject): number {
  const { layout } = bindingsState(snapshot, subject).table;
  const decided = subject.decisions.filter(
    ({ keys, context }) => findRows(layout, keys, context).length > 0,
  );
  const recorded = subject.adopted.filter(({ patch }) => patch.reachable);
  return decided.length + sum(recorded.map((edit) => rowsOfEdit(edit, layout).length));
}

/** A sentence on the work that stops applying under other contexts; null when none does. */
export function workSetAside(
  snapshot: Snapshot,
  before: AlertsSubject,
  after: AlertsSubject,
): string | null {
  if (!hasWork(before) || before.riskContext === after.riskContext) return null;
  const lost = countWork(snapshot, before) - countWork(snapshot, after);
  return lost > 0
    ? `${counted(lost, 'decision or reachability record', 'decisions or reachability records')} on ${before.name} no longer ${lost === 1 ? 'applies' : 'apply'}, because each belongs to the context that it was made in. Undo this, or decide again.`
    : null;
}

export function workSetAsideByDrop(start: Snapshot, end: Snapshot): Problem[] {
  return end.workspace.subjects.flatMap((subject) => {
    const before = findSubject(start.workspace, subject.id);
    if (!isAlerts(subject) || !isAlerts(before)) return [];
    const message = workSetAside(end, before, subject);
    return message === null ? [] : warning(subject.source, message);
  });
}
