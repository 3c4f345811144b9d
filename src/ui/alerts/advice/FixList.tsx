import { PackageCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Fix } from '../../../engine/protocol/views/advice';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { useAnswer } from '../../client/queries';
import { EmptyState, Loading } from '../../kit/Notice';
import { ShowMore } from '../../kit/ShowMore';
import { Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { BucketBadges } from '../parts/Buckets';
import { toRows } from '../parts/desk';
import linkListStyles from '../../list/LinkList.module.css';
import styles from './advice.module.css';

const STEP = 50;

function FixLine({ fix }: { fix: Fix }): ReactNode {
  const { action, installed, ecosystem, upgrade, clears, left, because, query } = fix;
  const origin = [ecosystem, installed.length > 0 && `now ${installed.join(', ')}`, because];
  return (
    <Link className={styles.fixLine} to={toRows(query)}>
      <span className={styles.fixText}>
        <Text className="row-title anywhere">{action}</Text>{' '}
        {left !== '' && <Text className="small anywhere">{`Does not clear ${left}. `}</Text>}
        <Text className="muted small truncate">{origin.filter(Boolean).join(' · ')}</Text>
      </span>{' '}
      <span className="cluster">
        <span className="muted small">
          {upgrade === null ? 'No fixed version named' : 'Clears'}
        </span>{' '}
        <BucketBadges buckets={clears} />
      </span>
    </Link>
  );
}

export function FixList({ view }: { view: AlertsView }): ReactNode {
  const [limit, setLimit] = useState(STEP);
  const page = useAnswer('fixes', view.card.id, 0, limit);
  if (page === undefined) return <Loading />;
  if (page.total === 0) {
    return (
      <EmptyState icon={PackageCheck} title="No upgrade is due">
        Every verdict is deferred or dismissed.
      </EmptyState>
    );
  }
  return (
    <div className={linkListStyles.linkList} data-part="link-list">
      <ol aria-label="Fixes">
        {page.fixes.map((fix, index) => (
          <li key={index}>
            <FixLine fix={fix} />
          </li>
        ))}
      </ol>
      <ShowMore left={page.total - page.fixes.length} onClick={() => setLimit(limit + 2 * STEP)} />
    </div>
  );
}
