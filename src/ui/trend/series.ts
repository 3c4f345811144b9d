import { BUCKET_LABELS } from '../../engine/protocol/alerts';
import type { TrendSeries } from '../../engine/protocol/views/trend';
import type { ChartLine } from '../kit/Chart';

export const SERIES: Readonly<Record<TrendSeries, ChartLine>> = {
  FIX_TODAY: { label: BUCKET_LABELS.FIX_TODAY, colour: 'var(--danger-fill)' },
  REVIEW: { label: BUCKET_LABELS.REVIEW, colour: 'var(--unknown-fill)', dashes: '6 3' },
  SCHEDULE: { label: BUCKET_LABELS.SCHEDULE, colour: 'var(--caution-fill)', dashes: '2 3' },
  own: { label: 'Score', colour: 'var(--accent)' },
  worst: { label: 'Worst', colour: 'var(--accent)' },
  median: { label: 'Median', colour: 'var(--ink-muted)', dashes: '6 3' },
};
