import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { PageSummary } from '../../worker/api';
import { callEngine, type Engine } from './connection';

/**
 * Reads from the worker, and again after every change. The key must hold each argument. The
 * previous answer stays while the next is on its way, and a failure goes to the error boundary.
 */
export function useEngineQuery<T>(
  key: readonly unknown[],
  read: (engine: Engine) => Promise<T>,
  enabled = true,
): T | undefined {
  return useQuery({
    queryKey: key,
    queryFn: () => callEngine(read),
    placeholderData: keepPreviousData,
    throwOnError: true,
    enabled,
  }).data;
}

export function useSummary(): PageSummary | undefined {
  return useEngineQuery(['summary'], (engine) => engine.summary());
}
