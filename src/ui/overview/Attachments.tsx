import type { ReactNode } from 'react';
import type { WorkspaceSummary } from '../../engine/workspace/session';
import { runCommand } from '../client/changes';
import { Button } from '../kit/Button';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';

const EFFECTS = {
  vex: 'VEX: sets the reachability of the alerts that it names',
  baseline: 'Baseline: dismisses the skill findings that it matches',
  lock: 'Lock file: approves or rejects the versions that it lists',
} as const;

export function Attachments({ attachments }: Pick<WorkspaceSummary, 'attachments'>): ReactNode {
  return (
    <Table
      label="VEX and baselines"
      rows={attachments}
      columns={[
        { header: 'File', cell: ({ source }) => <Text className="anywhere">{source}</Text> },
        { header: 'Effect', cell: ({ kind }) => <span className="muted">{EFFECTS[kind]}</span> },
        {
          header: 'Action',
          numeric: true,
          cell: (attachment) => (
            <Button onClick={() => void runCommand({ type: 'removeAttachment', ...attachment })}>
              Remove
            </Button>
          ),
        },
      ]}
    />
  );
}
