import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QueueItem } from '../../engine/protocol/views/summary';
import { KINDS } from '../kinds/table';
import { Text } from '../kit/Text';
import linkListStyles from '../list/LinkList.module.css';
import styles from './Queue.module.css';

interface LineProps {
  readonly badge: ReactNode;
  readonly title: string;
  readonly detail: string;
  /** Null for a line that unfolds into several subjects. */
  readonly subject: QueueItem['subject'];
}

/** The cells of a line in the queue or among the hits of a search. */
export function Line({ badge, title, detail, subject }: LineProps): ReactNode {
  const Icon = subject ? KINDS[subject.kind].icon : ChevronRight;
  return (
    <>
      {badge}
      <span className={linkListStyles.lineText} data-part="line-text">
        <Text className={linkListStyles.lineTitle}>{title}</Text>{' '}
        <Text className="muted small">{detail}</Text>
      </span>
      <span className={clsx(styles.queueSubject, 'muted small')}>
        <Icon />
        <Text className="truncate">{subject?.name ?? 'By project'}</Text>
      </span>
    </>
  );
}
