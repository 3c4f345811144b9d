import { clsx } from 'clsx';
import { CircleQuestionMark, Radar, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, formatCount } from '../../../engine/protocol/text';
import type { AlertsView, BatchQuestion } from '../../../engine/subjects/alerts/bindings/views';
import { useAnswer } from '../../client/queries';
import { Button } from '../../kit/Button';
import { EmptyState, Loading } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { openDialog } from '../../state/dialogs';
import { BucketBadges } from '../parts/Buckets';
import { setRecording, toRows, tryPatch } from '../parts/desk';
import { Answer } from './Answer';
import styles from './advice.module.css';

/** The words before "N reviews". */
function describeWorth({
  settlesAtLeast: least,
  settlesAtMost: most,
  reviews,
}: BatchQuestion): string {
  if (least === reviews) return 'Settles';
  if (least === most) return `Settles ${formatCount(most)} of`;
  if (least > 0) return `Settles ${formatCount(least)} to ${formatCount(most)} of`;
  return most === reviews ? 'May settle' : `May settle ${formatCount(most)} of`;
}

function Question({ view, asked }: { view: AlertsView; asked: BatchQuestion }): ReactNode {
  const { id: subjectId, role } = view.card;
  const { question, topic, query, reviews, answers } = asked;
  const selection = { kind: 'query', query } as const;
  return (
    <li className={styles.question}>
      <div className={clsx(styles.questionText, 'stack tight')}>
        <p>
          <Text className="row-title anywhere">{question}</Text>{' '}
          <span className="muted small">
            {describeWorth(asked)} <Link to={toRows(query)}>{counted(reviews, 'review')}</Link>
          </span>
        </p>
        <ul className={styles.answers}>
          {answers.map(({ label, buckets, patch }) => (
            <Answer
              key={label}
              label={label}
              onTry={patch && (() => tryPatch(subjectId, selection, patch))}
            >
              <BucketBadges buckets={buckets} />
            </Answer>
          ))}
        </ul>
      </div>
      {topic === 'reachability' && (
        <Button
          icon={Waypoints}
          onClick={() => setRecording({ subjectId, selection, count: reviews })}
        >
          Record reachability
        </Button>
      )}
      {topic === 'threat' && role === 'own' && (
        <Button icon={Radar} onClick={() => openDialog({ name: 'threat' })}>
          Get threat data
        </Button>
      )}
    </li>
  );
}

export function Questions({ view }: { view: AlertsView }): ReactNode {
  const questions = useAnswer('questions', view.card.id);
  if (questions === undefined) return <Loading />;
  if (questions.length === 0) {
    return view.stats.buckets.REVIEW === 0 ? (
      <EmptyState icon={CircleQuestionMark} title="Nothing waits for review">
        When verdicts lack evidence, the questions that would settle the most appear here.
      </EmptyState>
    ) : (
      <EmptyState icon={CircleQuestionMark} title="No single answer settles a review">
        Each lacks more than one piece of evidence. Open a row to see which.
      </EmptyState>
    );
  }
  return (
    <>
      <p className="muted">
        The questions that would settle the most reviews. Choose an answer to try it as a what-if.
      </p>
      <ol aria-label="Questions">
        {questions.map((asked, index) => (
          <Question key={index} view={view} asked={asked} />
        ))}
      </ol>
    </>
  );
}
