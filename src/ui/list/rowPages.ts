import type { RowQuery } from '../../engine/protocol/query';
import type { RowPage } from '../../engine/protocol/views/rows';
import type { Engine } from '../client/connection';
import { prefetchEngineQuery, useEngineQuery } from '../client/queries';

// The worker is asked for a window of rows that moves in steps, well ahead of the scroll.
const STEP = 40;
const WINDOW = 4 * STEP;

interface Wanted {
  readonly subjectId: string;
  readonly query: RowQuery;
  readonly offset: number;
}

type PlacedPage = RowPage & { readonly offset: number };

async function read(engine: Engine, { subjectId, query, offset }: Wanted): Promise<PlacedPage> {
  return { offset, ...(await engine.rows(subjectId, query, offset, WINDOW)) };
}

/** Where the window starts when this row is the first in view. */
export function offsetFor(first: number): number {
  return Math.max(0, Math.floor(first / STEP) - 1) * STEP;
}

export function useRowPage(wanted: Wanted): PlacedPage | undefined {
  return useEngineQuery(['rows', wanted], (engine) => read(engine, wanted));
}

export function prefetchRowPage(wanted: Wanted): void {
  prefetchEngineQuery(['rows', wanted], (engine) => read(engine, wanted));
}
