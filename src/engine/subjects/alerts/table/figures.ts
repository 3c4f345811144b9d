import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type Bucket, bucketRank, BUCKETS, type BucketCounts } from '../../../protocol/alerts';
import type { Table } from './table';
import { judgementAt, numberEachRow } from './cohorts';

export const ranksOf = remember((table: Table) =>
  numberEachRow(table, ({ judgement }) => judgement.rank),
);

export function noBuckets(): BucketCounts {
  return { FIX_TODAY: 0, REVIEW: 0, SCHEDULE: 0, DEFER: 0 };
}

/** Without `rows`, all of them. */
export function countBuckets(table: Table, rows?: readonly number[]): BucketCounts {
  const counts = noBuckets();
  if (rows) for (const row of rows) counts[judgementAt(table, row).bucket]++;
  else
    table.cohorts.forEach(
      ({ judgement }, index) => (counts[judgement.bucket] += at(table.sizes, index)),
    );
  return counts;
}

/** Alerts that are DEFER in every context. */
export const countDeferred = remember((table: Table): number => {
  const ranks = ranksOf(table);
  const { alertOf, alerts } = table.layout;
  const deferRank = bucketRank('DEFER');
  let actionable = 0;
  let lastCounted: number | undefined = -1;
  for (let row = 0; row < ranks.length; row++) {
    if (ranks[row] === deferRank || alertOf[row] === lastCounted) continue;
    lastCounted = alertOf[row];
    actionable++;
  }
  return alerts.length - actionable;
});

export interface BucketMove {
  readonly from: Bucket;
  readonly to: Bucket;
  readonly count: number;
}

export const movesBetween = remember((after: Table, before: Table): BucketMove[] => {
  const from = ranksOf(before);
  const to = ranksOf(after);
  const side = BUCKETS.length + 1;
  const counts = new Uint32Array(side * side);
  for (let row = 0; row < from.length; row++) {
    const cell = (from[row] ?? 0) * side + (to[row] ?? 0);
    counts[cell] = (counts[cell] ?? 0) + 1;
  }
  return BUCKETS.flatMap((was) =>
    BUCKETS.map((is) => ({
      from: was,
      to: is,
      count: counts[bucketRank(was) * side + bucketRank(is)] ?? 0,
    })),
  ).filter((move) => move.from !== move.to && move.count > 0);
});
