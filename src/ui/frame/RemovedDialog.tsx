import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import type { PageSummary } from '../../worker/api';
import { runCommand } from '../client/changes';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { closeDialog } from '../state/dialogs';

export function RemovedDialog({ removed }: Pick<PageSummary, 'removed'>): ReactNode {
  function run(type: 'restoreSubjects' | 'deleteRemoved', keys: readonly string[]): void {
    if (keys.length === removed.length) closeDialog();
    void runCommand({ type, keys });
  }
  const everyKey = removed.map(({ key }) => key);
  return (
    <Dialog
      title="Removed subjects"
      size="medium"
      onClose={closeDialog}
      footer={
        <>
          <Button variant="ghost" onClick={() => run('deleteRemoved', everyKey)}>
            {removed.length > 1 ? 'Delete all for good' : 'Delete for good'}
          </Button>
          <span className="grow" />
          <Button onClick={closeDialog}>Close</Button>
        </>
      }
    >
      <p className="muted">
        This browser keeps them, with their decisions, for at least 30 days. They are in no export
        or share.
      </p>
      <Table
        label="Removed subjects"
        rows={removed}
        columns={[
          {
            header: 'Subject',
            cell: ({ name, source }) => (
              <>
                <Text className="anywhere">{name}</Text>{' '}
                <Text className="muted small anywhere">{source}</Text>
              </>
            ),
          },
          { header: 'Removed', cell: ({ removedOn }) => formatDay(removedOn) },
          {
            header: 'Action',
            numeric: true,
            cell: ({ key }) => (
              <Button onClick={() => run('restoreSubjects', [key])}>Restore</Button>
            ),
          },
        ]}
      />
    </Dialog>
  );
}
