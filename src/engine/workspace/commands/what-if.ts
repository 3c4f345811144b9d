import { groupBy } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import { validate } from '../../base/validate';
import type { Selection } from '../../protocol/query';
import { counted } from '../../protocol/text';
import { selectBindings } from '../../subjects/alerts/bindings/detail';
import { seenUnder } from '../../subjects/alerts/bindings/in-view';
import { bindingsList } from '../../subjects/alerts/bindings/list';
import { withAssetEdit } from '../../subjects/alerts/bindings/overrides';
import { bindingsState, draftState, evidenceOf } from '../../subjects/alerts/bindings/state';
import { type AlertsSubject, scannedOf } from '../../subjects/alerts/bindings/subject';
import {
  type Edit,
  type Patch,
  patchSchema,
  reachRecordId,
} from '../../subjects/alerts/model/edits';
import { isEditable, type Reachability } from '../../subjects/alerts/model/facts';
import { mintBasisToken } from '../../subjects/alerts/model/token';
import { rowsOfEdit, targetsOf, widestTargetsOf } from '../../subjects/alerts/table/apply-edits';
import { cohortAt } from '../../subjects/alerts/table/cohorts';
import { describeEdit, describeReach } from '../../subjects/alerts/table/describe';
import { buildTable } from '../../subjects/alerts/table/table';
import { stampOver } from '../../subjects/kind/stamp';
import { refuse } from '../../subjects/kind/subject';
import { kindOf } from '../../subjects/table';
import { requireAlerts, requireSubject, updated } from '../state/effect';
import type { Snapshot } from '../state/snapshot';
import type { Handler } from './model';
import { bindingId } from '../../subjects/alerts/bindings/row';
import { UNDETERMINED } from '../../subjects/alerts/model/facts';

function makeEdit(
  snapshot: Snapshot,
  subject: AlertsSubject,
  selection: Selection,
  given: Patch,
): { edit: Edit; rows: number } {
  if (!isEditable(subject.facts))
    refuse('A response alone cannot be re-scored. Add the request that it answers.');
  const patch = validate(patchSchema, given, 'edit');
  const state = bindingsState(snapshot, subject, subject.draft);
  const rows = selectBindings(state, selection);
  if (rows.length === 0) refuse('No binding is selected.');
  // An asset belongs to its context, but a call on reachability is about the rows that are there.
  const targets =
    selection.kind === 'context'
      ? [{ context: selection.context, keys: null }]
      : (patch.reachable ? targetsOf : widestTargetsOf)(state.table.layout, rows);
  return { edit: { targets, patch }, rows: rows.length };
}

/** Evidence is about the alerts that were looked at, and never about those that arrive later. */
function asEvidence(
  snapshot: Snapshot,
  subject: AlertsSubject,
  edit: Edit,
  reachable: Reachability,
): Edit[] {
  const { threat, vex } = evidenceOf(snapshot, subject);
  const { facts, riskContext, project } = subject;
  const reported = buildTable(facts, riskContext, vex, threat, project, scannedOf(subject));
  const { layout } = reported;
  // An analyst who contradicts a report has already weighed it.
  const yields = (row: number): boolean =>
    !reachable.value && !cohortAt(reported, row).reachable.value;
  const own = new Set(rowsOfEdit(edit, layout));
  const replaced = subject.adopted.flatMap((earlier) => {
    const { reachable: was } = earlier.patch;
    const overlaps = was && rowsOfEdit(earlier, layout).some((row) => own.has(row));
    return overlaps ? reachRecordId(earlier, was) : [];
  });
  return Array.from(groupBy(own, yields), ([isYielding, rows]) => ({
    targets: targetsOf(layout, rows),
    patch: { reachable },
    ...(isYielding && { yields: true }),
    ...stampOver(snapshot.signature, replaced),
  }));
}

export const whatIf: Handler<'whatIf'> = (snapshot, { subjectId, selection, patch, shown }) => {
  const subject = requireAlerts(snapshot, subjectId);
  const made = makeEdit(snapshot, subject, selection, patch).edit;
  const state = draftState(snapshot, subject);
  const edit = shown ? seenUnder(made, state.table.layout, bindingsList(state), shown) : made;
  return updated(
    snapshot,
    { ...subject, draft: [...subject.draft, edit] },
    `What if: ${describeEdit(edit)}.`,
  );
};

export const recordReachability: Handler<'recordReachability'> = (
  snapshot,
  { subjectId, selection, value, basis, note },
) => {
  const subject = requireAlerts(snapshot, subjectId);
  const evidence = note.trim() || refuse('Add a note that says what the evidence is.');
  const token = mintBasisToken(
    snapshot.today,
    `${subject.id} ${subject.adopted.length} ${evidence}`,
  );
  const reachable = { value, basis, token, note: evidence };
  const { subject: next, rows } = recordReachabilityOn(snapshot, subject, selection, reachable);
  return updated(
    snapshot,
    next,
    `Recorded ${counted(rows, 'binding')} as ${describeReach(value)}.`,
  );
};

