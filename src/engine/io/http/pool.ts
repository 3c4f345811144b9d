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
  { onProgress }: Task,
): Promise<Outcome<Item, Result>> {
  const finished = new Map<number, Result>();
  const causes: string[] = [];
  const queue = items.entries();
  let failuresInARow = 0;
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (failuresInARow >= FAILURES_IN_A_ROW) return;
      try {
        finished.set(index, await run(item));
        failuresInARow = 0;
      } catch (error) {
        if (!(error instanceof ServiceError)) throw error;
        causes.push(error.message);
        failuresInARow++;
      }
      onProgress?.({ label, done: finished.size + causes.length, total: items.length });
    }
  };
  onProgress?.({ label, done: 0, total: items.length });
  await Promise.all(Array.from({ length: concurrency }, work));
  return {
    results: [...finished].sort(([a], [b]) => a - b).map(([, result]) => result),
    failed: items.filter((_, index) => !finished.has(index)),
    cause: causes[0] ?? null,
  };
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
