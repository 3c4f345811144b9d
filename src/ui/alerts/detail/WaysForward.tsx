import type { ReactNode } from 'react';
import type { Patch } from '../../../engine/subjects/alerts/model/edits';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { BucketBadge } from '../../kit/Badge';
import { Section } from '../../kit/Section';
import { Answer } from '../advice/Answer';
import { tryPatch } from '../parts/desk';
import adviceStyles from '../advice/advice.module.css';

interface WaysProps {
  readonly subjectId: string;
  readonly detail: BindingDetail;
}

function trying({ subjectId, detail }: WaysProps, patch: Patch | null): (() => void) | null {
  return patch && (() => tryPatch(subjectId, { kind: 'rows', ids: [detail.row.id] }, patch));
}

export function OpenQuestions(props: WaysProps): ReactNode {
  const { questions } = props.detail;
  if (questions.length === 0) return null;
  return (
    <Section title="What would resolve it" hint="Choose an answer to try it">
      {questions.map(({ question, answers }) => (
        <div key={question} className="stack tight">
          <p>{question}</p>
          <ul className={adviceStyles.answers} aria-label={question}>
            {answers.map(({ label, bucket, patch }) => (
              <Answer key={label} label={label} onTry={trying(props, patch)}>
                <BucketBadge bucket={bucket} />
              </Answer>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}

export function SingleChanges(props: WaysProps): ReactNode {
  const answers = props.detail.questions.flatMap((question) => question.answers);
  const offered = new Set(answers.map(({ patch }) => JSON.stringify(patch)));
  const moves = props.detail.moves.filter(({ patch }) => !offered.has(JSON.stringify(patch)));
  if (moves.length === 0) return null;
  return (
    <Section
      title={offered.size > 0 ? 'What else would move it' : 'What would move it'}
      hint="Choose one to try it"
    >
      <ul className={adviceStyles.answers}>
        {moves.map(({ label, bucket, patch }) => (
          <Answer key={label} label={label} onTry={trying(props, patch)}>
            <BucketBadge bucket={bucket} />
          </Answer>
        ))}
      </ul>
    </Section>
  );
}
