import type { ReactNode } from 'react';
import { rowsWhere, type Selection } from '../../../engine/protocol/query';
import { counted, joinWithAnd } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { runCommand } from '../../client/changes';
import { Button, ButtonLink } from '../../kit/Button';
import { Notice } from '../../kit/Notice';
import { keepFocusNear, toRows } from '../parts/desk';

export function undoAgentRecords(target: { subjectId: string; selection: Selection }): void {
  const { subjectId, selection } = target;
  void runCommand({ type: 'undoAgentRecords', subjectId, selection });
}

export function agentsOf({ list }: AlertsView): readonly { value: string; count: number }[] {
  return list.facets.find(({ key }) => key === 'agent')?.options ?? [];
}

export function AgentRecords({ view }: { view: AlertsView }): ReactNode {
  const agents = agentsOf(view);
  if (agents.length === 0) return null;
  const models = agents.map(({ value }) => value);
  const query = rowsWhere({ agent: models });
  const total = agents.reduce((all, { count }) => all + count, 0);
  return (
    <Notice
      title={`An agent recorded the reachability of ${counted(total, 'verdict')}.`}
      actions={
        <>
          <ButtonLink to={toRows(query)}>Review them</ButtonLink>
          <Button
            onClick={({ currentTarget }) => {
              keepFocusNear(currentTarget);
              undoAgentRecords({ subjectId: view.card.id, selection: { kind: 'query', query } });
            }}
          >
            Undo all
          </Button>
        </>
      }
    >{`By ${joinWithAnd(models)}.`}</Notice>
  );
}
