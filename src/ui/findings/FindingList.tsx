import { clsx } from 'clsx';
import { CircleCheck, CircleQuestionMark, RotateCcw, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES } from '../../engine/protocol/categories';
import type { FindingRow } from '../../engine/protocol/views/rows';
import { runCommand } from '../client/changes';
import { SeverityBadge, Tag } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { Text } from '../kit/Text';
import { formatPoints } from '../kit/words';
import { RowList, type ListAction } from '../list/RowList';
import type { Target } from '../state/dialogs';
import { RowTags } from '../subject/RowTags';
import type { FindingsView } from './view';
import rowListStyles from '../list/RowList.module.css';
import styles from './FindingList.module.css';

export function tickFixed({ subjectId, selection }: Target, fixed: boolean): void {
  void runCommand({ type: 'tickFixed', subjectId, selection, fixed });
}

const TICK: ListAction = {
  label: 'Tick as fixed',
  icon: Wrench,
  shortcut: 'tickFixed',
  run: (target, row) => tickFixed(target, !(row?.kind === 'finding' && row.fixed)),
};
const UNTICK: ListAction = {
  label: 'Untick',
  icon: RotateCcw,
  run: (target) => tickFixed(target, false),
};

function Cells({ row }: { row: FindingRow }): ReactNode {
  const more = row.locations > 1 ? ` +${row.locations - 1}` : '';
  return (
    <>
      <SeverityBadge severity={row.severity} />
      <span className={styles.findingText}>
        <span className={rowListStyles.rowLine}>
          <Text className="row-title truncate">{row.title}</Text>
          {row.fixed && <Tag tone="accent">Fixed</Tag>}
          <RowTags row={row} />
        </span>
        <span className={clsx(rowListStyles.rowLine, 'muted small')}>
          <Text className="truncate">
            {[row.rule, row.place + more].filter(Boolean).join(' · ')}
          </Text>
        </span>
      </span>
      <span className={clsx(styles.findingCategory, 'muted truncate')}>
        {row.category ? CATEGORIES[row.category].label : 'None'}
      </span>
      <span className={clsx(styles.findingPoints, 'numeric')}>{formatPoints(row.points)}</span>
    </>
  );
}

export function FindingList({ view }: { view: FindingsView }): ReactNode {
  const conclusive = view.card.tone === 'ok';
  return (
    <RowList
      subjectId={view.card.id}
      shape={view.list}
      noun="finding"
      layout={styles.findingColumns}
      header={
        <>
          <span>Severity</span>
          <span>Finding</span>
          <span className={styles.findingCategory}>Category</span>
          <span className={clsx(styles.findingPoints, 'numeric')}>Points</span>
        </>
      }
      cells={(row) => row.kind === 'finding' && <Cells row={row} />}
      actions={view.whatIf ? [TICK, UNTICK] : [TICK]}
      empty={
        conclusive ? (
          <EmptyState icon={CircleCheck} title="No findings">
            The scan found no evidence of harm or weakness. It sees the files as they are, and not
            what they may fetch later.
          </EmptyState>
        ) : (
          <EmptyState icon={CircleQuestionMark} title="No findings are listed">
            That is not a clean result: the verdict above says why.
          </EmptyState>
        )
      }
    />
  );
}
