import { notifyManager, QueryClient } from '@tanstack/react-query';

// The default, a timer, lets the browser paint a frame without the answer first.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    // The worker answers offline too, and its answers go stale only when the workspace changes.
    queries: { networkMode: 'always', staleTime: Infinity, gcTime: 30_000, retry: false },
    mutations: { networkMode: 'always' },
  },
});

/** Asks again for all that is on screen, and forgets the rest so that it cannot show stale. */
export async function refreshViews(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive' });
  // Invalidation alone would keep a first answer that is already on its way.
  await queryClient.cancelQueries();
  await queryClient.invalidateQueries();
}
