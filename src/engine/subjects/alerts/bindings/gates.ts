import { sum } from '../../../base/collections';
import { atMost, defineGate, defineSetting, type Gate } from '../../../policy/gate';
import {
  BUCKET_LABELS,
  bucketRank,
  BUCKETS,
  DUE_BUCKETS,
  DUE_DAYS,
  MOST_DUE_DAYS,
} from '../../../protocol/alerts';
import { counted } from '../../../protocol/text';
import type { AlertsAssessment } from './subject';

const failOnBucket: Gate<{ assessment: AlertsAssessment }> = defineGate({
  key: 'fail_on_bucket',
  label: 'Failing bucket',
  help: 'Fail alerts that have an open verdict in this bucket or a more urgent one.',

  input: { type: 'choice', choices: BUCKETS },
  measure: 'Urgent verdicts',
  judge: (bucket, { assessment }) => {
    const failing = BUCKETS.filter((other) => bucketRank(other) >= bucketRank(bucket));
    const count = sum(failing.map((other) => assessment.openBuckets[other]));
    const where = failing.join(' or ');
    return [
      {
        ...atMost(count, 0),
        limit: `none in ${where}`,
        message: `${counted(count, 'open verdict is', 'open verdicts are')} in ${where}; the policy allows none.`,
      },
    ];
  },
});

const dueDays = defineSetting(
  {
    key: 'due_days',
    label: 'Days until a ticket is due',
    help: 'Days from the scan to a ticket’s due date, for each bucket. It fails nothing.',
    input: {
      type: 'limits',
      keys: DUE_BUCKETS.map((key) => ({
        key,
        label: BUCKET_LABELS[key],
        max: MOST_DUE_DAYS,
        fallback: DUE_DAYS[key],
      })),
    },
  },
  () => false,
);

export const ALERTS_GATES = [failOnBucket, dueDays];
