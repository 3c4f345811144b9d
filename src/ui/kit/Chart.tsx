import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Chart.module.css';

/** A line's dashes tell it apart without colour. */
export interface ChartLine {
  readonly label: string;
  readonly colour: string;
  readonly dashes?: string;
}

interface ChartProps {
  /** What the picture shows, for screen readers. */
  readonly label: string;
  /** The same numbers, shown beside the picture or, where there is no room, under it. */
  readonly table: ReactNode;
  /** Several get a legend. */
  readonly lines: readonly ChartLine[];
  /** The picture. It may hold nothing that takes the focus. */
  readonly children: ReactNode;
}

export function Chart({ label, table, lines, children }: ChartProps): ReactNode {
  return (
    <figure className={styles.chart}>
      <div className={styles.chartPicture} data-part="chart-picture">
        <div role="img" aria-label={label}>
          {children}
        </div>
        {lines.length > 1 && (
          <div className={clsx(styles.chartLegend, 'cluster small muted')}>
            {lines.map(({ label: name, colour, dashes }) => (
              <span key={name}>
                <svg viewBox="0 0 18 8" aria-hidden>
                  <path d="M0 4h18" stroke={colour} strokeWidth="2" strokeDasharray={dashes} />
                </svg>
                {name}
              </span>
            ))}
          </div>
        )}
      </div>
      <div className={styles.chartTable} data-part="chart-table">
        {table}
      </div>
    </figure>
  );
}
