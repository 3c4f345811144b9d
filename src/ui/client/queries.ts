import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { EngineApi, PageSummary } from '../../worker/api';
import { queryClient } from './cache';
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

/** Has the answer to a `useEngineQuery` ready, so that its view is drawn with no wait. */
export function prefetchEngineQuery<T>(
  key: readonly unknown[],
  read: (engine: Engine) => Promise<T>,
): void {
  // A failure shows if the answer is ever wanted.
  queryClient.query({ queryKey: key, queryFn: () => callEngine(read) }).catch(() => undefined);
}

type Answer<Name extends keyof EngineApi> = Awaited<ReturnType<EngineApi[Name]>>;
type Questions = {
  [Name in keyof EngineApi]: (...given: Parameters<EngineApi[Name]>) => Promise<Answer<Name>>;
};

/** As `useEngineQuery`, for one plain call. */
export function useAnswer<Name extends keyof EngineApi>(
  name: Name,
  ...given: Parameters<EngineApi[Name]>
): Answer<Name> | undefined {
  return useEngineQuery([name, ...given], (engine: Questions) => engine[name](...given));
}

export function useSummary(): PageSummary | undefined {
  return useAnswer('summary');
}
