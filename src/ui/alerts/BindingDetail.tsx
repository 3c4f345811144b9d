import type { ReactNode } from 'react';
import type { BindingDetail as Detail } from '../../engine/workspace/views/rows';
import type { AlertsView } from '../../engine/workspace/views/subject';
import { Text } from '../kit/Text';
import { DecideButton, DecisionNote } from '../subject/DecisionNote';

export function BindingDetail({ view, detail }: { view: AlertsView; detail: Detail }): ReactNode {
  return (
    <div className="stack">
      <h2 className="detail-title">
        <Text>{detail.row.vulnId}</Text>
      </h2>
      <DecideButton subjectId={view.card.id} row={detail.row} />
      <DecisionNote decision={detail.row.decision} />
    </div>
  );
}
