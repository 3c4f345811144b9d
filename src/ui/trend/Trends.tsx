import { Suspense, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import type { Trend, TrendPoint, TrendScale, TrendSeries } from '../../engine/protocol/views/trend';
import type { SubjectView } from '../../engine/subjects/table';
import { useEngineQuery } from '../client/queries';
import { Chart } from '../kit/Chart';
import { Loading } from '../kit/Notice';
import { Card } from '../kit/Section';
import { type Column, Table } from '../kit/Table';
import type { Tab } from '../kit/Tabs';
import { formatDay } from '../kit/words';
import { lazyView } from '../page/lazyView';
import { SERIES } from './series';

const TrendPlot = lazyView('later', async () => (await import('./TrendPlot')).TrendPlot);

const SCALES: Readonly<Record<TrendScale, { one: string; many: string; hint: string }>> = {
  verdicts: {
    one: 'Open verdicts',
    many: 'Open verdicts on dependencies',
    hint: 'Fewer is better',
  },
  risk: { one: 'Risk', many: 'Risk of skills and plugins', hint: '0 to 100; lower is better' },
  score: { one: 'Score', many: 'Score of MCP servers', hint: '0 to 100; higher is better' },
};

function Key({ series }: { series: TrendSeries }): ReactNode {
  const { label, colour, dashes } = SERIES[series];
  return (
    <span className="cluster">
      <svg width="20" height="8" aria-hidden>
        <path d="M0 4h20" stroke={colour} strokeWidth="2" strokeDasharray={dashes} />
      </svg>
      {label}
    </span>
  );
}

function TrendCard({ trend, ofMany }: { trend: Trend; ofMany: boolean }): ReactNode {
  const { one, many, hint } = SCALES[trend.scale];
  const title = ofMany ? many : one;
  const columns: (Column<TrendPoint> | false)[] = [
    {
      header: 'Scan',
      cell: ({ day, subjects }) => formatDay(day) + (subjects === 0 ? ' (inconclusive)' : ''),
    },
    ofMany && { header: 'Subjects', numeric: true, cell: ({ subjects }) => formatCount(subjects) },
    ...trend.series.map((key): Column<TrendPoint> => ({
      header: key === 'own' ? one : SERIES[key].label,
      numeric: true,
      cell: ({ values: { [key]: value } }) => (value === undefined ? '–' : formatCount(value)),
    })),
  ];
  return (
    <Card title={title} hint={hint}>
      <Chart
        label={`${title}, scan by scan. The table has the same numbers.`}
        legend={
          trend.series.length > 1 && trend.series.map((key) => <Key key={key} series={key} />)
        }
        table={
          <Table
            label={`${title}, latest scan first`}
            rows={trend.points.toReversed()}
            step={6}
            columns={columns}
          />
        }
      >
        <Suspense fallback={<Loading />}>
          <TrendPlot trend={trend} />
        </Suspense>
      </Chart>
    </Card>
  );
}

/** Of one subject, or with null of the workspace. */
export function useTrends(subjectId: string | null): readonly Trend[] {
  return useEngineQuery(['trends', subjectId], (engine) => engine.trends(subjectId)) ?? [];
}

function Trends({ subjectId }: { subjectId: string | null }): ReactNode {
  return useTrends(subjectId).map((trend) => (
    <TrendCard key={trend.scale} trend={trend} ofMany={subjectId === null} />
  ));
}

export function trendTab(subjectId: string | null): Tab {
  return { key: 'trend', label: 'Trend', content: <Trends subjectId={subjectId} /> };
}

/** None until the subject has had a second scan. */
export function trendTabs({ card, rescan }: Pick<SubjectView, 'card' | 'rescan'>): Tab[] {
  return rescan ? [trendTab(card.id)] : [];
}
