import type { ReactNode } from 'react';
import { PolarAngleAxis, PolarGrid, PolarRadiusAxis, Radar, RadarChart } from 'recharts';
import { CATEGORIES, CATEGORY_KEYS, type CategoryKey } from '../../engine/terms/categories';
import type { Series } from './series';

interface RadarPlotProps {
  readonly series: readonly Series[];
  readonly onPick: (category: CategoryKey) => void;
}

/** Each category as a share of its cap. The size is fixed, so it needs no measuring and prints. */
export function RadarPlot({ series, onPick }: RadarPlotProps): ReactNode {
  const data = CATEGORY_KEYS.map((key) => ({
    label: CATEGORIES[key].label,
    ...Object.fromEntries(
      series.map((shape) => [shape.key, shape.pointsOf(key) / CATEGORIES[key].cap]),
    ),
  }));
  return (
    <RadarChart
      width={310}
      height={204}
      cy={108}
      outerRadius={82}
      data={data}
      accessibilityLayer={false}
    >
      <PolarGrid stroke="var(--line-strong)" strokeOpacity={0.7} />
      <PolarRadiusAxis domain={[0, 1]} tickCount={5} tick={false} axisLine={false} />
      <PolarAngleAxis
        dataKey="label"
        axisLine={false}
        tickLine={false}
        tickSize={6}
        tick={{ fill: 'var(--ink-muted)', fontSize: 11 }}
        onClick={(_tick, index) => {
          const category = CATEGORY_KEYS[index];
          if (category) onPick(category);
        }}
      />
      {series.map(({ key, colour, dashes, fillOpacity }) => (
        <Radar
          key={key}
          className={`radar-shape radar-${key}`}
          dataKey={key}
          stroke={colour}
          strokeWidth={key === 'benchmark' ? 1 : 1.75}
          strokeDasharray={dashes}
          strokeLinejoin="round"
          fill={colour}
          fillOpacity={fillOpacity}
          dot={key === 'current' && { r: 2, fillOpacity: 1 }}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </RadarChart>
  );
}
