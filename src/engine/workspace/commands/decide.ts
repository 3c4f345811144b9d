import { findRow, keysOf } from '../../subjects/alerts/keys';
import { alertAt, readingAt } from '../../subjects/alerts/table';
import { at } from '../../base/collections';
import { validate } from '../../base/validate';
import { DECISION_LABELS } from '../../protocol/decisions';
import type { Selection } from '../../protocol/query';
import { counted } from '../../protocol/text';
import { selectBindings } from '../../subjects/alerts/bindings/detail';
import { bindingsState } from '../../subjects/alerts/bindings/state';
import { findingsList } from '../../subjects/findings/list';
import { findingsState } from '../../subjects/findings/state';
import { selectedRows } from '../../subjects/lists/list';
import { type AlertsSubject, type FindingsSubject, type Ruling, rulingSchema } from '../model';
import type { Snapshot } from '../snapshot';
import { type Effect, type Handler, refuse, requireSubject, updated } from './handler';

export const decide: Handler<'decide'> = (snapshot, { subjectId, selection, ruling: given }) => {
  const subject = requireSubject(snapshot, subjectId);
  const ruling =
    given && validate(rulingSchema, { ...given, reason: given.reason.trim() }, 'decision');
  if (ruling && ruling.status !== 'fix' && ruling.reason === '')
    refuse('Give a reason for dismissing it.');
  if (ruling?.expires && ruling.expires < ruling.date)
    refuse('The expiry cannot be before the date of the decision.');
  return subject.kind === 'alerts'
    ? decideVerdicts(snapshot, subject, selection, ruling)
    : decideFindings(snapshot, subject, selection, ruling);
};

function describe(ruling: Ruling | null, what: string): string {
  return ruling
    ? `Marked ${what} as ${DECISION_LABELS[ruling.status].toLowerCase()}.`
    : `Cleared the decision on ${what}.`;
}

function decideFindings(
  snapshot: Snapshot,
  subject: FindingsSubject,
  selection: Selection,
  ruling: Ruling | null,
): Effect {
  const state = findingsState(snapshot, subject);
  const selected = Array.from(selectedRows(findingsList(state), selection), (index) =>
    at(state.rows, index),
  );
  if (selected.length === 0) refuse('No finding is selected.');
  const rows = selected.filter(({ decision }) => decision?.by !== 'report');
  if (rows.length === 0) refuse('The report itself suppresses this, so it takes no decision here.');
  const ids = new Set(rows.map(({ id }) => id));
  const kept = subject.decisions.filter(({ findingId }) => !ids.has(findingId));
  const made = ruling
    ? rows.map(({ id, severity, locations }) => ({ ...ruling, findingId: id, severity, locations }))
    : [];
  return updated(
    snapshot,
    { ...subject, decisions: kept.concat(made) },
    describe(ruling, counted(rows.length, 'finding')),
  );
}

function decideVerdicts(
  snapshot: Snapshot,
  subject: AlertsSubject,
  selection: Selection,
  ruling: Ruling | null,
): Effect {
  const state = bindingsState(snapshot, subject, subject.draft);
  // A decision rests on the recorded verdict, so that a what-if cannot carry a REVIEW past this.
  const { layout, judgements, reachable } = state.baseline;
  const selected = Array.from(selectBindings(state, selection));
  if (selected.length === 0) refuse('No verdict is selected.');
  const dismissing = ruling !== null && ruling.status !== 'fix';
  const rows = new Set(
    selected.filter((row) => !dismissing || at(judgements, row).bucket !== 'REVIEW'),
  );
  if (rows.size === 0)
    refuse('A REVIEW cannot be dismissed. Resolve it with evidence, or mark it to fix.');

  const kept = subject.decisions.filter(
    ({ keys, context }) => !rows.has(findRow(layout, keys, context) ?? -1),
  );
  const made = ruling
    ? Array.from(rows, (row) => ({
        ...ruling,
        keys: keysOf(alertAt(layout, row), layout.threat.aliases),
        context: at(layout.contexts, row),
        bucket: at(judgements, row).bucket,
        signal: readingAt(layout, row).signal,
        reachable: at(reachable, row).value,
      }))
    : [];
  const skipped = selected.length - rows.size;
  const note =
    skipped > 0
      ? ` ${counted(skipped, 'REVIEW verdict')} stayed open: a REVIEW cannot be dismissed.`
      : '';
  return updated(
    snapshot,
    { ...subject, decisions: kept.concat(made) },
    describe(ruling, counted(rows.size, 'verdict')) + note,
  );
}
