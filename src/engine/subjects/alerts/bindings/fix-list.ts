import { bestUpgrade, endsAtItsFixes, type Upgrade } from '../import/upgrades';
import { hasFix } from '../import/versions';
import type { Alert } from '../model/facts';
import { countBuckets } from '../table/figures';
import { cohortAt, judgementAt } from '../table/cohorts';
import { alertAt, type Layout } from '../table/table';
import { at, compareText, groupBy, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type BucketCounts, BUCKETS, DUE_BUCKETS } from '../../../protocol/alerts';
import { rowsWhere } from '../../../protocol/query';
import { formatCount, joinWithAnd, nameSome } from '../../../protocol/text';
import { dismisses } from '../../kind/decisions';
import type { Fix, FixPage } from '../../../protocol/views/advice';
import { packageColumn } from './columns';
import type { BindingsState } from './state';
import { packageOf } from '../model/package';

export interface FixGroup {
  readonly id: string;
  readonly rows: readonly number[];
  /** Worked out only for the groups that are shown. */
  readonly upgrade: () => Upgrade | null;
  /** `fix` has no version to move to. With `close`, the project no longer locks an affected one. */
  readonly step: 'upgrade' | 'fix' | 'close';
  readonly clears: BucketCounts;
}

const MOST_UPGRADES = 5;
const LEFT_SHOWN = 2;

/** Splits a package's open rows by the version that clears them. `all` has its other rows too. */
function byUpgrade(
  layout: Layout,
  open: readonly number[],
  all: () => readonly number[],
): Pick<FixGroup, 'rows' | 'step' | 'upgrade'>[] {
  const alertsAt = (rows: readonly number[]): Alert[] =>
    unique(rows.map((row) => alertAt(layout, row)));
  const best = (rows: readonly number[]): Upgrade | null =>
    bestUpgrade(alertsAt(rows), alertsAt(all()));
  const byFix = groupBy(open, (row) => hasFix(alertAt(layout, row)));
  const groups: Pick<FixGroup, 'rows' | 'step' | 'upgrade'>[] = [];
  let left = byFix.get(true) ?? [];
  while (left.length > 0 && groups.length < MOST_UPGRADES) {
    const rows = left;
    const isSettled = rows.every((row) => endsAtItsFixes(alertAt(layout, row)));
    const upgrade = isSettled ? null : best(rows);
    if (!isSettled && !upgrade) break;
    const cleared = new Set(upgrade?.clears);
    const parts = groupBy(rows, (row) => isSettled || cleared.has(alertAt(layout, row)));
    groups.push({
      rows: parts.get(true) ?? [],
      step: 'upgrade',
      upgrade: () => upgrade ?? best(rows),
    });
    left = parts.get(false) ?? [];
  }
  const unfixed = left.concat(byFix.get(false) ?? []);
  return unfixed.length > 0
    ? [...groups, { rows: unfixed, step: 'fix', upgrade: () => null }]
    : groups;
}

const rowsByPackage = remember((packages: readonly string[]) =>
  groupBy(packages.keys(), (row) => at(packages, row)),
);

/** Whatever their verdicts. */
export function alertsOfPackage({ table: { layout } }: BindingsState, id: string): Alert[] {
  const rows = rowsByPackage(packageColumn(layout)).get(id) ?? [];
  return unique(rows.map((row) => alertAt(layout, row)));
}

/** A package gets several groups when no one version clears all of its alerts. */
export const fixGroups = remember(({ table, decisions }: BindingsState): FixGroup[] => {
  const { layout } = table;
  const packages = packageColumn(layout);
  const open = [...layout.contexts.keys()].filter(
    (row) => judgementAt(table, row).bucket !== 'DEFER' && !dismisses(at(decisions, row)),
  );
  const groups: FixGroup[] = [];
  for (const [id, members] of groupBy(open, (row) => at(packages, row))) {
    const all = (): number[] => rowsByPackage(packages).get(id) ?? [];
    const byGone = groupBy(
      members,
      (row) => cohortAt(table, row).reachable.project?.status === 'gone',
    );
    const gone = byGone.get(true);
    if (gone) {
      groups.push({
        id,
        rows: gone,
        upgrade: () => null,
        step: 'close',
        clears: countBuckets(table, gone),
      });
    }
    for (const group of byUpgrade(layout, byGone.get(false) ?? [], all)) {
      groups.push({ id, ...group, clears: countBuckets(table, group.rows) });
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
  const groups = fixGroups(state);
  return {
    total: groups.length,
    fixes: groups.slice(offset, offset + limit).map((group) => toFix(state, group)),
  };
}

export function toFix(
  { table }: BindingsState,
  { id, rows, upgrade: choose, step, clears }: FixGroup,
): Fix {
  const alerts = unique(rows.map((row) => alertAt(table.layout, row)));
  const first = at(alerts, 0);
  const named = packageOf(first);
  const packageName = named?.name ?? first.vulnId;
  const { version: upgrade = null, leaves = [] } = choose() ?? {};
  const left = describeLeft(leaves);
  const verdicts = describeCounts(clears);
  const target = upgrade?.startsWith('>') ? `a version after ${upgrade.slice(1)}` : upgrade;
  const parents = unique(
    rows.flatMap((row) => cohortAt(table, row).reachable.project?.direct ?? []),
  ).filter((direct) => direct !== packageName);
  const through = parents.length > 0 ? ` through ${joinWithAnd(parents)}` : '';
  const [action, effect] =
    step === 'close'
      ? [`Close the alerts on ${packageName}`, `${verdicts}, with no affected version locked`]
      : target === null
        ? [`Fix ${packageName}${through}`, `${verdicts}, with no fixed version named`]
        : [
            `Upgrade ${packageName} to ${target}${through}`,
            `clears ${verdicts}${left && `, but not ${left}`}`,
          ];
  return {
    packageName,
    ecosystem: named?.ecosystem ?? '',
    installed: unique(alerts.flatMap(({ details }) => details?.versions ?? [])),
    upgrade,
    clears,
    because: rows.map((row) => judgementAt(table, row)).reduce((a, b) => (b.rank > a.rank ? b : a))
      .gist,
    left,
    action,
    effect,
    text: `${action}: ${effect}`,
    query: rowsWhere({ package: [id], bucket: DUE_BUCKETS }),
  };
}

/** Said where no listed version is free of every advisory. */
function describeLeft(alerts: readonly Alert[]): string {
  const ids = alerts.map(({ vulnId }) => vulnId);
  return nameSome(ids, LEFT_SHOWN);
}

/** "2 FIX_TODAY and 5 SCHEDULE". */
export function describeCounts(counts: BucketCounts): string {
  return joinWithAnd(
    BUCKETS.filter((bucket) => counts[bucket] > 0).map(
      (bucket) => `${formatCount(counts[bucket])} ${bucket}`,
    ),
  );
}
