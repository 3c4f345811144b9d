// A what-if can move the very rows that a filter shows. They stay until the filter changes.
import { fingerprint } from '../../../base/hash';
import type { RowQuery } from '../../../protocol/query';
import { type List, orderOf } from '../../lists/list';
import type { Edit } from '../model/edits';
import { rowsOfEdit, rowsOfTargets, targetsOf } from '../table/apply-edits';
import type { Layout } from '../table/table';

/** A hash, because an edit travels in shares and a search is the user's own text. */
function nameOfFilter({ search, filters }: RowQuery): string {
  return fingerprint(JSON.stringify([search, Object.entries(filters).sort()]));
}

/** The edit, remembering which of its rows the list shows under this query. */
export function seenUnder(edit: Edit, layout: Layout, list: List, query: RowQuery): Edit {
  // No edit changes what a search finds, or the context that a row is in.
  if (Object.keys(query.filters).every((facet) => facet === 'context')) return edit;
  const shown = new Set(orderOf(list, query));
  const rows = rowsOfEdit(edit, layout);
  const both = rows.filter((row) => shown.has(row));
  const targets = both.length === rows.length ? null : targetsOf(layout, both);
  return { ...edit, seen: { filter: nameOfFilter(query), targets } };
}

export function keepEdited(
  mask: Uint8Array,
  edits: readonly Edit[],
  layout: Layout,
  query: RowQuery,
): void {
  const filter = nameOfFilter(query);
  for (const { seen, targets } of edits) {
    if (seen?.filter !== filter) continue;
    for (const rows of rowsOfTargets(seen.targets ?? targets, layout))
      for (const row of rows) mask[row] = 1;
  }
}
