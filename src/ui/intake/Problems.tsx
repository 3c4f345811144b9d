import { useState, type ReactNode } from 'react';
import type { Problem } from '../../engine/terms/problem';
import { counted } from '../../engine/terms/text';
import { change } from '../client/changes';
import { ToneIcon } from '../kit/Badge';
import { Button } from '../kit/Button';
import { Card } from '../kit/Section';
import { ShowMore } from '../kit/Table';
import { Text } from '../kit/Text';
import { showFailure } from '../state/toasts';
import './Problems.css';

export function describeProblems(problems: readonly Problem[]): string {
  const errors = problems.filter(({ level }) => level === 'error').length;
  const warnings = problems.length - errors;
  return [
    errors > 0 && `${counted(errors, 'file')} did not load`,
    warnings > 0 && counted(warnings, 'warning'),
  ]
    .filter(Boolean)
    .join(', ');
}

export function Problems({ problems }: { problems: readonly Problem[] }): ReactNode {
  const [shown, setShown] = useState(4);
  if (problems.length === 0) return null;
  const dismiss = (): void => void change((engine) => engine.dismissProblems()).catch(showFailure);
  // The latest come first, and within them the errors.
  const ordered = problems
    .toReversed()
    .sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  return (
    <Card
      className="problems"
      title={describeProblems(problems)}
      actions={
        <Button variant="ghost" onClick={dismiss}>
          Dismiss
        </Button>
      }
    >
      <ul className="stack">
        {ordered.slice(0, shown).map(({ source, level, message }, index) => (
          <li key={index}>
            <ToneIcon tone={level === 'error' ? 'danger' : 'caution'} />
            <div className="grow">
              <span className="visually-hidden">{level}: </span>
              <strong>
                <Text>{source}</Text>
              </strong>
              <p className="muted">
                <Text>{message}</Text>
              </p>
            </div>
          </li>
        ))}
      </ul>
      <ShowMore left={problems.length - shown} onClick={() => setShown(shown + 50)} />
    </Card>
  );
}
