import type { ReactNode } from 'react';
import { useAnswer } from '../client/queries';
import { Tag } from '../kit/Badge';
import { Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { signatureOf } from './records';

/** Who recorded what on a row, where that says more than the row's one decision does. */
export function RowHistory(props: {
  subjectId: string;
  rowId: string;
  isDecided: boolean;
}): ReactNode {
  const { subjectId, rowId, isDecided } = props;
  const records = useAnswer('history', subjectId, rowId);
  if (!records || records.length <= Number(isDecided)) return null;
  const isDisputed = records.some(({ status }) => status === 'rival');
  return (
    <Section title="History" hint={isDisputed && 'Record it again to settle the conflict.'}>
      <ol className="stack">
        {records.map((record) => (
          <li key={record.key}>
            <div className="cluster">
              {record.status === 'standing' ? <strong>{record.says}</strong> : record.says}
              {record.status === 'rival' && <Tag tone="danger">In conflict</Tag>}
              {record.status === 'replaced' && <Tag>Replaced</Tag>}
              <span className="muted small">{signatureOf(record)}</span>
            </div>
            <Text className="muted anywhere">{record.reason}</Text>
          </li>
        ))}
      </ol>
    </Section>
  );
}
