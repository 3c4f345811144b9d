import { SearchX } from 'lucide-react';
import { memo, Suspense, type ReactNode } from 'react';
import type { Problem } from '../../engine/protocol/problem';
import type { SubjectView } from '../../engine/subjects/table';
import { useAnswer } from '../client/queries';
import { Page } from '../page/Page';
import { Problems } from '../intake/Problems';
import { displayOf } from '../kinds/table';
import { ButtonLink } from '../kit/Button';
import { EmptyState, Loading } from '../kit/Notice';
import { useRoutePart } from '../route/navigation';
import { OVERVIEW } from '../route/route';
import { useCovering } from '../page/covering';
import { DetailPanel } from '../subject/DetailPanel';

// Opening a row must not draw the whole subject again.
const Content = memo(function Content({ view }: { view: SubjectView }): ReactNode {
  const KindPage = displayOf(view.kind).Page;
  return <KindPage view={view} />;
});

interface SubjectPageProps {
  readonly subjectId: string;
  readonly problems: readonly Problem[];
}

export function SubjectPage({ subjectId, problems }: SubjectPageProps): ReactNode {
  const view = useAnswer('subject', subjectId);
  const row = useRoutePart('row');
  const narrow = useCovering();
  const shownId = view?.card.id;

  if (view === null) {
    return (
      <Page title="Not in this workspace">
        <EmptyState
          icon={SearchX}
          title="This subject is not in this workspace"
          actions={<ButtonLink to={OVERVIEW}>Go to the overview</ButtonLink>}
        >
          It was removed, or the address comes from another browser. To send someone a view with its
          data, use Share.
        </EmptyState>
      </Page>
    );
  }
  const Detail = view && displayOf(view.kind).Detail;
  const open = Detail !== undefined && row !== null && shownId === subjectId;
  return (
    <>
      <Page title={view?.card.name} identity={shownId} inert={open && narrow}>
        <Problems problems={problems} folded />
        <Suspense fallback={<Loading />}>
          {view ? <Content key={shownId} view={view} /> : <Loading />}
        </Suspense>
      </Page>
      {view && open && <DetailPanel view={view} Content={Detail} covering={narrow} />}
    </>
  );
}
