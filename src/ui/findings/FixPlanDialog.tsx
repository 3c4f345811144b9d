import type { ReactNode } from 'react';
import { counted, formatCount } from '../../engine/protocol/text';
import { useAnswer } from '../client/queries';
import { SeverityBadge } from '../kit/Badge';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Loading, Notice } from '../kit/Notice';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { formatPoints } from '../kit/words';
import { GateTable } from '../subject/Gates';
import { tickFixed } from './FindingList';
import type { FindingsView } from './view';

const TONES = { already: 'ok', possible: 'accent', impossible: 'caution' } as const;

export function FixPlanDialog(props: { view: FindingsView; onClose: () => void }): ReactNode {
  const { view, onClose } = props;
  const subjectId = view.card.id;
  const plan = useAnswer('fixPlan', subjectId);
  const ids = plan?.rowIds ?? [];
  const unlisted = ids.length - (plan?.rows.length ?? 0);

  function tick(): void {
    onClose();
    tickFixed({ subjectId, selection: { kind: 'rows', ids }, count: ids.length }, true);
  }

  return (
    <Dialog
      title="Shortest way to pass"
      size="medium"
      onClose={onClose}
      footer={
        ids.length > 0 && (
          <>
            <span className="grow muted small">A what-if: the recorded result stays as it is.</span>
            <Button variant="primary" onClick={tick}>
              Tick {counted(ids.length, 'finding')} as fixed
            </Button>
          </>
        )
      }
    >
      {plan ? (
        <Notice
          tone={
            plan.status === 'already' && view.card.tone !== 'ok' ? 'neutral' : TONES[plan.status]
          }
          title={`Goal: ${plan.goal}.`}
        >
          {plan.explanation}
        </Notice>
      ) : (
        <Loading />
      )}
      {plan && plan.gates.length > 0 && <GateTable gates={plan.gates} />}
      {plan && plan.rows.length > 0 && (
        <Table
          label="Findings to fix"
          rows={plan.rows}
          columns={[
            {
              header: 'Finding',
              cell: ({ title, place }) => (
                <div className="stack tight">
                  <Text>{title}</Text>
                  <Text className="mono muted">{place}</Text>
                </div>
              ),
            },
            { header: 'Severity', cell: ({ severity }) => <SeverityBadge severity={severity} /> },
            { header: 'Points', numeric: true, cell: ({ points }) => formatPoints(points) },
          ]}
        />
      )}
      {unlisted > 0 && <p className="muted">And {formatCount(unlisted)} more.</p>}
    </Dialog>
  );
}
