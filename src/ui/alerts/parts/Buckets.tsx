import type { ReactNode } from 'react';
import { BUCKET_LABELS, BUCKETS, type BucketCounts } from '../../../engine/protocol/alerts';
import { formatCount } from '../../../engine/protocol/text';
import { VerdictBadge } from '../../kit/Badge';
import { BUCKET_TONES } from '../../kit/tones';
import styles from './Buckets.module.css';

export function totalOf(buckets: BucketCounts): number {
  return BUCKETS.reduce((total, bucket) => total + buckets[bucket], 0);
}

/** For counts that are written beside it. A full-length bar stands for `outOf` verdicts. */
export function BucketBar(props: { buckets: BucketCounts; outOf?: number }): ReactNode {
  const { buckets, outOf } = props;
  const share = outOf ? totalOf(buckets) / outOf : 1;
  return (
    <span className={styles.bucketBar} style={{ width: `${share * 100}%` }} aria-hidden>
      {BUCKETS.filter((bucket) => buckets[bucket] > 0).map((bucket) => (
        <span key={bucket} data-tone={BUCKET_TONES[bucket]} style={{ flexGrow: buckets[bucket] }} />
      ))}
    </span>
  );
}

/** A badge for each bucket that has any verdicts. */
export function BucketBadges({ buckets }: { buckets: BucketCounts }): ReactNode {
  return (
    <span className={styles.bucketBadges}>
      {BUCKETS.filter((bucket) => buckets[bucket] > 0).map((bucket) => (
        <VerdictBadge key={bucket} tone={BUCKET_TONES[bucket]}>
          {formatCount(buckets[bucket])} {BUCKET_LABELS[bucket]}
        </VerdictBadge>
      ))}
    </span>
  );
}
