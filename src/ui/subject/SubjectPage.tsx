import { SearchX } from 'lucide-react';
import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import type { SubjectView } from '../../engine/workspace/views/subject';
import { useEngineQuery } from '../client/queries';
import { Page } from '../frame/Page';
import { useMedia } from '../frame/useMedia';
import { EmptyState, Loading } from '../kit/Notice';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import { OVERVIEW } from '../route/route';
import { ServerPage } from '../server/ServerPage';
import { SkillPage } from '../skill/SkillPage';
import { DetailPanel } from './DetailPanel';

const AlertsPage = lazy(async () => ({ default: (await import('../alerts/AlertsPage')).AlertsPage }));

function Content({ view }: { view: SubjectView }): ReactNode {
  switch (view.kind) {
    case 'skill':
      return <SkillPage view={view} />;
    case 'mcp_server':
      return <ServerPage view={view} />;
    case 'alerts':
      return <AlertsPage view={view} />;
  }
}

export function SubjectPage({ subjectId }: { subjectId: string }): ReactNode {
  const view = useEngineQuery(['subject', subjectId], (engine) => engine.subject(subjectId));
  const { row } = useRoute();
  const narrow = useMedia('(width < 800px)');
  const shownId = view?.card.id;
  useLayoutEffect(() => scrollTo(0, 0), [shownId]);

  if (view === null) {
    return (
      <Page title="Not in this workspace">
        <EmptyState
          icon={SearchX}
          title="This subject is not in this workspace"
          actions={
            <Link className="button" to={OVERVIEW}>
              Go to the overview
            </Link>
          }
        >
          It was removed, or the address comes from another browser. To send someone a view with its
          data, use Share.
        </EmptyState>
      </Page>
    );
  }
  const open = row !== null && shownId === subjectId;
  return (
    <>
      <Page title={view?.card.name} inert={open && narrow}>
        <Suspense fallback={<Loading />}>
          {view ? <Content key={shownId} view={view} /> : <Loading />}
        </Suspense>
      </Page>
      {view && open && <DetailPanel view={view} covering={narrow} />}
    </>
  );
}
