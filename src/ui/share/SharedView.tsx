import { lazy, Suspense, type ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import '../styles/print.css';

const SharedBanner = lazy(() => import('./SharedBanner'));
const PrintRows = lazy(() => import('./PrintRows'));

/** What sharing adds to every page: the banner of a shared view, and the rows for printing. */
export function SharedView({ summary }: { summary: PageSummary }): ReactNode {
  return (
    <>
      <Suspense>{summary.shared && <SharedBanner createdOn={summary.shared.createdOn} />}</Suspense>
      <Suspense>{summary.subjects.length > 0 && <PrintRows />}</Suspense>
    </>
  );
}
