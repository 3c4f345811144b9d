import { at, getOrCreate, groupBy } from '../common/collections';
import { remember } from '../common/remember';
import { patchAsset } from './asset';
import { describeReach } from './describe';
import type { Edit } from './edits';
import { findRow } from './keys';
import type { AssetContext, Reachability } from './model';
import { judge } from './rubric/judge';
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
    const { asset: change, reachable: reach } = edit.patch;
    const patched = new Map<AssetContext, AssetContext>();
    for (const row of rowsOfEdit(edit, layout)) {
      const before = at(assets, row);
      const asset = change
        ? getOrCreate(patched, before, () => patchAsset(before, change))
        : before;
      assets[row] = asset;
      if (reach && reachable) {
        const reported = at(base.reachable, row);
        reachable[row] = edit.yields && reported.value ? overruling(reported, reach) : reach;
      }
      const { value } = at(reachable ?? start.table.reachable, row);
      judgements[row] = judge(readingAt(layout, row).signal, value, asset);
    }
  }
  const table = { layout, assets, reachable: reachable ?? start.table.reachable, judgements };
  latest.set(base, { edits, table });
  return table;
}, 4);

function overruling(reported: Reachability, recorded: Reachability): Reachability {
  const note = `${reported.note ?? 'The report says reachable.'} This replaces the earlier record of ${describeReach(recorded.value)}.`;
  return { ...reported, note };
}

export const rowsOfEdit = remember(({ targets }: Edit, layout: Layout): readonly number[] =>
  targets.flatMap(
    ({ context, keys }) =>
      keys?.flatMap((key) => findRow(layout, [key], context) ?? []) ??
      rowsByContext(layout).get(context) ??
      [],
  ),
);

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
