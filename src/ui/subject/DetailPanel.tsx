import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, SearchX, X } from 'lucide-react';
import { Suspense, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import type { SubjectView } from '../../engine/subjects/table';
import { ErrorBoundary } from '../page/ErrorBoundary';
import { useShortcut } from '../keyboard/shortcuts';
import { IconButton } from '../kit/Button';
import { EmptyState, Loading } from '../kit/Notice';
import { stepRow, useOpenDetail } from '../list/place';
import { navigate, useRoute } from '../route/navigation';
import type { DetailProps } from './kind';
import { RowHistory } from './RowHistory';
import styles from './DetailPanel.module.css';

function close(): void {
  const row = document.querySelector<HTMLElement>('[data-part=rows] [aria-current]');
  navigate({ row: null });
  // A covered list takes the focus only once the panel is gone.
  requestAnimationFrame(() => row?.focus({ preventScroll: true }));
}

interface DetailPanelProps {
  readonly view: SubjectView;
  readonly Content: ComponentType<DetailProps<SubjectView>>;
  /** Set where the window is too narrow for the list beside it. */
  readonly covering: boolean;
}

export function DetailPanel({ view, Content, covering }: DetailPanelProps): ReactNode {
  const detail = useOpenDetail(view.card.id);
  const panel = useRef<HTMLElement>(null);
  const rowId = detail?.row.id;
  useEffect(() => {
    if (covering) panel.current?.focus();
  }, [covering]);
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [rowId]);

  // In the first tab, these keys are the list's.
  const alone = useRoute().tab !== '';
  useShortcut('nextRow', () => stepRow(1), alone);
  useShortcut('previousRow', () => stepRow(-1), alone);
  useShortcut('close', close, alone);

  const index = detail?.index ?? null;
  return (
    <aside
      ref={panel}
      className={styles.sidePanel}
      data-part="detail-panel"
      aria-label="Detail"
      tabIndex={-1}
    >
      <div className={styles.detailBar} data-part="detail-bar">
        <IconButton
          icon={ChevronUp}
          label="Previous row"
          aria-disabled={index === 0}
          onClick={() => stepRow(-1)}
        />
        <IconButton
          icon={ChevronDown}
          label="Next row"
          aria-disabled={index !== null && detail?.nextId === null}
          onClick={() => stepRow(1)}
        />
        <span className="grow muted small numeric">
          {detail &&
            (index === null
              ? 'Outside the current filter'
              : `${formatCount(index + 1)} of ${formatCount(detail.total)}`)}
        </span>
        <IconButton icon={X} label="Close the detail" onClick={close} />
      </div>
      <div className={clsx(styles.detailBody, 'stack loose')}>
        {detail === null && (
          <EmptyState icon={SearchX} title="This row is gone">
            The latest scan of this subject does not have it.
          </EmptyState>
        )}
        <ErrorBoundary resetKey={rowId}>
          <Suspense fallback={<Loading />}>
            {detail && <Content view={view} detail={detail} />}
            {detail && (
              <RowHistory
                key={rowId}
                subjectId={view.card.id}
                rowId={detail.row.id}
                isDecided={detail.row.decision?.by === 'analyst'}
              />
            )}
          </Suspense>
        </ErrorBoundary>
      </div>
    </aside>
  );
}
