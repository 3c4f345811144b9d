import { useState } from 'react';

/** A control's own value, shown at once and replaced whenever the worker's value changes. */
export function useDraft<T extends string | boolean>(saved: T): [T, (draft: T) => void] {
  const [state, setState] = useState({ saved, draft: saved });
  if (state.saved !== saved) setState({ saved, draft: saved });
  return [state.draft, (draft) => setState({ saved, draft })];
}
