import { type ReactNode, useState } from 'react';
import { formatCount } from '../../engine/protocol/text';
import { Button } from './Button';
import styles from './Table.module.css';

export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  if (left <= 0) return null;
  return (
    <Button variant="ghost" className={styles.showMore} onClick={onClick}>
      Show more <span className="muted">({formatCount(left)} left)</span>
    </Button>
  );
}

/** How many of `total` items to show, and the button that adds `step`, or else shows ten times as many. */
export function useShown(total: number, first: number, step?: number): [number, ReactNode] {
  const [shown, setShown] = useState(first);
  const next = step === undefined ? shown * 10 : shown + step;
  return [shown, <ShowMore left={total - shown} onClick={() => setShown(next)} />];
}
