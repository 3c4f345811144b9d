import type { ReactNode } from 'react';
import { isError, type Problem } from '../../engine/protocol/problem';
import { counted } from '../../engine/protocol/text';
import { change } from '../client/changes';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { Disclosure } from '../kit/Section';
import { useShown } from '../kit/ShowMore';
import { Text } from '../kit/Text';
import { showFailure } from '../state/toasts';
import { runAndFollow } from '../subject/follow';
import styles from './Problems.module.css';

function dismiss(): void {
  change((engine) => engine.dismissProblems()).catch(showFailure);
}

function ProblemList({ problems }: { problems: readonly Problem[] }): ReactNode {
  const [shown, more] = useShown(problems.length, 3, 50);
  return (
    <>
      <ul className={styles.problemList}>
        {problems
          .slice(0, shown)
          .map(({ source, message, namesakes: [earlierId, subjectId] = [] }, index) => (
            <li key={index}>
              <Text className={styles.problemSource}>{source}</Text> <Text>{message}</Text>
              {earlierId && subjectId && (
                <p className="cluster">
                  Is this a new version of it?
                  <Button
                    onClick={() =>
                      runAndFollow({ type: 'joinRescan', subjectId, earlierId }, earlierId)
                    }
                  >
                    Treat as a re-scan
                  </Button>
                </p>
              )}
            </li>
          ))}
      </ul>
      {more}
    </>
  );
}

interface ProblemsProps {
  readonly problems: readonly Problem[];
  /** Folds all but a lone error, where they would push a verdict down the page. */
  readonly folded?: boolean;
}

function Group({ title, problems, folded }: ProblemsProps & { title: string }): ReactNode {
  if (problems.length === 0) return null;
  const list = <ProblemList problems={problems} />;
  if (folded) return <Disclosure summary={title}>{list}</Disclosure>;
  return (
    <>
      <strong>{title}</strong>
      {list}
    </>
  );
}

/** Files that did not load, and reservations about those that did. The latest come first. */
export function Problems({ problems, folded = false }: ProblemsProps): ReactNode {
  const errors = problems.filter(isError).reverse();
  const warnings = problems.filter(({ level }) => level === 'warning').reverse();
  if (problems.length === 0) return null;
  return (
    <Notice
      tone={errors.length > 0 ? 'danger' : 'caution'}
      role="alert"
      actions={<Button onClick={dismiss}>Dismiss</Button>}
    >
      <div className="stack tight">
        <Group
          title={`${counted(errors.length, 'file')} did not load`}
          problems={errors}
          folded={folded && errors.length > 1}
        />
        <Group
          title={`${counted(warnings.length, 'warning')} on the files added`}
          problems={warnings}
          folded={folded && warnings.every(({ namesakes }) => !namesakes)}
        />
      </div>
    </Notice>
  );
}
