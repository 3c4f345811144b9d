import type { ReactNode } from 'react';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { BucketBadge } from '../../kit/Badge';
import { Section } from '../../kit/Section';
import { Answer } from '../advice/Answer';
import { tryPatch } from '../parts/desk';
import adviceStyles from '../advice/advice.module.css';

type Question = BindingDetail['questions'][number];

interface WaysProps {
  readonly subjectId: string;
  readonly detail: BindingDetail;
}

function Answers(
  props: WaysProps & { answers: Question['answers']; question?: string },
): ReactNode {
  const { subjectId, detail, answers, question } = props;
  const selection = { kind: 'rows', ids: [detail.row.id] } as const;
  return (
    <ul className={adviceStyles.answers} aria-label={question}>
      {answers.map(({ label, bucket, patch }) => (
        <Answer
          key={label}
          label={label}
          onTry={patch && (() => tryPatch(subjectId, selection, patch))}
        >
          <BucketBadge bucket={bucket} />
        </Answer>
      ))}
    </ul>
  );
}

export function OpenQuestions(props: WaysProps): ReactNode {
  const { questions } = props.detail;
  if (questions.length === 0) return null;
  return (
    <Section title="What would resolve it" hint="Choose an answer to try it">
      {questions.map(({ question, answers }) => (
        <div key={question} className="stack tight">
          <p>{question}</p>
          <Answers {...props} answers={answers} question={question} />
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
      <Answers {...props} answers={moves} />
    </Section>
  );
}
