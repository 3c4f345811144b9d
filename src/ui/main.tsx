import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './client/cache';
import { ErrorBoundary } from './frame/ErrorBoundary';
import { Frame } from './frame/Frame';
import { Intake } from './intake/Intake';
import { WorkProgress } from './intake/WorkProgress';
import { Toasts } from './kit/Toasts';

const root = document.getElementById('root');
if (root === null) throw new Error('The page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>
        <Frame />
      </ErrorBoundary>
      <Intake />
      <WorkProgress />
      <Toasts />
    </QueryClientProvider>
  </StrictMode>,
);
