import { applyEdits } from '../table/apply-edits';
import { judgementAt } from '../table/cohorts';
import { findRows } from '../table/keys';
import { countBuckets } from '../table/figures';
import { alertAt, buildTable, type Table } from '../table/table';
import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type Change, countChanges, GONE_SHOWN, NEW } from '../../lists/changes';
import type { BindingsState } from './state';
import { keysOf } from '../import/keys';
import type { AlertsView } from './views';
import { scannedOf } from './subject';

interface Comparison {
  readonly changes: readonly Change[];
  readonly summary: Omit<NonNullable<AlertsView['rescan']>, 'source' | 'addedOn'>;
}

/** Scores the earlier scan under today's contexts and edits, so only the scan and the threat differ. */
export function compareWithEarlier({ subject, baseline, vex }: BindingsState): Comparison | null {
  const { previous } = subject;
  if (!previous) return null;
  const earlier = buildTable(
    previous.facts,
    subject.riskContext,
    vex,
    previous.threat,
    subject.project,
    scannedOf(subject),
  );
  return compare(baseline, applyEdits(earlier, subject.adopted));
}

const compare = remember((now: Table, earlier: Table): Comparison => {
  const changes = new Array<Change>(now.cohortOf.length).fill(NEW);
  const gone: number[] = [];
  earlier.layout.contexts.forEach((context, before) => {
    const { bucket } = judgementAt(earlier, before);
    const keys = keysOf(alertAt(earlier.layout, before), now.layout.threat.aliases);
    const rows = findRows(now.layout, keys, context);
    if (rows.length === 0) gone.push(before);
    for (const row of rows)
      changes[row] =
        judgementAt(now, row).bucket === bucket ? null : { kind: 'changed', was: bucket };
  });
  const describeGone = (row: number): { title: string; was: string } => {
    const context = at(earlier.layout.contexts, row);
    const title = alertAt(earlier.layout, row).key + (context && ` in ${context}`);
    return { title, was: judgementAt(earlier, row).bucket };
  };
  return {
    changes,
    summary: {
      ...countChanges(changes),
      goneCount: gone.length,
      gone: gone.slice(0, GONE_SHOWN).map(describeGone),
      earlier: countBuckets(earlier),
    },
  };
});
