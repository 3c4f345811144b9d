import { useRef, useState } from 'react';
import type { RowQuery } from '../../engine/protocol/query';
import { callEngine } from '../client/connection';
import type { Target } from '../state/dialogs';
import { showFailure, showToast } from '../state/toasts';

const MOST_LISTED = 5000;
const NONE: ReadonlySet<string> = new Set();

interface Ticks {
  /** Null when nothing is selected. */
  readonly target: Target | null;
  readonly all: boolean;
  readonly has: (rowId: string) => boolean;
  /** With `extend`, selects every row from the one toggled last. */
  readonly toggle: (rowId: string, index: number, extend?: boolean) => void;
  readonly selectAll: () => void;
  readonly clear: () => void;
}

/** The rows selected for a bulk action. A change of search or filter clears them. */
export function useTicks(subjectId: string, query: RowQuery, total: number): Ticks {
  const scope = JSON.stringify([subjectId, query.search, query.filters]);
  const [state, setState] = useState<{ scope: string; ids: ReadonlySet<string> | 'all' }>({
    scope,
    ids: NONE,
  });
  if (state.scope !== scope) setState({ scope, ids: NONE });
  const { ids } = state;
  const anchor = useRef<number | null>(null);
  const set = (next: typeof ids): void => setState({ scope, ids: next });

  function withRange(from: number, count: number, use: (range: string[]) => void): void {
    if (count > MOST_LISTED) {
      showToast('That is too many rows to pick one by one. Filter the list, then select all.');
      return;
    }
    callEngine((engine) => engine.rows(subjectId, query, from, count)).then(
      ({ rows }) => use(rows.map(({ id }) => id)),
      showFailure,
    );
  }

  function toggle(rowId: string, index: number, extend = false): void {
    const from = anchor.current;
    anchor.current = index;
    if (ids === 'all') {
      withRange(0, total, (range) => set(new Set(range.filter((id) => id !== rowId))));
    } else if (extend && from !== null && ids.size > 0) {
      const count = Math.abs(index - from) + 1;
      withRange(Math.min(from, index), count, (range) => set(new Set([...ids, ...range])));
    } else {
      const next = new Set(ids);
      if (!next.delete(rowId)) next.add(rowId);
      set(next);
    }
  }

  const target: Target =
    ids === 'all'
      ? { subjectId, selection: { kind: 'query', query }, count: total }
      : { subjectId, selection: { kind: 'rows', ids: [...ids] }, count: ids.size };
  return {
    target: target.count > 0 ? target : null,
    all: target.count > 0 && target.count >= total,
    has: (rowId) => ids === 'all' || ids.has(rowId),
    toggle,
    selectAll: () => set('all'),
    clear: () => set(NONE),
  };
}

export function rowTarget(subjectId: string, rowId: string): Target {
  return { subjectId, selection: { kind: 'rows', ids: [rowId] }, count: 1 };
}
