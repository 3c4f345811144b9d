import { memo, type ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { useShortcut } from '../keyboard/shortcuts';
import { OverviewPage } from '../overview/OverviewPage';
import { PolicyPage } from '../policy/PolicyPage';
import { navigate, useRoute, useRoutePart } from '../route/navigation';
import { OVERVIEW, POLICY, SET_UP, subjectRoute } from '../route/route';
import { SetUpPage } from '../set-up/SetUpPage';
import { useEngineStatus } from '../state/engineStatus';
import { inListOrder } from '../kinds/table';
import { SubjectPage } from './SubjectPage';
import { ErrorBoundary } from '../page/ErrorBoundary';
import { Sidebar } from './Sidebar';

// A search or a sort changes the route, and must not draw these again.
const Subjects = memo(Sidebar);
const Content = memo(function Content({ summary }: { summary: PageSummary }): ReactNode {
  const subject = useRoutePart('subject');
  const tab = useRoutePart('tab');
  if (subject !== null) return <SubjectPage subjectId={subject} problems={summary.problems} />;
  if (tab === SET_UP.tab) return <SetUpPage />;
  return tab === POLICY.tab ? (
    <PolicyPage problems={summary.problems} />
  ) : (
    <OverviewPage summary={summary} />
  );
});

export function Workspace({ summary }: { summary: PageSummary }): ReactNode {
  const route = useRoute();
  const restarts = useEngineStatus((status) => status.restarts);
  const { subjects } = summary;

  function stepSubject(direction: 1 | -1): void {
    const ordered = inListOrder(subjects);
    const index = ordered.findIndex(({ id }) => id === route.subject) + direction;
    const next = ordered[index];
    if (next) navigate(subjectRoute(next.id));
    else if (index === -1) navigate(OVERVIEW);
  }
  useShortcut('nextSubject', () => stepSubject(1));
  useShortcut('previousSubject', () => stepSubject(-1));

  return (
    <>
      {subjects.length > 0 && <Subjects subjects={subjects} />}
      <ErrorBoundary resetKey={JSON.stringify([route, restarts])}>
        <Content summary={summary} />
      </ErrorBoundary>
    </>
  );
}
