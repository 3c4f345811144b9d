import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Chart.module.css';

interface ChartProps {
  /** What the picture shows, for screen readers. */
  readonly label: string;
  /** The same numbers, shown beside the picture or, where there is no room, under it. */
  readonly table: ReactNode;
  readonly legend?: ReactNode;
  /** The picture. It may hold nothing that takes the focus. */
  readonly children: ReactNode;
}

export function Chart({ label, table, legend, children }: ChartProps): ReactNode {
  return (
    <figure className={styles.chart}>
      <div className={styles.chartPicture} data-part="chart-picture">
        <div role="img" aria-label={label}>
          {children}
        </div>
        {legend && <div className={clsx(styles.chartLegend, 'cluster small muted')}>{legend}</div>}
      </div>
      <div className={styles.chartTable} data-part="chart-table">
        {table}
      </div>
    </figure>
  );
}
