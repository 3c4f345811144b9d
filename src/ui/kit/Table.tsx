import type { ReactNode } from 'react';
import { useShown } from './ShowMore';
import styles from './Table.module.css';
import { asText } from './Text';

export interface Column<Row> {
  readonly header: string;
  readonly cell: (row: Row) => ReactNode;
  /** For a cell that is a bare string. */
  readonly className?: string;
  readonly numeric?: boolean;
}

interface TableProps<Row> {
  /** Its name for screen readers. */
  readonly label: string;
  /** The first column heads its row. A column that is `false` is left out. */
  readonly columns: readonly (Column<Row> | false)[];
  readonly rows: readonly Row[];
  /** How many rows show at first, and how many each "Show more" adds. */
  readonly step?: number;
  /** The first such row is marked and brought into view. */
  readonly isSought?: (row: Row) => boolean;
}

function reveal(row: HTMLElement | null): void {
  // A page that has just opened scrolls to its top first.
  requestAnimationFrame(() => row?.scrollIntoView({ block: 'center' }));
}

export function Table<Row>({ label, rows, step = 50, ...props }: TableProps<Row>): ReactNode {
  const sought = props.isSought ? rows.findIndex(props.isSought) : -1;
  const [shown, more] = useShown(rows.length, Math.max(step, sought + 1), Math.max(step, 50));
  const columns = props.columns.filter((column) => column !== false);
  return (
    <div className={styles.tableBox} data-part="table-box">
      <table className={styles.table} data-part="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, numeric }, index) => (
              <th key={index} scope="col" className={numeric ? 'numeric' : undefined}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, rowIndex) => (
            <tr key={rowIndex} {...(rowIndex === sought && { ref: reveal, 'aria-current': true })}>
              {columns.map(({ cell, className, numeric }, index) =>
                index === 0 ? (
                  <th key={index} scope="row">
                    {asText(cell(row), className)}
                  </th>
                ) : (
                  <td key={index} className={numeric ? 'numeric' : undefined}>
                    {asText(cell(row), className)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
