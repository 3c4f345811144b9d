import { CATEGORIES, type CategoryKey } from '../../engine/protocol/categories';
import type { ChartLine } from '../kit/Chart';
import type { FindingsView } from './view';

/** One shape on the radar. */
export interface Series extends ChartLine {
  readonly key: 'current' | 'benchmark' | 'what-if' | 'earlier';
  /** For the table's header. */
  readonly short: string;
  readonly fillOpacity: number;
  readonly pointsOf: (category: CategoryKey) => number;
}

export function seriesOf({ assessment, whatIf, rescan }: FindingsView): Series[] {
  const series: (Series | null)[] = [
    {
      key: 'current',
      label: 'This scan',
      short: 'Points',
      colour: 'var(--tone-fill)',
      fillOpacity: 0.2,
      pointsOf: (category) => assessment.categories[category],
    },
    whatIf && {
      key: 'what-if',
      label: 'With fixes',
      short: 'If fixed',
      colour: 'var(--accent)',
      dashes: '8 2',
      fillOpacity: 0.18,
      pointsOf: (category) => whatIf.categories[category],
    },
    rescan && {
      key: 'earlier',
      label: 'Earlier scan',
      short: 'Earlier',
      colour: 'var(--ink)',
      dashes: '1.5 3',
      fillOpacity: 0,
      pointsOf: (category) => rescan.earlier.categories[category],
    },
    {
      key: 'benchmark',
      label: 'Benchmark (illustrative)',
      short: 'Benchmark',
      colour: 'var(--ink-muted)',
      dashes: '4 3',
      fillOpacity: 0.16,
      pointsOf: (category) => CATEGORIES[category].benchmark,
    },
  ];
  return series.filter((shape) => shape !== null);
}
