import { hasFix, upgradeFor } from '../import/versions';
import { countBuckets } from '../table/figures';
import { alertAt } from '../table/table';
import { at, compareText, groupBy, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type BucketCounts, BUCKETS } from '../../../protocol/alerts';
import { rowsWhere } from '../../../protocol/query';
import { formatCount, joinWithAnd } from '../../../protocol/text';
import { dismisses } from '../../kind/decisions';
import type { Fix, FixPage } from '../../../protocol/views/advice';
import { packageColumn } from './columns';
import type { BindingsState } from './state';
import { packageOf } from '../model/package';

const ACTIONABLE = BUCKETS.filter((bucket) => bucket !== 'DEFER');

interface Group {
  readonly id: string;
  readonly rows: readonly number[];
  readonly fixable: boolean;
  readonly clears: BucketCounts;
}

/** A package gets two groups when only some of its alerts have a fix. */
const groupsOf = remember(({ table, decisions }: BindingsState): Group[] => {
  const { layout, judgements } = table;
  const packages = packageColumn(layout);
  const open = [...judgements.keys()].filter(
    (row) => at(judgements, row).bucket !== 'DEFER' && !dismisses(at(decisions, row)),
  );
  const groups: Group[] = [];
  for (const [id, members] of groupBy(open, (row) => at(packages, row))) {
    for (const [fixable, rows] of groupBy(members, (row) => hasFix(alertAt(layout, row)))) {
      groups.push({ id, rows, fixable, clears: countBuckets(table, rows) });
    }
  }
  return groups.sort(
    (a, b) =>
      b.clears.FIX_TODAY - a.clears.FIX_TODAY ||
      b.clears.REVIEW - a.clears.REVIEW ||
      b.clears.SCHEDULE - a.clears.SCHEDULE ||
      compareText(a.id, b.id),
  );
});

export function fixPage(state: BindingsState, offset: number, limit: number): FixPage {
  const groups = groupsOf(state);
  return {
    total: groups.length,
    fixes: groups.slice(offset, offset + limit).map((group) => toFix(state, group)),
  };
}

function toFix(
  { table: { layout, judgements } }: BindingsState,
  { id, rows, fixable, clears }: Group,
): Fix {
  const alerts = unique(rows.map((row) => alertAt(layout, row)));
  const first = at(alerts, 0);
  const named = packageOf(first);
  const packageName = named?.name ?? first.vulnId;
  const upgrade = fixable ? upgradeFor(alerts) : null;
  const verdicts = describeCounts(clears);
  const target = upgrade?.startsWith('>') ? `a version after ${upgrade.slice(1)}` : upgrade;
  const action = target === null ? `Fix ${packageName}` : `Upgrade ${packageName} to ${target}`;
  const effect =
    target === null ? `${verdicts}, with no fixed version named` : `clears ${verdicts}`;
  return {
    packageName,
    ecosystem: named?.ecosystem ?? '',
    installed: unique(alerts.flatMap(({ details }) => details?.versions ?? [])),
    upgrade,
    clears,
    because: rows.map((row) => at(judgements, row)).reduce((a, b) => (b.rank > a.rank ? b : a))
      .rationale,
    action,
    effect,
    text: `${action}: ${effect}`,
    query: rowsWhere({ package: [id], bucket: ACTIONABLE }),
  };
}

/** "2 FIX_TODAY and 5 SCHEDULE". */
function describeCounts(counts: BucketCounts): string {
  return joinWithAnd(
    BUCKETS.filter((bucket) => counts[bucket] > 0).map(
      (bucket) => `${formatCount(counts[bucket])} ${bucket}`,
    ),
  );
}
