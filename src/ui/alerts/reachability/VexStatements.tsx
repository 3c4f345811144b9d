import type { ReactNode } from 'react';
import { counted, formatCount } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { Text } from '../../kit/Text';

export function VexStatements({ view: { vex } }: { view: AlertsView }): ReactNode {
  const { applied, unused, unusedCount } = vex;
  const part =
    unused.length < unusedCount
      ? `. These are the first ${formatCount(unused.length)} of ${formatCount(unusedCount)}; the JSON export has all`
      : '';
  return (
    <Section
      level={2}
      title={
        unused.length > 0 ? 'Statements that changed nothing' : 'No statement went unused here'
      }
      hint={`${counted(applied, 'statement')} set reachability here${part}`}
    >
      {unused.length > 0 && (
        <Table
          label="Unused VEX statements"
          rows={unused}
          columns={[
            {
              header: 'Statement',
              cell: ({ vulnId, status, source }) => (
                <span className="stack tight anywhere">
                  <Text>{vulnId}</Text>{' '}
                  <Text className="muted small">{`${status} · ${source}`}</Text>
                </span>
              ),
            },
            { header: 'Why', cell: ({ why }) => why, className: 'anywhere' },
          ]}
        />
      )}
    </Section>
  );
}
