import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { callEngine } from '../client/connection';
import { Button } from '../kit/Button';
import { Text } from '../kit/Text';
import { useEngineStatus } from '../state/engineStatus';
import { showFailure } from '../state/toasts';
import noticeStyles from '../kit/Notice.module.css';
import styles from './Intake.module.css';

export function WorkProgress(): ReactNode {
  const { progress, loads } = useEngineStatus();
  if (progress === null && loads === 0) return null;
  // One step of one says nothing about how far the work is.
  const measured = progress !== null && progress.total > 1;
  return (
    <section
      className={clsx(styles.workProgress, noticeStyles.loading)}
      data-part="work-progress"
      aria-label="Work in progress"
      data-react-aria-top-layer
    >
      <div className="grow stack tight">
        <Text className="truncate">{progress?.label ?? 'Reading…'}</Text>
        <progress
          aria-label="Progress"
          value={measured ? progress.done / progress.total : undefined}
        />
      </div>
      <Button onClick={() => void callEngine((engine) => engine.cancel()).catch(showFailure)}>
        Cancel
      </Button>
    </section>
  );
}
