import type { ReactNode } from 'react';
import { formatCount } from '../../../engine/protocol/text';
import type { BucketMove } from '../../../engine/subjects/alerts/table/figures';
import { BucketBadge } from '../../kit/Badge';
import { Meter } from '../../kit/Figures';
import { Table } from '../../kit/Table';
import { BUCKET_TONES } from '../../kit/tones';
import styles from './WhatIfPanel.module.css';

export function countMoved(moves: readonly BucketMove[]): number {
  return moves.reduce((total, { count }) => total + count, 0);
}

/** A bar for each move between two buckets, inside the table of the same numbers. */
export function Moves({ moves }: { moves: readonly BucketMove[] }): ReactNode {
  const largest = moves.reduce((most, { count }) => Math.max(most, count), 0);
  return (
    <div className={styles.moves}>
      <Table
        label="Moves between buckets"
        rows={moves}
        columns={[
          { header: 'From', cell: ({ from }) => <BucketBadge bucket={from} /> },
          { header: 'To', cell: ({ to }) => <BucketBadge bucket={to} /> },
          {
            header: 'Verdicts',
            numeric: true,
            cell: ({ to, count }) => (
              <span className={styles.moveBar}>
                <Meter share={count / largest} tone={BUCKET_TONES[to]} />
                <span style={{ minWidth: `${formatCount(largest).length}ch` }}>
                  {formatCount(count)}
                </span>
              </span>
            ),
          },
        ]}
      />
    </div>
  );
}
