import { lazy, Suspense, type ReactNode } from 'react';
import { useGate } from './gate';

const GateScreen = lazy(() => import('./GateScreen'));

/** Holds the app back while a shared view is on its way, so that it is never mistaken for another. */
export function SharedGate({ children }: { children: ReactNode }): ReactNode {
  const gate = useGate();
  if (gate.phase === 'open') return children;
  return (
    <Suspense>
      <GateScreen gate={gate} />
    </Suspense>
  );
}
