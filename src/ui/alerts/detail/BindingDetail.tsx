import { clsx } from 'clsx';
import { FlaskConical, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUCKET_LABELS } from '../../../engine/protocol/alerts';
import type { BindingRow } from '../../../engine/protocol/views/rows';
import type {
  AlertsView,
  BindingDetail as Detail,
} from '../../../engine/subjects/alerts/bindings/views';
import { BucketBadge } from '../../kit/Badge';
import { Button } from '../../kit/Button';
import { Notice } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import { rowTarget } from '../../list/ticks';
import { DecideButton, DecisionNote } from '../../subject/DecisionNote';
import { RowTags } from '../../subject/RowTags';
import { openWhatIf, setRecording } from '../parts/desk';
import { Advisory } from './Advisory';
import { Evidence } from './Evidence';
import { Placement } from './Placement';
import { Factors, Risk } from './Reasons';
import { OpenQuestions, SingleChanges } from './WaysForward';
import type { DetailProps } from '../../subject/kind';
import detailPanelStyles from '../../subject/DetailPanel.module.css';
import styles from './detail.module.css';

function WhatIfNote({ row: { whatIf, bucket } }: { row: BindingRow }): ReactNode {
  if (whatIf === null) return <Notice tone="accent">The what-if leaves this verdict alone.</Notice>;
  const to = BUCKET_LABELS[bucket];
  const move =
    whatIf.from === bucket ? `still ${to}` : `from ${BUCKET_LABELS[whatIf.from]} to ${to}`;
  return (
    <Notice tone="accent" title={`What-if: ${move}.`}>
      <Text>{whatIf.reason}</Text>.
    </Notice>
  );
}

function BindingDetail({ view, detail }: { view: AlertsView; detail: Detail }): ReactNode {
  const { row, verdict } = detail;
  const subjectId = view.card.id;
  return (
    <>
      <div className="stack">
        <div className="cluster">
          <BucketBadge bucket={row.bucket} />
          {row.context && <Text className="muted small truncate">{`in ${row.context}`}</Text>}
          <RowTags row={row} />
        </div>
        <div>
          <h2 className={clsx(detailPanelStyles.detailTitle, 'anywhere')}>
            <Text>{row.vulnId + (row.packageName && ` in ${row.packageName}`)}</Text>
          </h2>
          {row.title && <Text className={clsx(styles.advisoryTitle, 'muted')}>{row.title}</Text>}
        </div>
        <Text className="prose">{verdict.rationale}</Text>
        <div className="cluster">
          <DecideButton subjectId={subjectId} row={row} />
          {view.editable && (
            <>
              <Button icon={Waypoints} onClick={() => setRecording(rowTarget(subjectId, row.id))}>
                Record reachability
              </Button>
              <Button icon={FlaskConical} onClick={openWhatIf}>
                Try a what-if
              </Button>
            </>
          )}
        </div>
        {view.whatIf && <WhatIfNote row={row} />}
        <DecisionNote decision={row.decision} />
      </div>
      <OpenQuestions subjectId={subjectId} detail={detail} />
      <Factors detail={detail} />
      <SingleChanges subjectId={subjectId} detail={detail} />
      <Risk assessment={verdict.risk_assessment} />
      <Evidence detail={detail} />
      <Placement detail={detail} />
      <Advisory detail={detail} />
    </>
  );
}

export function AlertsDetail({ view, detail }: DetailProps<AlertsView>): ReactNode {
  return detail.kind === 'alerts' && <BindingDetail view={view} detail={detail} />;
}
