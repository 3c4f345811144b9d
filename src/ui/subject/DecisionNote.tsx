import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { DECISION_LABELS } from '../../engine/protocol/decisions';
import type { DecisionView, Row } from '../../engine/protocol/views/rows';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { plainText, Text } from '../kit/Text';
import { rowTarget } from '../list/ticks';
import { openDialog } from '../state/dialogs';

const AUTHORS: Readonly<Record<DecisionView['by'], string>> = {
  analyst: '',
  baseline: ' by a baseline file',
  report: ' in the report itself',
};

export function DecideButton({ subjectId, row }: { subjectId: string; row: Row }): ReactNode {
  const target = rowTarget(subjectId, row.id);
  return (
    <Button
      icon={Gavel}
      onClick={() => openDialog({ name: 'decision', target, current: row.decision })}
    >
      {row.decision?.by === 'analyst' ? 'Change decision' : 'Decide'}
    </Button>
  );
}

export function DecisionNote({ decision }: { decision: DecisionView | null }): ReactNode {
  if (decision === null) return null;
  const { status, by, author, date, expires, reason, reopened } = decision;
  const ruling = [
    DECISION_LABELS[status] + AUTHORS[by],
    author && `, recorded by ${plainText(author)}`,
    date && ` on ${formatDay(date)}`,
    expires && `, until ${formatDay(expires)}`,
    '.',
  ].join('');
  if (reopened === null) {
    return <Notice title={ruling}>{reason}</Notice>;
  }
  return (
    <Notice tone="danger" title="Reopened.">
      <Text>{reopened}</Text>
      <p className="muted">
        {ruling} <Text>{reason}</Text>
      </p>
    </Notice>
  );
}
