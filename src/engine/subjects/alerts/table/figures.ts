import { remember } from '../../../base/remember';
import { type Bucket, bucketRank, BUCKETS, type BucketCounts } from '../../../protocol/alerts';
import type { Table } from './table';

/** Each row's numbers in typed arrays, which is what keeps counting and sorting them quick. */
export const figuresOf = remember(({ judgements }: Table) => {
  const ranks = new Uint8Array(judgements.length);
  const residuals = new Uint8Array(judgements.length);
  let defaulted = 0;
  for (let row = 0; row < judgements.length; row++) {
    const judgement = judgements[row];
    ranks[row] = judgement?.rank ?? 0;
    residuals[row] = judgement?.residual ?? 0;
    if (judgement?.defaulted) defaulted++;
  }
  return { ranks, residuals, defaulted };
});

export function noBuckets(): BucketCounts {
  return { FIX_TODAY: 0, REVIEW: 0, SCHEDULE: 0, DEFER: 0 };
}

/** Without `rows`, all of them. */
export function countBuckets(table: Table, rows?: readonly number[]): BucketCounts {
  const { ranks } = figuresOf(table);
  const byRank = [0, 0, 0, 0, 0];
  const size = rows?.length ?? ranks.length;
  for (let index = 0; index < size; index++) {
    const rank = ranks[rows?.[index] ?? index] ?? 0;
    byRank[rank] = (byRank[rank] ?? 0) + 1;
  }
  const counts = noBuckets();
  for (const bucket of BUCKETS) counts[bucket] = byRank[bucketRank(bucket)] ?? 0;
  return counts;
}

/** Alerts that are DEFER in every context. */
export const countDeferred = remember((table: Table): number => {
  const { ranks } = figuresOf(table);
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
  const from = figuresOf(before).ranks;
  const to = figuresOf(after).ranks;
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
