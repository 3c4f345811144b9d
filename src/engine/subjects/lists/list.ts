import { at } from '../../base/collections';
import { type RowQuery, rowsWhere, type Selection } from '../../protocol/query';
import type { ListShape, Placed, Row, RowPage } from '../../protocol/views/rows';
import type { Facet } from './facet';
import { parseSearch, type SearchTerm } from './search';

export const NO_CONTEXT = '(none)';

export interface Sort {
  readonly key: string;
  readonly label: string;
  /** The rows that the mask lets through, in order. */
  readonly arrange: (mask: Uint8Array, reversed: boolean) => Uint32Array;
}

/** A subject's findings or verdicts, addressed by row number. */
export interface List<Item extends Row = Row> {
  readonly size: number;
  readonly facets: readonly Facet[];
  readonly sorts: readonly Sort[];
  /** Clears the mask for each row that the term rules out. */
  readonly search: (mask: Uint8Array, term: SearchTerm) => void;
  /** Sets the mask again for rows that must stay in view under this filter. */
  readonly keep?: (mask: Uint8Array, query: RowQuery) => void;
  readonly idAt: (row: number) => string;
  readonly find: (id: string) => number | undefined;
  /** `before` is the row shown above it. */
  readonly rowAt: (row: number, before: number | undefined) => Item;
}

export function shapeOf(list: List): ListShape {
  return {
    total: list.size,
    facets: list.facets.map((facet) => facet.view()),
    sorts: list.sorts.map(({ key, label }) => ({ key, label })),
  };
}

const lastOrder = new WeakMap<List, { key: string; order: Uint32Array }>();

/** The rows that pass, in order. Scrolling asks again and again, so the answer is kept. */
export function orderOf(list: List, query: RowQuery): Uint32Array {
  const key = JSON.stringify([query.search, query.filters, query.sort, query.reversed]);
  const last = lastOrder.get(list);
  if (last?.key === key) return last.order;
  const order = runQuery(list, query);
  lastOrder.set(list, { key, order });
  return order;
}

function runQuery(list: List, query: RowQuery): Uint32Array {
  const { search, filters, sort, reversed } = query;
  const mask = new Uint8Array(list.size).fill(1);
  for (const facet of list.facets) {
    const values = filters[facet.key];
    if (values?.length) facet.filter(mask, values);
  }
  for (const term of parseSearch(search)) list.search(mask, term);
  list.keep?.(mask, query);
  return (list.sorts.find(({ key }) => key === sort) ?? at(list.sorts, 0)).arrange(mask, reversed);
}

export function pageOf(list: List, query: RowQuery, offset: number, limit: number): RowPage {
  const order = orderOf(list, query);
  const rows = Array.from(order.subarray(offset, offset + limit), (row, step) =>
    list.rowAt(row, order[offset + step - 1]),
  );
  return { total: order.length, rows };
}

export function placeOf(list: List, query: RowQuery, row: number): Placed {
  const order = orderOf(list, query);
  const index = order.indexOf(row);
  const idOf = (neighbour: number | undefined): string | null =>
    neighbour === undefined ? null : list.idAt(neighbour);
  return {
    index: index < 0 ? null : index,
    total: order.length,
    // A row that a decision has just filtered out leads on to the first that is left.
    nextId: idOf(order[index + 1]),
  };
}

export function contextQuery(context: string): RowQuery {
  return rowsWhere({ context: [context || NO_CONTEXT] });
}

export function selectedRows(list: List, selection: Selection): Uint32Array {
  if (selection.kind === 'rows') {
    return Uint32Array.from(new Set(selection.ids.flatMap((id) => list.find(id) ?? [])));
  }
  return orderOf(
    list,
    selection.kind === 'query' ? selection.query : contextQuery(selection.context),
  );
}
