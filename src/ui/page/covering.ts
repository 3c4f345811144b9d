import { useSyncExternalStore } from 'react';

const narrow = matchMedia('(width < 800px)');

function subscribe(notify: () => void): () => void {
  narrow.addEventListener('change', notify);
  return () => narrow.removeEventListener('change', notify);
}

/** Whether the window is so narrow that an open detail covers the page. */
export function useCovering(): boolean {
  return useSyncExternalStore(subscribe, () => narrow.matches);
}
