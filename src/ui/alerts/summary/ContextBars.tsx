import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { BUCKET_LABELS, BUCKETS } from '../../../engine/protocol/alerts';
import { formatCount } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { ToneIcon } from '../../kit/Badge';
import { Text } from '../../kit/Text';
import { BUCKET_TONES } from '../../kit/tones';
import { Link } from '../../route/Link';
import { BucketBar, totalOf } from '../parts/Buckets';
import { toRows } from '../parts/desk';
import { contextName } from '../parts/words';
import tableStyles from '../../kit/Table.module.css';
import styles from './Summary.module.css';

/** A bar for each context, inside the table of the same numbers. */
export function ContextBars({ contexts }: Pick<AlertsView, 'contexts'>): ReactNode {
  const largest = contexts.reduce((most, { buckets }) => Math.max(most, totalOf(buckets)), 0);
  return (
    <table
      className={clsx(tableStyles.table, styles.contextBars)}
      data-part="table"
      aria-label="Verdicts per context"
    >
      <thead>
        <tr>
          <th scope="col">Context</th>
          {BUCKETS.map((bucket) => (
            <th key={bucket} scope="col" className="numeric" title={BUCKET_LABELS[bucket]}>
              <ToneIcon tone={BUCKET_TONES[bucket]} />
              <span className="visually-hidden">{BUCKET_LABELS[bucket]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {contexts.map(({ id, buckets, query }) => (
          <tr key={id}>
            <th scope="row">
              <Link to={toRows(query)}>
                <Text className="truncate">{contextName(id)}</Text>
                <BucketBar buckets={buckets} outOf={largest} />
              </Link>
            </th>
            {BUCKETS.map((bucket) => (
              <td key={bucket} className={buckets[bucket] > 0 ? 'numeric' : 'numeric muted'}>
                {formatCount(buckets[bucket])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
