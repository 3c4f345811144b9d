/** How a list is searched, filtered and sorted. */
export interface RowQuery {
  /** Words that must all occur; `-word` must not, and quotes keep a phrase together. */
  readonly search: string;
  /** Facet key to the values that pass. Keys that the list does not know are ignored. */
  readonly filters: Readonly<Record<string, readonly string[]>>;
  /** One of the list's sort keys; anything else means most urgent first. */
  readonly sort: string;
  readonly reversed: boolean;
}

export const ALL_ROWS: RowQuery = { search: '', filters: {}, sort: '', reversed: false };

export function rowsWhere(filters: RowQuery['filters']): RowQuery {
  return { ...ALL_ROWS, filters };
}

/** The rows that an edit or a decision is meant for. */
export type Selection =
  | { readonly kind: 'rows'; readonly ids: readonly string[] }
  | { readonly kind: 'query'; readonly query: RowQuery }
  | { readonly kind: 'context'; readonly context: string };
