import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './client/cache';
import { ErrorBoundary } from './page/ErrorBoundary';
import { Frame } from './frame/Frame';
import { Intake } from './intake/Intake';
import { WorkProgress } from './intake/WorkProgress';
import { Toasts } from './kit/Toasts';
import { registerOffline } from './share/offline';
import { SharedGate } from './share/SharedGate';
import { STANDALONE } from './client/startup';

const root = document.getElementById('root');
if (root === null) throw new Error('The page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>
        <SharedGate>
          <Frame />
        </SharedGate>
      </ErrorBoundary>
      {!STANDALONE && <Intake />}
      <WorkProgress />
      <Toasts />
    </QueryClientProvider>
  </StrictMode>,
);
registerOffline();
