import { findRows } from '../table/keys';
import { cohortAt, judgementAt } from '../table/cohorts';
import { type Layout, readingAt, type Table } from '../table/table';
import { remember } from '../../../base/remember';
import { type Bucket, bucketRank, type Signal, SIGNALS } from '../../../protocol/alerts';
import { viewDecision } from '../../kind/decisions';
import { emptyColumn } from '../../lists/facet';
import type { DecisionView } from '../../../protocol/views/rows';
import type { VerdictDecision } from './subject';

const NEW_SIGNAL: Partial<Record<Signal, string>> = {
  ransomware: 'KEV now reports ransomware use.',
  kev: 'It is now listed in KEV.',
  epss_high: 'It is now in the top 1% of EPSS.',
};

/** The decision on each row that has one; the latest, if aliases bring two together. */
const decisionsByRow = remember((layout: Layout, decisions: readonly VerdictDecision[]) => {
  const byRow = new Map<number, VerdictDecision>();
  for (const decision of decisions) {
    for (const row of findRows(layout, decision.keys, decision.context)) byRow.set(row, decision);
  }
  return byRow;
});

interface DecisionColumn {
  readonly column: readonly (DecisionView | null)[];
  readonly decided: readonly number[];
}

export const decisionColumn = remember(
  (table: Table, decisions: readonly VerdictDecision[], today: string): DecisionColumn => {
    const { layout } = table;
    const none = emptyColumn(layout.contexts);
    if (decisions.length === 0) return { column: none, decided: [] };
    const column: (DecisionView | null)[] = none.slice();
    const byRow = decisionsByRow(layout, decisions);
    for (const [row, decision] of byRow) {
      const worsened = worsening(
        decision,
        readingAt(layout, row).signal,
        judgementAt(table, row).bucket,
        cohortAt(table, row).reachable.value,
      );
      column[row] = viewDecision(decision, today, worsened);
    }
    return { column, decided: [...byRow.keys()] };
  },
);

function worsening(
  then: VerdictDecision,
  signal: Signal,
  bucket: Bucket,
  reachable: boolean | null,
): string | null {
  const stronger =
    SIGNALS.indexOf(signal) < SIGNALS.indexOf(then.signal) ? NEW_SIGNAL[signal] : undefined;
  if (stronger) return stronger;
  if (bucketRank(bucket) > bucketRank(then.bucket))
    return `Its verdict rose from ${then.bucket} to ${bucket}.`;
  if (then.status === 'fix') return null;
  if (bucket === 'REVIEW') return 'It is now a REVIEW, which cannot be dismissed.';
  const wasUnreached = then.reachable === false || then.reachable === null;
  return reachable && wasUnreached ? 'The code is now known to be reachable.' : null;
}
