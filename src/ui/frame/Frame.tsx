import { Suspense, type ReactNode } from 'react';
import { useSummary } from '../client/queries';
import { EmptyPage } from '../empty/EmptyPage';
import { Loading } from '../kit/Notice';
import { useRoutePart } from '../route/navigation';
import { POLICY } from '../route/route';
import { SharedView } from '../share/SharedView';
import { useDialog } from '../state/dialogs';
import { Dialogs, Workspace } from './lazyViews';
import { Page } from '../page/Page';
import { TopBar } from './TopBar';
import styles from './Frame.module.css';

export function Frame(): ReactNode {
  const summary = useSummary();
  const subject = useRoutePart('subject');
  const tab = useRoutePart('tab');
  const dialog = useDialog();
  if (summary === undefined) return <Loading />;

  const { subjects, threat, attachments, removed, undo, redo } = summary;
  const empty = subjects.length === 0 && !(subject === null && tab === POLICY.tab);
  const inUse =
    !empty ||
    attachments.length + removed.length > 0 ||
    (threat.kev ?? threat.epss ?? undo ?? redo) !== null;
  return (
    <>
      <TopBar summary={summary} inUse={inUse} />
      <SharedView summary={summary} />
      <div className={styles.frame} data-part="frame">
        <Suspense
          fallback={
            <Page>
              <Loading />
            </Page>
          }
        >
          {empty ? <EmptyPage summary={summary} /> : <Workspace summary={summary} />}
        </Suspense>
      </div>
      <Suspense>{dialog && <Dialogs open={dialog} summary={summary} />}</Suspense>
    </>
  );
}
