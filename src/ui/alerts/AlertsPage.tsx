import type { ReactNode } from 'react';
import type { AlertsView } from '../../engine/workspace/views/subject';
import { IntegrityNotice } from '../subject/IntegrityNotice';
import { RescanPanel } from '../subject/RescanPanel';
import { SubjectHeader } from '../subject/SubjectHeader';

export function AlertsPage({ view }: { view: AlertsView }): ReactNode {
  return (
    <>
      <SubjectHeader view={view} />
      <IntegrityNotice integrity={view.integrity} inconclusive={view.inconclusive} />
      <RescanPanel rescan={view.rescan} reopened={view.reopened} />
    </>
  );
}
