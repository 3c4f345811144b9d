import { ChevronDown, ChevronUp, SearchX, X } from 'lucide-react';
import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import type { RowDetail } from '../../engine/protocol/views/rows';
import type { SubjectView } from '../../engine/protocol/views/subject';
import { FindingDetail } from '../findings/FindingDetail';
import { ErrorBoundary } from '../frame/ErrorBoundary';
import { BindingDetail } from '../frame/lazyViews';
import { useShortcut } from '../keyboard/shortcuts';
import { IconButton } from '../kit/Button';
import { EmptyState, Loading } from '../kit/Notice';
import { stepRow, useOpenDetail } from '../list/place';
import { navigate, useRoute } from '../route/navigation';
import './DetailPanel.css';

function Content({ view, detail }: { view: SubjectView; detail: RowDetail }): ReactNode {
  if (view.kind === 'alerts') {
    return detail.kind === 'alerts' && <BindingDetail view={view} detail={detail} />;
  }
  return detail.kind !== 'alerts' && <FindingDetail view={view} detail={detail} />;
}

function close(): void {
  const row = document.querySelector<HTMLElement>('.rows [aria-current]');
  navigate({ row: null });
  // A covered list takes the focus only once the panel is gone.
  requestAnimationFrame(() => row?.focus({ preventScroll: true }));
}

/** `covering` is set where the window is too narrow for the list beside it. */
export function DetailPanel(props: { view: SubjectView; covering: boolean }): ReactNode {
  const { view, covering } = props;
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
    <aside ref={panel} className="detail-panel" aria-label="Detail" tabIndex={-1}>
      <div className="detail-bar">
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
      <div className="detail-body stack loose">
        {detail === null && (
          <EmptyState icon={SearchX} title="This row is gone">
            The latest scan of this subject does not have it.
          </EmptyState>
        )}
        <ErrorBoundary resetKey={rowId}>
          <Suspense fallback={<Loading />}>
            {detail && <Content view={view} detail={detail} />}
          </Suspense>
        </ErrorBoundary>
      </div>
    </aside>
  );
}
