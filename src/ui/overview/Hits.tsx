import { SearchX } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { ALL_ROWS } from '../../engine/protocol/query';
import { counted, formatCount } from '../../engine/protocol/text';
import type { SearchHit, SearchResult } from '../../engine/protocol/views/search';
import { useAnswer } from '../client/queries';
import { Tag, VerdictBadge } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { LinkList } from '../list/LinkList';
import { subjectRoute, type Route } from '../route/route';
import { Line } from './Line';
import styles from './Queue.module.css';

function routeOf({ subject, tab = '', query = ALL_ROWS, rowId }: SearchHit): Route {
  return subjectRoute(subject.id, { tab, query, row: rowId ?? null });
}

function cells({ tone, badge, ...line }: SearchHit): ReactNode {
  const mark = tone ? <VerdictBadge tone={tone}>{badge}</VerdictBadge> : <Tag>{badge}</Tag>;
  return <Line {...line} badge={mark} />;
}

// The last result stays while the next is on its way, and is not drawn again for that.
const Result = memo(function Result({ result }: { result: SearchResult }): ReactNode {
  const { total, subjects, hits } = result;
  const cut = total > hits.length ? ` These are the ${formatCount(hits.length)} most urgent.` : '';
  return (
    <div>
      <p className={total === 0 ? 'visually-hidden' : styles.hitCount} role="status">
        {counted(total, 'match', 'matches')} in {counted(subjects, 'subject')}.{cut}
      </p>
      {total === 0 ? (
        <EmptyState icon={SearchX} title="Nothing matches">
          Try a package, advisory, host, tool or rule. A scanner’s report lists only the packages
          that have alerts, so a project may still use this one.
        </EmptyState>
      ) : (
        <LinkList
          label="Matches, most urgent first"
          layout={styles.queueLine}
          items={hits}
          routeOf={routeOf}
          cells={cells}
        />
      )}
    </div>
  );
});

export function Hits({ words }: { words: string }): ReactNode {
  const result = useAnswer('search', words);
  return result && <Result result={result} />;
}
