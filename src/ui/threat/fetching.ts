import { useMutation, useMutationState } from '@tanstack/react-query';
import type { OnlineRequest } from '../../worker/api';
import { change } from '../client/changes';
import { openDialog, useDialog } from '../state/dialogs';
import { useSettings } from '../state/settings';

type Source = Exclude<OnlineRequest['what'], 'dependencies'>;

export interface Fetching {
  readonly start: () => void;
  readonly pending: boolean;
  /** What the latest attempt brought, or why it failed. */
  readonly message: string | null;
  readonly failure: string | null;
}

/** One opt-in. Its state is the latest attempt's, wherever on the page that was started. */
export function useFetching(what: Source): Fetching {
  const mutationKey = ['threat', what];
  const { mutate } = useMutation({
    mutationKey,
    mutationFn: async () => {
      const { addresses } = useSettings.getState();
      return (await change((engine) => engine.fetchOnline({ what }, addresses))).message;
    },
    // The dialog says what failed and offers the ways round it.
    onError: () => {
      if (useDialog.getState() === null) openDialog({ name: 'threat' });
    },
  });
  const latest = useMutationState({ filters: { mutationKey } }).at(-1);
  const pending = latest?.status === 'pending';
  return {
    start: () => {
      if (!pending) mutate();
    },
    pending,
    message: typeof latest?.data === 'string' ? latest.data : null,
    failure: latest?.error?.message ?? null,
  };
}

interface Feeds extends Pick<Fetching, 'start' | 'pending'> {
  readonly kev: Fetching;
  readonly epss: Fetching;
}

/** Both whole files on one click. Each succeeds or fails by itself. */
export function useFeeds(): Feeds {
  const kev = useFetching('kev');
  const epss = useFetching('epss');
  return {
    kev,
    epss,
    pending: kev.pending || epss.pending,
    start: () => {
      kev.start();
      epss.start();
    },
  };
}
