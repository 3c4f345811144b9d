import pLimit from 'p-limit';
import type { Task } from '../../protocol/progress';
import { ServiceError } from './request';

/** After this many failures in a row the service is down, and the rest are not tried. */
const FAILURES_IN_A_ROW = 4;

interface Work<Item, Result> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly concurrency: number;
  readonly run: (item: Item) => Promise<Result>;
}

export interface Outcome<Item, Result> {
  /** In the order of the items. */
  readonly results: Result[];
  readonly failed: Item[];
  /** The first failure's message. */
  readonly cause: string | null;
}

/** Runs a few calls at a time. One that fails costs only its own item. */
export async function runPool<Item, Result>(
  { label, items, concurrency, run }: Work<Item, Result>,
  { onProgress, signal }: Task,
): Promise<Outcome<Item, Result>> {
  const causes: string[] = [];
  let done = 0;
  let failuresInARow = 0;
  onProgress?.({ label, done, total: items.length });
  const replies = await pLimit(concurrency).map(items, async (item): Promise<Result[]> => {
    signal?.throwIfAborted();
    if (failuresInARow >= FAILURES_IN_A_ROW) return [];
    try {
      const result = await run(item);
      failuresInARow = 0;
      return [result];
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      causes.push(error.message);
      failuresInARow++;
      return [];
    } finally {
      onProgress?.({ label, done: ++done, total: items.length });
    }
  });
  return {
    results: replies.flat(),
    failed: items.filter((_, index) => replies[index]?.length === 0),
    cause: causes[0] ?? null,
  };
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
