import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import { formatDay } from '../../engine/protocol/days';
import { formatCount } from '../../engine/protocol/text';
import type { Trend } from '../../engine/protocol/views/trend';
import { SERIES } from './series';

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--ink-muted)', fontSize: 11 } };

/** Scans stand evenly apart, since several may share a day. An inconclusive one leaves a gap. */
export function TrendPlot({ trend: { scale, series, points } }: { trend: Trend }): ReactNode {
  return (
    <LineChart
      responsive
      width="100%"
      height={200}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      data={points.map(({ values }, turn) => ({ turn, ...values }))}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        dataKey="turn"
        padding={{ left: 32, right: 32 }}
        minTickGap={24}
        tickFormatter={(turn: number) => formatDay(points[turn]?.day ?? '')}
      />
      <YAxis
        {...AXIS}
        width={44}
        allowDecimals={false}
        domain={[0, scale === 'verdicts' ? 'auto' : 100]}
        tickFormatter={formatCount}
      />
      {series.map((key) => (
        <Line
          key={key}
          data-part={`trend-line-${key}`}
          dataKey={key}
          stroke={SERIES[key].colour}
          strokeDasharray={SERIES[key].dashes}
          strokeWidth={2}
          dot={{ r: 2.5, fill: SERIES[key].colour, strokeDasharray: 'none' }}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}
