import { clsx } from 'clsx';
import {
  CircleCheck,
  CircleQuestionMark,
  CornerDownRight,
  FlaskConical,
  Undo2,
  Waypoints,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { BASIS_LABELS, BUCKET_LABELS, SIGNAL_LABELS } from '../../../engine/protocol/alerts';
import type { BindingRow } from '../../../engine/protocol/views/rows';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { BucketBadge, VerdictBadge } from '../../kit/Badge';
import { EmptyState } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import { RowList, type ListAction } from '../../list/RowList';
import { RowTags } from '../../subject/RowTags';
import { openWhatIf, setRecording, setSelected } from '../parts/desk';
import { contextName, formatPercentile, reachLabel } from '../parts/words';
import rowListStyles from '../../list/RowList.module.css';
import styles from './VerdictList.module.css';
import { PROJECT_STATUS_LABELS } from '../../../engine/protocol/project';
import { agentsOf, undoAgentRecords } from '../reachability/AgentRecords';

const ACTIONS: readonly ListAction[] = [
  { label: 'Record reachability', icon: Waypoints, run: setRecording },
  { label: 'Try a what-if', icon: FlaskConical, run: openWhatIf },
];

const WITH_AGENT = [
  ...ACTIONS,
  { label: 'Undo the agent’s records', icon: Undo2, run: undoAgentRecords },
];

function AlertName({ row }: { row: BindingRow }): ReactNode {
  const { leadsAlert, packageName, vulnId } = row;
  const name = packageName || vulnId;
  return (
    <span
      className={clsx(rowListStyles.rowLine, styles.verdictAlert, !leadsAlert && styles.follows)}
    >
      {!leadsAlert && <CornerDownRight className="muted" />}
      <Text data-part="row-title" className="row-title truncate">
        {name}
      </Text>
      <RowTags row={row} />
      {name !== vulnId && (
        <Text className={clsx(styles.verdictId, 'muted small truncate')}>{vulnId}</Text>
      )}
      {leadsAlert && row.title && (
        <Text className={clsx(styles.verdictTitle, 'muted small truncate')}>{row.title}</Text>
      )}
    </span>
  );
}

function Reason({ row }: { row: BindingRow }): ReactNode {
  const { bucket, context, whatIf, rationale, project, agent } = row;
  return (
    <span className={clsx(rowListStyles.rowLine, styles.verdictReason, 'muted small')}>
      {context && <Text className={clsx(styles.verdictInlineContext, 'truncate')}>{context}</Text>}
      {whatIf && whatIf.from !== bucket ? (
        <Text className={clsx(styles.whatIfInk, 'truncate')}>{whatIf.reason}</Text>
      ) : (
        <Text className="truncate" data-part="row-reason">
          {agent ? `Agent: ${agent.note}` : (project?.reason ?? rationale)}
        </Text>
      )}
    </span>
  );
}

// The subject's view and its rows arrive one after the other; only the second changes a row.
const Cells = memo(function Cells({ row }: { row: BindingRow }): ReactNode {
  const { bucket, whatIf, context, signal, percentile, reachable, basis, inherent, residual } = row;
  const grounds = row.project
    ? PROJECT_STATUS_LABELS[row.project.status]
    : basis !== null && reachable !== null && BASIS_LABELS[basis];
  return (
    <>
      <span className={styles.verdictBucket}>
        <BucketBadge bucket={bucket} />{' '}
        {whatIf && whatIf.from !== bucket && (
          <span className={clsx(styles.whatIfInk, 'small')}>
            from {BUCKET_LABELS[whatIf.from]}{' '}
          </span>
        )}
      </span>
      <AlertName row={row} />
      <Text
        className={clsx(styles.verdictContext, 'truncate', !context && 'muted')}
        data-part="verdict-context"
      >
        {contextName(context)}
      </Text>
      <span className={clsx(styles.verdictThreat, 'truncate')}>
        <span className={signal === 'none' ? 'muted' : undefined}>{SIGNAL_LABELS[signal]}</span>{' '}
        {percentile !== null && signal !== 'ransomware' && (
          <span className="muted small" title="EPSS percentile">
            <span className="visually-hidden">Percentile </span>
            {formatPercentile(percentile)}
          </span>
        )}
      </span>
      <span className={clsx(styles.verdictReach, 'truncate', reachable === null && 'muted')}>
        {basis === null ? 'Not stated' : reachLabel(reachable)}
      </span>
      <span className={clsx(styles.verdictRisk, 'numeric')}>
        {residual !== null && (
          <>
            <span className="visually-hidden">Risk </span>
            {inherent !== residual && <span className="muted">{inherent} → </span>}
            {residual}
          </>
        )}
      </span>
      <Reason row={row} />
      {grounds && (
        <Text className={clsx(styles.verdictGrounds, 'muted small truncate')}>{grounds}</Text>
      )}
    </>
  );
});

export function VerdictList({ view }: { view: AlertsView }): ReactNode {
  return (
    <RowList
      subjectId={view.card.id}
      shape={view.list}
      noun="verdict"
      layout={styles.verdictColumns}
      header={
        <>
          {view.whatIf ? <VerdictBadge tone="accent">What-if</VerdictBadge> : <span>Verdict</span>}
          <span>Alert</span>
          <span className={styles.verdictContext}>Context</span>
          <span className={styles.verdictThreat}>Threat</span>
          <span className={styles.verdictReach}>Reachability</span>
          <span
            className={clsx(styles.verdictRisk, 'numeric')}
            title="Inherent to residual, out of 100; lower is better"
          >
            NIST risk
          </span>
        </>
      }
      cells={(row) => row.kind === 'binding' && <Cells row={row} />}
      actions={view.editable ? (agentsOf(view).length > 0 ? WITH_AGENT : ACTIONS) : []}
      onSelection={setSelected}
      empty={
        view.card.tone === 'ok' ? (
          <EmptyState icon={CircleCheck} title="No open alerts">
            The report lists nothing to triage.
          </EmptyState>
        ) : (
          <EmptyState icon={CircleQuestionMark} title="No alerts are listed">
            That is not a clean result: the verdict above says why.
          </EmptyState>
        )
      }
    />
  );
}
