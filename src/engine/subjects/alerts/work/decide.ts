import { at } from '../../../base/collections';
import type { Selection } from '../../../protocol/query';
import { counted } from '../../../protocol/text';
import { describeRuling, withRuling } from '../../kind/decisions';
import type { Changed } from '../../kind/kind';
import { refuse, type Ruling } from '../../kind/subject';
import { selectBindings } from '../bindings/detail';
import { bindingsState } from '../bindings/state';
import type { AlertsSubject, AlertsWorld, VerdictDecision } from '../bindings/subject';
import { keysOf } from '../import/keys';
import { findRows } from '../table/keys';
import { cohortAt, judgementAt } from '../table/cohorts';
import { alertAt, readingAt } from '../table/table';

export function decideVerdicts(
  snapshot: AlertsWorld,
  subject: AlertsSubject,
  selection: Selection,
  ruling: Ruling | null,
): Changed<AlertsSubject> {
  const state = bindingsState(snapshot, subject, subject.draft);
  // A decision rests on the recorded verdict, so that a what-if cannot carry a REVIEW past this.
  const table = state.baseline;
  const { layout } = table;
  const selected = Array.from(selectBindings(state, selection));
  if (selected.length === 0) refuse('No verdict is selected.');
  const dismissing = ruling !== null && ruling.status !== 'fix';
  const rows = new Set(
    selected.filter((row) => !dismissing || judgementAt(table, row).bucket !== 'REVIEW'),
  );
  if (rows.size === 0)
    refuse('A REVIEW cannot be dismissed. Resolve it with evidence, or mark it to fix.');

  const keysAt = (row: number): string[] => keysOf(alertAt(layout, row), layout.threat.aliases);
  // A decision on an alert that has since been split into its CVEs becomes one on each.
  const decisions = subject.decisions.flatMap((decision) => {
    const held = findRows(layout, decision.keys, decision.context);
    return held.length > 1 ? held.map((row) => ({ ...decision, keys: keysAt(row) })) : decision;
  });
  const evidence = new Map(
    Array.from(rows, (row) => [
      row,
      {
        keys: keysAt(row),
        context: at(layout.contexts, row),
        bucket: judgementAt(table, row).bucket,
        signal: readingAt(layout, row).signal,
        reachable: cohortAt(table, row).reachable.value,
      },
    ]),
  );
  const decided = withRuling<Omit<VerdictDecision, keyof Ruling>, number>(
    snapshot,
    { ...subject, decisions },
    ruling,
    evidence,
    ({ keys, context }) => findRows(layout, keys, context)[0] ?? -1,
  );
  const skipped = selected.length - rows.size;
  const note =
    skipped > 0
      ? ` ${counted(skipped, 'REVIEW verdict')} stayed open: a REVIEW cannot be dismissed.`
      : '';
  return {
    subject: { ...subject, ...decided },
    message: describeRuling(ruling, counted(rows.size, 'verdict')) + note,
  };
}
