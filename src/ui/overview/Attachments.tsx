import type { ReactNode } from 'react';
import type { WorkspaceSummary } from '../../engine/workspace/session';
import { runCommand } from '../client/changes';
import { Button } from '../kit/Button';
import { Table } from '../kit/Table';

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
        { header: 'File', cell: ({ source }) => source, className: 'anywhere' },
        { header: 'Effect', cell: ({ kind }) => EFFECTS[kind], className: 'muted' },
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
