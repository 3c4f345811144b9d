import type { ReactNode } from 'react';
import { counted } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { Text } from '../../kit/Text';

export function VexStatements({ view: { vex } }: { view: AlertsView }): ReactNode {
  const { applied, unused } = vex;
  return (
    <Section
      level={2}
      title={unused.length > 0 ? 'Statements that changed nothing' : 'Every statement was used'}
      hint={`${counted(applied, 'statement')} set reachability here`}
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
            { header: 'Why', cell: ({ why }) => <Text className="anywhere">{why}</Text> },
          ]}
        />
      )}
    </Section>
  );
}
