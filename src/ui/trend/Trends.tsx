import { Suspense, type ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { formatCount } from '../../engine/protocol/text';
import type { Trend, TrendPoint, TrendScale } from '../../engine/protocol/views/trend';
import { useAnswer } from '../client/queries';
import { Chart } from '../kit/Chart';
import { Loading } from '../kit/Notice';
import { Card } from '../kit/Section';
import { type Column, Table } from '../kit/Table';
import type { Tab } from '../kit/Tabs';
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
        lines={trend.series.map((key) => SERIES[key])}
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

function Trends({ subjectId }: { subjectId: string | null }): ReactNode {
  return useAnswer('trends', subjectId)?.map((trend) => (
    <TrendCard key={trend.scale} trend={trend} ofMany={subjectId === null} />
  ));
}

/** Of one subject, or with null of the workspace. */
export function trendTab(subjectId: string | null): Tab {
  return { key: 'trend', label: 'Trend', content: <Trends subjectId={subjectId} /> };
}
