import {
  CircleCheck,
  CircleQuestionMark,
  CornerDownRight,
  FlaskConical,
  Waypoints,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { BASIS_LABELS, BUCKET_LABELS, SIGNAL_LABELS } from '../../../engine/protocol/alerts';
import type { BindingRow } from '../../../engine/protocol/views/rows';
import type { AlertsView } from '../../../engine/protocol/views/subject';
import { BucketBadge, VerdictBadge } from '../../kit/Badge';
import { EmptyState } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import { RowList, type ListAction } from '../../list/RowList';
import { RowTags } from '../../subject/RowTags';
import { openWhatIf, setRecording, setSelected } from '../parts/desk';
import { contextName, formatPercentile, reachLabel } from '../parts/words';
import './VerdictList.css';

const ACTIONS: readonly ListAction[] = [
  { label: 'Record reachability', icon: Waypoints, run: setRecording },
  { label: 'Try changes', icon: FlaskConical, run: openWhatIf },
];

function AlertCell({ row }: { row: BindingRow }): ReactNode {
  const { leadsAlert, packageName, vulnId, context, whatIf, rationale } = row;
  const name = packageName || vulnId;
  return (
    <span className={leadsAlert ? 'verdict-alert' : 'verdict-alert follows'}>
      {!leadsAlert && <CornerDownRight className="muted" />}
      <span className="row-line">
        <Text className="row-title truncate">{name}</Text>
        {name !== vulnId && <Text className="verdict-id muted small truncate">{vulnId}</Text>}
        <RowTags row={row} />
        {leadsAlert && row.title && (
          <Text className="verdict-title muted small truncate">{row.title}</Text>
        )}
      </span>
      <span className="row-line muted small">
        {context && <Text className="verdict-inline-context truncate">{context}</Text>}
        {whatIf && whatIf.from !== row.bucket ? (
          <Text className="verdict-reason what-if-ink truncate">{whatIf.reason}</Text>
        ) : (
          <Text className="verdict-reason truncate">{rationale}</Text>
        )}
      </span>
    </span>
  );
}

// The subject's view and its rows arrive one after the other; only the second changes a row.
const Cells = memo(function Cells({ row }: { row: BindingRow }): ReactNode {
  const { bucket, whatIf, context, signal, percentile, reachable, basis, inherent, residual } = row;
  return (
    <>
      <span className="verdict-cell">
        <BucketBadge bucket={bucket} />{' '}
        {whatIf && whatIf.from !== bucket && (
          <span className="moved-from what-if-ink small">from {BUCKET_LABELS[whatIf.from]} </span>
        )}
      </span>
      <AlertCell row={row} />
      <Text className={`verdict-context truncate ${context ? '' : 'muted'}`}>
        {contextName(context)}
      </Text>
      <span className="verdict-cell verdict-threat">
        <span className={signal === 'none' ? 'muted' : undefined}>{SIGNAL_LABELS[signal]}</span>{' '}
        {percentile !== null && (
          <span className="muted small">Percentile {formatPercentile(percentile)}</span>
        )}
      </span>
      <span className="verdict-cell verdict-reach">
        <span className={reachable === null ? 'muted' : undefined}>
          {basis === null ? 'Not stated' : reachLabel(reachable)}
        </span>{' '}
        {basis !== null && reachable !== null && (
          <Text className="muted small truncate">{BASIS_LABELS[basis]}</Text>
        )}
      </span>
      <span className="verdict-risk numeric">
        {residual !== null && (
          <>
            <span className="visually-hidden">Risk </span>
            <span className="muted">{inherent} → </span>
            {residual}
          </>
        )}
      </span>
    </>
  );
});

export function VerdictList({ view }: { view: AlertsView }): ReactNode {
  return (
    <RowList
      subjectId={view.card.id}
      shape={view.list}
      noun="verdict"
      layout="verdict-columns"
      header={
        <>
          {view.whatIf ? <VerdictBadge tone="accent">What-if</VerdictBadge> : <span>Verdict</span>}
          <span>Alert</span>
          <span className="verdict-context">Context</span>
          <span className="verdict-threat">Threat</span>
          <span className="verdict-reach">Reachability</span>
          <span
            className="verdict-risk numeric"
            title="Inherent to residual, out of 100; lower is better"
          >
            NIST risk
          </span>
        </>
      }
      cells={(row) => row.kind === 'binding' && <Cells row={row} />}
      actions={view.editable ? ACTIONS : []}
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
