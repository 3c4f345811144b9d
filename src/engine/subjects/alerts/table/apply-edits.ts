import { at, getOrCreate, groupBy } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { patchAsset } from '../model/asset';
import { describeReach } from './describe';
import type { Edit } from '../model/edits';
import { findRows } from './keys';
import type { AssetContext, Reachability } from '../model/facts';
import { judge } from '../rubric/judge';
import { alertAt, type Layout, type Table } from './table';
import { type Cohort, cohortAt, settleCohorts } from './cohorts';

const latest = new WeakMap<Table, { edits: readonly Edit[]; table: Table }>();

/** The table with the edits applied in order. One more edit re-scores only the rows it names. */
export const applyEdits = remember((base: Table, edits: readonly Edit[]): Table => {
  if (edits.length === 0) return base;
  const last = latest.get(base);
  const start = last?.edits.every((edit, index) => edit === edits[index])
    ? last
    : { edits: [], table: base };

  const { layout } = base;
  const cohorts = start.table.cohorts.slice();
  const cohortOf = start.table.cohortOf.slice();
  for (const edit of edits.slice(start.edits.length)) {
    const apply = editor(edit);
    // Cohorts only ever split, so the rows of one were in one cohort of the base too.
    moveRows(
      cohortOf,
      rowsOfEdit(edit, layout),
      (before, row) => cohorts.push(apply(at(cohorts, before), cohortAt(base, row).reachable)) - 1,
    );
  }
  const table = { layout, ...settleCohorts(cohorts, cohortOf) };
  latest.set(base, { edits, table });
  return table;
}, 4);

/** Rows that shared a cohort move together, to the one that `successorOf` gives for the first. */
function moveRows(
  cohortOf: Uint32Array,
  rows: readonly number[],
  successorOf: (before: number, row: number) => number,
): void {
  const successors = new Map<number, number>();
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0;
    const before = cohortOf[row] ?? 0;
    let after = successors.get(before);
    if (after === undefined) successors.set(before, (after = successorOf(before, row)));
    cohortOf[row] = after;
  }
}

/** What the edit makes of a cohort, whose reachability before all the edits was `reported`. */
function editor(edit: Edit): (cohort: Cohort, reported: Reachability) => Cohort {
  const patch = edit.patch.asset;
  const patched = new Map<AssetContext, AssetContext>();
  return ({ context, danger, asset: was, reachable: stood }, reported) => {
    const asset = patch ? getOrCreate(patched, was, () => patchAsset(was, patch)) : was;
    const reachable = reachabilityAfter(edit, reported) ?? stood;
    return { context, danger, asset, reachable, judgement: judge(danger, reachable.value, asset) };
  };
}

function reachabilityAfter(
  { patch: { reachable }, yields }: Edit,
  reported: Reachability,
): Reachability | undefined {
  if (reachable?.withdraws) return reported;
  return reachable && yields && reported.value ? overruling(reported, reachable) : reachable;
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
