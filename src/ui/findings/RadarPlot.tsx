import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { PolarAngleAxis, PolarGrid, PolarRadiusAxis, Radar, RadarChart } from 'recharts';
import { CATEGORIES, CATEGORY_KEYS, type CategoryKey } from '../../engine/protocol/categories';
import type { Series } from './series';

const REHEARSAL_MS = 2000;
const RADIUS = 120;
const RINGS = [0.25, 0.5, 0.75, 1].map((share) => share * RADIUS);
const FITTED = { width: '100%', height: '100%' };

interface RadarPlotProps {
  readonly series: readonly Series[];
  readonly onPick: (category: CategoryKey) => void;
}

/** Each category as a share of its cap. It is drawn at one size and scaled, so it needs no measuring and prints. */
export function RadarPlot({ series, onPick }: RadarPlotProps): ReactNode {
  const data = CATEGORY_KEYS.map((key) => ({
    label: CATEGORIES[key].label,
    ...Object.fromEntries(
      series.map((shape) => [shape.key, shape.pointsOf(key) / CATEGORIES[key].cap]),
    ),
  }));
  return (
    <RadarChart
      width={388}
      height={276}
      cy={144}
      style={FITTED}
      outerRadius={RADIUS}
      data={data}
      accessibilityLayer={false}
    >
      <PolarGrid polarRadius={RINGS} stroke="var(--line-strong)" strokeOpacity={0.7} />
      <PolarRadiusAxis domain={[0, 1]} tick={false} axisLine={false} />
      <PolarAngleAxis
        dataKey="label"
        axisLine={false}
        tickLine={false}
        tickSize={8}
        tick={{ fill: 'var(--ink-muted)', fontSize: 12 }}
        onClick={(_tick, index) => {
          const category = CATEGORY_KEYS[index];
          if (category) onPick(category);
        }}
      />
      {series.map(({ key, colour, dashes, fillOpacity }) => (
        <Radar
          key={key}
          data-part={`radar-shape-${key}`}
          dataKey={key}
          stroke={colour}
          strokeWidth={key === 'benchmark' ? 1.5 : 2}
          strokeDasharray={dashes}
          strokeLinejoin="round"
          fill={colour}
          fillOpacity={fillOpacity}
          dot={key === 'current' && { r: 2.5, fillOpacity: 1 }}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </RadarChart>
  );
}

let rehearsed = false;

/** The first chart costs four times a later one, so one is drawn unseen while the worker reads. */
export function rehearse(): void {
  if (rehearsed) return;
  rehearsed = true;
  const shape: Series = {
    key: 'current',
    label: '',
    short: '',
    colour: 'none',
    fillOpacity: 0,
    pointsOf: () => 1,
  };
  const root = createRoot(document.createElement('div'));
  root.render(<RadarPlot series={[shape]} onPick={() => undefined} />);
  setTimeout(() => root.unmount(), REHEARSAL_MS);
}
