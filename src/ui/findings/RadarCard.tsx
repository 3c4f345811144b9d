import { Suspense, type ReactNode } from 'react';
import { CATEGORIES, CATEGORY_KEYS, type CategoryKey } from '../../engine/terms/categories';
import { counted } from '../../engine/terms/text';
import { RadarPlot } from '../frame/lazyViews';
import { Chart } from '../kit/Chart';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { formatPoints } from '../kit/words';
import { Link } from '../route/Link';
import { navigate, useRoute } from '../route/navigation';
import { withFilter, type Route } from '../route/route';
import { seriesOf } from './series';
import type { FindingsView } from './view';
import './RadarCard.css';

export function RadarCard({ view }: { view: FindingsView }): ReactNode {
  const { query } = useRoute();
  const series = seriesOf(view);
  const { uncategorised } = view.assessment;
  const isChosen = (category: string): boolean =>
    query.filters.category?.includes(category) ?? false;
  const toggled = (category: string): Partial<Route> => ({
    tab: '',
    query: withFilter(query, 'category', isChosen(category) ? [] : [category]),
  });

  const table = (
    <>
      <Table<CategoryKey>
        label="Risk by category"
        rows={CATEGORY_KEYS}
        columns={[
          {
            header: 'Category',
            cell: (category) => (
              <Link to={toggled(category)} aria-current={isChosen(category) || undefined}>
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
        <p className="radar-rest muted">
          <Link to={toggled('none')}>{counted(uncategorised, 'finding')}</Link> in none of the seven
        </p>
      )}
    </>
  );
  const legend = series.map(({ key, label, colour, dashes }) => (
    <span key={key}>
      <svg className="radar-key" viewBox="0 0 18 8" aria-hidden>
        <path d="M0 4h18" stroke={colour} strokeWidth="2" strokeDasharray={dashes} />
      </svg>
      {label}
    </span>
  ));

  return (
    <Card className="radar-card" title="Risk by category" hint="Share of cap; lower is better">
      <div data-tone={view.card.tone}>
        <Chart
          label="Radar of the seven risk categories. The table gives the same numbers."
          table={table}
          legend={legend}
        >
          <div className="radar-plot">
            <Suspense>
              <RadarPlot series={series} onPick={(category) => navigate(toggled(category))} />
            </Suspense>
          </div>
        </Chart>
      </div>
    </Card>
  );
}
