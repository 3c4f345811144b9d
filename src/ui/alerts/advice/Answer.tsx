import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text } from '../../kit/Text';
import { keepFocusNear } from '../parts/desk';
import styles from './advice.module.css';

interface AnswerProps {
  readonly label: string;
  /** Null for an answer that cannot be tried, because only threat data can give it. */
  readonly onTry: (() => void) | null;
  /** Where it leads. */
  readonly children: ReactNode;
}

/** One answer or change, and the verdicts that would follow. A click tries it as a what-if. */
export function Answer({ label, onTry, children }: AnswerProps): ReactNode {
  const content = (
    <>
      {onTry && <span className="visually-hidden">Try </span>}
      <Text>{label}</Text> <ArrowRight className="muted" /> {children}
    </>
  );
  return (
    <li>
      {onTry ? (
        <button
          type="button"
          className={styles.answer}
          onClick={(event) => {
            keepFocusNear(event.currentTarget);
            onTry();
          }}
        >
          {content}
        </button>
      ) : (
        <span className={styles.answer}>{content}</span>
      )}
    </li>
  );
}
