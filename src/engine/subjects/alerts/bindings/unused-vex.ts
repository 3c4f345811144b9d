import { isSameJson } from '../../../base/equal';
import { isEditable } from '../model/facts';
import type { UnusedStatement } from '../vex/model';
import { type BindingsState, bindingsState, evidenceOf } from './state';
import { type AlertsWorld, isAlerts } from './subject';

/** The documents serve every subject, so a statement is unused only if none of them used it. */
export function unusedStatements(
  snapshot: AlertsWorld,
  { subject, vex, table }: BindingsState,
): readonly UnusedStatement[] {
  let { unused } = table.layout.vex;
  for (const other of snapshot.workspace.subjects) {
    if (unused.length === 0) break;
    if (!isAlerts(other) || other.id === subject.id || !isEditable(other.facts)) continue;
    if (!isSameJson(evidenceOf(snapshot, other).vex, vex)) continue;
    const there = bindingsState(snapshot, other).table.layout.vex.unused;
    const positions = new Set(there.map(({ position }) => position));
    unused = unused.filter(({ position }) => positions.has(position));
  }
  return unused;
}
