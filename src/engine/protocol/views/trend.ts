/** A lower `risk` is better, a higher `score`, and fewer open `verdicts`. */
export const TREND_SCALES = ['verdicts', 'risk', 'score'] as const;
export type TrendScale = (typeof TREND_SCALES)[number];

export type TrendSeries = 'FIX_TODAY' | 'REVIEW' | 'SCHEDULE' | 'own' | 'worst' | 'median';

export interface TrendPoint {
  readonly day: string;
  /** How many subjects it counts. With none, the scan was inconclusive and has no values. */
  readonly subjects: number;
  readonly values: Readonly<Partial<Record<TrendSeries, number>>>;
}

/** One scale over two or more scans, oldest first. */
export interface Trend {
  readonly scale: TrendScale;
  readonly series: readonly TrendSeries[];
  readonly points: readonly TrendPoint[];
}
