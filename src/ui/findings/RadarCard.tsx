import { clsx } from 'clsx';
import { memo, Suspense, useDeferredValue, useMemo, type ReactNode } from 'react';
import { CATEGORIES, CATEGORY_KEYS, type CategoryKey } from '../../engine/protocol/categories';
import { type RowQuery, rowsWhere } from '../../engine/protocol/query';
import { counted } from '../../engine/protocol/text';
import { Chart } from '../kit/Chart';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { formatPoints } from '../kit/words';
import { Link } from '../route/Link';
import { currentRoute, navigate, useRoute } from '../route/navigation';
import { withFilter, type Route } from '../route/route';
import { RadarPlot } from './lazyRadar';
import { seriesOf, type Series } from './series';
import type { FindingsView } from './view';
import styles from './RadarCard.module.css';

function isChosen(query: RowQuery, category: string): boolean {
  return query.filters.category?.includes(category) ?? false;
}

function toggled(query: RowQuery, category: string): Partial<Route> {
  const chosen = isChosen(query, category) ? [] : [category];
  return { tab: '', query: withFilter(query, 'category', chosen) };
}

function pick(category: CategoryKey): void {
  navigate(toggled(currentRoute().query, category));
}

/** The chart is the slowest thing to draw, so it gets a turn of its own, and only for new numbers. */
const Plot = memo(function Plot({ series }: { series: readonly Series[] }): ReactNode {
  const drawn = useDeferredValue<readonly Series[] | null>(series, null);
  return (
    <div className={styles.radarPlot} data-part="radar-plot">
      <Suspense>{drawn && <RadarPlot series={drawn} onPick={pick} />}</Suspense>
    </div>
  );
});

export function RadarCard({ view }: { view: FindingsView }): ReactNode {
  const { query } = useRoute();
  const series = useMemo(() => seriesOf(view), [view]);
  const { uncategorised } = view.assessment;

  const table = (
    <>
      <Table<CategoryKey>
        label="Risk by category"
        rows={CATEGORY_KEYS}
        columns={[
          {
            header: 'Category',
            cell: (category) => (
              <Link
                to={toggled(query, category)}
                aria-current={isChosen(query, category) || undefined}
              >
                {CATEGORIES[category].label}
              </Link>
            ),
          },
          ...series.map(({ key, short, pointsOf }) => ({
            header: short,
            numeric: true,
            cell: (category: CategoryKey) => (
              <span className={key === 'benchmark' ? 'muted' : undefined}>
                {formatPoints(pointsOf(category))}
                {key === 'current' && <span className="muted"> / {CATEGORIES[category].cap}</span>}
              </span>
            ),
          })),
        ]}
      />
      {uncategorised > 0 && (
        <p className={clsx(styles.radarRest, 'muted')}>
          <Link to={{ tab: '', query: rowsWhere({ category: ['none'] }) }}>
            {counted(uncategorised, 'finding')}
          </Link>{' '}
          in none of the seven
        </p>
      )}
    </>
  );

  return (
    <Card className={styles.radarCard} title="Risk by category" hint="A smaller shape is better">
      <div data-tone={view.card.tone}>
        <Chart
          label="Radar of the seven risk categories. The table gives the same numbers."
          table={table}
          lines={series}
        >
          <Plot series={series} />
        </Chart>
      </div>
    </Card>
  );
}