export function recordReachabilityOn(
  snapshot: Snapshot,
  subject: AlertsSubject,
  selection: Selection,
  reachable: Reachability,
): { subject: AlertsSubject; rows: number } {
  const { edit, rows } = makeEdit(snapshot, subject, selection, { reachable });
  const adopted = [...subject.adopted, ...asEvidence(snapshot, subject, edit, reachable)];
  return { subject: { ...subject, adopted }, rows };
}

/** It adds a record and removes none, so that merging the agent's file again brings nothing back. */
export const undoAgentRecords: Handler<'undoAgentRecords'> = (
  snapshot,
  { subjectId, selection },
) => {
  const subject = requireAlerts(snapshot, subjectId);
  const state = bindingsState(snapshot, subject, subject.draft);
  const { baseline } = state;
  const ids = Array.from(selectBindings(state, selection))
    .filter((row) => cohortAt(baseline, row).reachable.agent !== undefined)
    .map((row) => bindingId(baseline.layout, row));
  if (ids.length === 0) refuse('No agent has recorded any of these.');
  const withdrawal = { ...UNDETERMINED, withdraws: true };
  const undone = recordReachabilityOn(snapshot, subject, { kind: 'rows', ids }, withdrawal);
  return updated(snapshot, undone.subject, `Undid ${counted(ids.length, 'record')} by an agent.`);
};

export const tickFixed: Handler<'tickFixed'> = (snapshot, { subjectId, selection, fixed }) => {
  const subject = requireSubject(snapshot, subjectId);
  const ticked =
    kindOf(subject).tickFixed?.(snapshot, subject, selection, fixed) ??
    refuse('That applies only to a skill or a server.');
  return updated(snapshot, ticked.subject, ticked.message);
};

export const resetWhatIf: Handler<'resetWhatIf'> = (snapshot, { subjectId }) => {
  const subject = requireSubject(snapshot, subjectId);
  const reset = kindOf(subject).withoutWhatIf(subject) ?? refuse('There is no what-if to reset.');
  return updated(snapshot, reset, 'Reset the what-if.');
};

function requireScenario({ scenarios }: AlertsSubject, name: string): Edit[] {
  return (
    scenarios.find((scenario) => scenario.name === name)?.edits ??
    refuse(`There is no scenario named ${name}.`)
  );
}

function otherScenarios(
  { scenarios }: AlertsSubject,
  name: string | null,
): AlertsSubject['scenarios'] {
  return scenarios.filter((scenario) => scenario.name !== name);
}

export const saveScenario: Handler<'saveScenario'> = (snapshot, command) => {
  const subject = requireAlerts(snapshot, command.subjectId);
  const name = command.name.trim() || refuse('Give the scenario a name.');
  if (subject.draft.length === 0) refuse('Make a what-if edit first.');
  const scenarios = [...otherScenarios(subject, name), { name, edits: subject.draft }];
  const verb = scenarios.length > subject.scenarios.length ? 'Saved' : 'Replaced';
  return updated(snapshot, { ...subject, scenarios }, `${verb} the scenario ${name}.`);
};

export const openScenario: Handler<'openScenario'> = (snapshot, { subjectId, name }) => {
  const subject = requireAlerts(snapshot, subjectId);
  return updated(
    snapshot,
    { ...subject, draft: requireScenario(subject, name) },
    `Opened the scenario ${name}.`,
  );
};

export const deleteScenario: Handler<'deleteScenario'> = (snapshot, { subjectId, name }) => {
  const subject = requireAlerts(snapshot, subjectId);
  requireScenario(subject, name);
  return updated(
    snapshot,
    { ...subject, scenarios: otherScenarios(subject, name) },
    `Deleted the scenario ${name}.`,
  );
};

export const adoptScenario: Handler<'adoptScenario'> = (snapshot, { subjectId, name }) => {
  const subject = requireAlerts(snapshot, subjectId);
  const edits = name === null ? subject.draft : requireScenario(subject, name);
  if (edits.length === 0) refuse('There is no what-if to adopt.');
  let { adopted } = subject;
  for (const edit of edits) {
    const { asset, reachable } = edit.patch;
    // An asset's context holds for alerts that arrive later; a call on reachability does not.
    if (asset) adopted = withAssetEdit(adopted, edit.targets, asset);
    if (reachable) {
      const noted = { note: 'Adopted from a what-if.', ...reachable };
      adopted = [...adopted, ...asEvidence(snapshot, subject, edit, noted)];
    }
  }
  const next = {
    ...subject,
    adopted,
    draft: isSameJson(subject.draft, edits) ? [] : subject.draft,
    scenarios: otherScenarios(subject, name),
  };
  return updated(snapshot, next, `Adopted ${name ?? 'the what-if'} as the baseline.`);
};

export const removeOverride: Handler<'removeOverride'> = (snapshot, { subjectId, index }) => {
  const subject = requireAlerts(snapshot, subjectId);
  const edit = subject.adopted[index] ?? refuse('That override is gone already.');
  const adopted = subject.adopted.toSpliced(index, 1);
  return updated(snapshot, { ...subject, adopted }, `Removed the override ${describeEdit(edit)}.`);
};
