import { clsx } from 'clsx';
import { FlaskConical, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUCKET_LABELS, BUCKETS, type BucketCounts } from '../../../engine/protocol/alerts';
import { formatCount } from '../../../engine/protocol/text';
import type { AlertsView, ScenarioColumn } from '../../../engine/subjects/alerts/bindings/views';
import { runCommand } from '../../client/changes';
import { useAnswer } from '../../client/queries';
import { Button, IconButton } from '../../kit/Button';
import { Facts } from '../../kit/Figures';
import { EmptyState, Loading } from '../../kit/Notice';
import { Card } from '../../kit/Section';
import { plainText, Text } from '../../kit/Text';
import { BucketBar } from '../parts/Buckets';
import { DownloadContexts } from '../contexts/DownloadContexts';
import { openWhatIf } from '../parts/desk';
import { countMoved } from './Moves';
import { SaveScenario } from './SaveScenario';
import styles from './Scenarios.module.css';

interface ColumnProps {
  readonly view: AlertsView;
  readonly column: ScenarioColumn;
}

function Actions({ view, column: { kind, name } }: ColumnProps): ReactNode {
  const subjectId = view.card.id;
  if (kind === 'baseline') return <DownloadContexts subjectId={subjectId} />;
  const adopt = (): void =>
    void runCommand({ type: 'adoptScenario', subjectId, name: kind === 'draft' ? null : name });
  return (
    <>
      <Button onClick={adopt}>Adopt as baseline</Button>
      {kind === 'scenario' && (
        <>
          <Button onClick={() => void runCommand({ type: 'openScenario', subjectId, name })}>
            Open
          </Button>
          <IconButton
            icon={Trash2}
            label={`Delete ${plainText(name, 80)}`}
            onClick={() => void runCommand({ type: 'deleteScenario', subjectId, name })}
          />
        </>
      )}
    </>
  );
}

function Count({ count, from }: { count: number; from: number }): ReactNode {
  return (
    <>
      {count !== from && (
        <span className={clsx(styles.changed, 'small')}>
          {count > from ? '+' : '−'}
          {formatCount(Math.abs(count - from))}{' '}
        </span>
      )}
      <strong>{formatCount(count)}</strong>
    </>
  );
}

function Column({ view, column, baseline }: ColumnProps & { baseline: BucketCounts }): ReactNode {
  const { kind, name, stats, moves, failedGates, edits } = column;
  return (
    <Card title={name} className={styles.scenario}>
      <BucketBar buckets={stats.buckets} />
      <Facts
        items={[
          ...BUCKETS.map(
            (bucket) =>
              [
                BUCKET_LABELS[bucket],
                <Count count={stats.buckets[bucket]} from={baseline[bucket]} />,
              ] as const,
          ),
          ['Verdicts moved', formatCount(countMoved(moves))],
          ['Quality flags', stats.quality_flags.length],
          ['Failed gates', view.gates.length > 0 && failedGates],
        ]}
      />
      <Text className="grow prose muted small">
        {edits.join('\n') || 'What is recorded. Gates in CI and exports use it.'}
      </Text>
      {kind === 'draft' && <SaveScenario subjectId={view.card.id} taken={view.scenarios} />}
      <div className="cluster">
        <Actions view={view} column={column} />
      </div>
    </Card>
  );
}

export function Scenarios({ view }: { view: AlertsView }): ReactNode {
  const columns = useAnswer('scenarios', view.card.id);
  const baseline = columns?.[0]?.stats.buckets;
  if (!columns || !baseline) return <Loading />;
  return (
    <div className={styles.scenarios}>
      {columns.map((column) => (
        <Column key={column.kind + column.name} view={view} column={column} baseline={baseline} />
      ))}
      {columns.length === 1 && (
        <EmptyState
          icon={FlaskConical}
          title="Nothing to compare yet"
          actions={<Button onClick={openWhatIf}>Try changes</Button>}
        >
          Save a what-if under a name, and it appears here beside the baseline.
        </EmptyState>
      )}
    </div>
  );
}
