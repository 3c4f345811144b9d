import { clsx } from 'clsx';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_ROWS } from '../../engine/protocol/query';
import type { QueueItem } from '../../engine/protocol/views/summary';
import { VerdictBadge } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { Text } from '../kit/Text';
import { OVERVIEW, subjectRoute, type Route } from '../route/route';
import { KINDS } from '../kinds/table';
import { LinkList } from '../list/LinkList';
import linkListStyles from '../list/LinkList.module.css';
import styles from './Queue.module.css';

function routeOf({ subject, query, rowId }: QueueItem): Route {
  return subject ? subjectRoute(subject.id, { query: query ?? ALL_ROWS, row: rowId }) : OVERVIEW;
}

function Cells({ item: { tone, badge, action, reason, subject } }: { item: QueueItem }): ReactNode {
  const Icon = subject && KINDS[subject.kind].icon;
  return (
    <>
      <VerdictBadge tone={tone}>{badge}</VerdictBadge>
      <span className={linkListStyles.lineText} data-part="line-text">
        <Text className={linkListStyles.lineTitle}>{action}</Text>{' '}
        <Text className="muted small">{reason}</Text>
      </span>
      <span className={clsx(styles.queueSubject, 'muted small')}>
        {Icon && <Icon />}
        <Text className="truncate">{subject?.name ?? ''}</Text>
      </span>
    </>
  );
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
      cells={(item) => <Cells item={item} />}
    />
  );
}
