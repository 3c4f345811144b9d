import { sum } from '../../base/collections';
import { bucketRank, BUCKETS } from '../../protocol/alerts';
import { counted } from '../../protocol/text';
import { atMost, defineGate, unknown } from './gate';

const EVERY_KIND = ['skill', 'mcp_server', 'alerts'] as const;

export const maxSkillScore = defineGate({
  key: 'max_skill_score',
  label: 'Highest skill score',
  help: 'Fail a skill whose risk score is above this. Up to 20 is SAFE, and up to 50 CAUTION.',
  kinds: ['skill'],
  input: { type: 'number', max: 100 },
  measure: 'Skill score',
  judge: (maximum, { assessment: { risk, sum: working, unscanned } }) => {
    if (unscanned && maximum < 100)
      return [unknown(`at most ${maximum}`, 'The skill was not scanned, so it has no score.')];
    // Points beyond the cap count towards the shortfall, so that each fix is seen to help.
    const points =
      risk.score === 100 && maximum < 100 ? Math.max(100, sum(working.points)) : risk.score;
    return [{ ...atMost(points, maximum, Math.max(100, points) + 1), value: String(risk.score) }];
  },
  warn: (maximum) => [maximum === 100 && 'max_skill_score of 100 can never fail.'],
});

export const failOnBucket = defineGate({
  key: 'fail_on_bucket',
  label: 'Failing bucket',
  help: 'Fail alerts that have an open verdict in this bucket or a more urgent one.',
  kinds: ['alerts'],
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

export const failOnMismatch = defineGate({
  key: 'fail_on_mismatch',
  label: 'Fail on mismatch',
  help: 'Fail a report whose stated scores do not follow from its findings.',
  kinds: EVERY_KIND,
  input: { type: 'switch' },
  measure: 'Integrity',
  judge: (_, { assessment: { integrity } }) => {
    const [first] = integrity.differences;
    const failed = integrity.status === 'mismatch';
    const example =
      failed && first
        ? ` ${first.field} is stated as ${first.stated} and recomputed as ${first.recomputed}.`
        : '';
    return [
      {
        value: integrity.status,
        limit: 'no mismatch',
        shortfall: Number(failed),
        message: integrity.explanation + example,
      },
    ];
  },
});

export const failOnInconclusive = defineGate({
  key: 'fail_on_inconclusive',
  label: 'Fail on inconclusive',
  help: 'Fail when something was not inspected, so that the result cannot be taken as clean.',
  kinds: EVERY_KIND,
  input: { type: 'switch' },
  measure: 'Result',
  judge: (_, { assessment: { inconclusive } }) => [
    {
      value: inconclusive === null ? 'conclusive' : 'inconclusive',
      limit: 'conclusive',
      shortfall: Number(inconclusive !== null),
      message:
        inconclusive === null
          ? 'The result is conclusive.'
          : `The result is inconclusive. ${inconclusive}`,
    },
  ],
});
