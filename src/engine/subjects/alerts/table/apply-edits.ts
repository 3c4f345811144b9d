import { at, groupBy } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { NO_ASSET, patchAsset } from '../model/asset';
import { describeReach } from './describe';
import type { Edit, Patch } from '../model/edits';
import { findRows } from './keys';
import type { AssetContext, Reachability } from '../model/facts';
import { judge, type Judgement } from '../rubric/judge';
import { alertAt, type Layout, readingAt, type Table } from './table';

const latest = new WeakMap<Table, { edits: readonly Edit[]; table: Table }>();

/** The table with the edits applied in order. One more edit re-scores only the rows it names. */
export const applyEdits = remember((base: Table, edits: readonly Edit[]): Table => {
  if (edits.length === 0) return base;
  const last = latest.get(base);
  const start = last?.edits.every((edit, index) => edit === edits[index])
    ? last
    : { edits: [], table: base };

  const { layout } = base;
  const assets = start.table.assets.slice();
  const pending = edits.slice(start.edits.length);
  // An untouched column keeps its identity, and with it whatever was counted from it.
  const reachable = pending.some(({ patch }) => patch.reachable)
    ? start.table.reachable.slice()
    : undefined;
  const judgements = start.table.judgements.slice();
  for (const edit of pending) {
    const rows = rowsOfEdit(edit, layout);
    if (edit.patch.asset) patchAssets(assets, rows, edit.patch.asset);
    if (reachable) setReachability(reachable, base.reachable, rows, edit);
    rejudge(judgements, rows, { layout, assets, reachable: reachable ?? start.table.reachable });
  }
  const table = { layout, assets, reachable: reachable ?? start.table.reachable, judgements };
  latest.set(base, { edits, table });
  return table;
}, 4);

function patchAssets(
  assets: AssetContext[],
  rows: readonly number[],
  patch: NonNullable<Patch['asset']>,
): void {
  const patched = new Map<AssetContext, AssetContext>();
  for (const row of rows) {
    const before = assets[row] ?? NO_ASSET;
    let after = patched.get(before);
    if (!after) patched.set(before, (after = patchAsset(before, patch)));
    assets[row] = after;
  }
}

function setReachability(
  column: Reachability[],
  reports: readonly Reachability[],
  rows: readonly number[],
  { patch: { reachable }, yields }: Edit,
): void {
  if (!reachable) return;
  for (const row of rows) {
    const reported = yields ? reports[row] : undefined;
    if (reachable.withdraws) column[row] = at(reports, row);
    else column[row] = reported?.value ? overruling(reported, reachable) : reachable;
  }
}

/** Rows that shared a judgement and now share their inputs again are judged once between them. */
function rejudge(
  judgements: Judgement[],
  rows: readonly number[],
  { layout, assets, reachable }: Omit<Table, 'judgements'>,
): void {
  const seen = new Map<
    Judgement | undefined,
    { asset: AssetContext; value: boolean | null; next: Judgement }
  >();
  for (const row of rows) {
    const asset = assets[row] ?? NO_ASSET;
    const value = reachable[row]?.value ?? null;
    let known = seen.get(judgements[row]);
    if (known?.asset !== asset || known.value !== value) {
      known = { asset, value, next: judge(readingAt(layout, row), value, asset) };
      seen.set(judgements[row], known);
    }
    judgements[row] = known.next;
  }
}

function overruling(reported: Reachability, recorded: Reachability): Reachability {
  const note = `${reported.note ?? 'The report says reachable.'} This replaces the earlier record of ${describeReach(recorded.value)}.`;
  return { ...reported, note };
}

export const rowsOfTargets = (targets: Edit['targets'], layout: Layout): (readonly number[])[] =>
  targets.map(
    ({ context, keys }) =>
      keys?.flatMap((key) => findRows(layout, [key], context)) ??
      rowsByContext(layout).get(context) ??
      [],
  );

export const rowsOfEdit = remember((edit: Edit, layout: Layout): readonly number[] => {
  const lists = rowsOfTargets(edit.targets, layout);
  return lists.length === 1 ? at(lists, 0) : lists.flat();
});

export const rowsByContext = remember(({ contexts }: Layout) =>
  groupBy(contexts.keys(), (row) => at(contexts, row)),
);

/** Names rows in a form that outlasts this table. */
export function targetsOf(layout: Layout, rows: Iterable<number>): Edit['targets'] {
  return Array.from(
    groupBy(rows, (row) => at(layout.contexts, row)),
    ([context, members]) => ({ context, keys: members.map((row) => alertAt(layout, row).key) }),
  );
}

/** As `targetsOf`, but rows that are all of a context stand for that context. */
export function widestTargetsOf(layout: Layout, rows: Iterable<number>): Edit['targets'] {
  return [...groupBy(rows, (row) => at(layout.contexts, row))].flatMap(([context, members]) =>
    members.length === rowsByContext(layout).get(context)?.length
      ? [{ context, keys: null }]
      : targetsOf(layout, members),
  );
}
