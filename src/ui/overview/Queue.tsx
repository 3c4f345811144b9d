import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_ROWS } from '../../engine/protocol/query';
import type { QueueItem } from '../../engine/protocol/views/summary';
import { VerdictBadge } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { OVERVIEW, subjectRoute, type Route } from '../route/route';
import { LinkList } from '../list/LinkList';
import { Line } from './Line';
import styles from './Queue.module.css';

function routeOf({ subject, query, rowId }: QueueItem): Route {
  return subject ? subjectRoute(subject.id, { query: query ?? ALL_ROWS, row: rowId }) : OVERVIEW;
}

function cells({ tone, badge, action, reason, subject }: QueueItem): ReactNode {
  const mark = <VerdictBadge tone={tone}>{badge}</VerdictBadge>;
  return <Line badge={mark} title={action} detail={reason} subject={subject} />;
}

export function Queue({ items }: { items: readonly QueueItem[] }): ReactNode {
  if (items.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="Nothing is waiting">
        No subject needs action. Drop the next scan to see what has changed.
      </EmptyState>
    );
  }
  return (
    <LinkList
      label="Queue, most urgent first"
      layout={styles.queueLine}
      items={items}
      routeOf={routeOf}
      cells={cells}
      partsOf={({ parts }) => parts}
    />
  );
}
