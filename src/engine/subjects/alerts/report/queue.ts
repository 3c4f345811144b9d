import { type BucketCounts, BUCKETS } from '../../../protocol/alerts';
import { rowsWhere } from '../../../protocol/query';
import { counted, formatCount, joinWithAnd } from '../../../protocol/text';
import type { Fix } from '../../../protocol/views/advice';
import { commonLines, PER_SUBJECT, type QueueLine } from '../../kind/queue';
import { bindingsCard, BUCKET_ACTIONS } from '../bindings/card';
import { fixPage } from '../bindings/fix-list';
import { batchQuestions } from '../bindings/questions';
import type { BindingsState } from '../bindings/state';

/** "2 to fix today and 1 to schedule". */
export function countsInWords(counts: BucketCounts): string {
  const filled = BUCKETS.filter((bucket) => counts[bucket] > 0);
  return joinWithAnd(
    filled.map((bucket) => `${formatCount(counts[bucket])} ${BUCKET_ACTIONS[bucket]}`),
  );
}

export function describeGain({ upgrade, clears, left }: Fix): string {
  if (upgrade === null) return 'No fixed version is named.';
  return `Clears ${countsInWords(clears)}${left && `, but not ${left}`}.`;
}

export function alertLines(state: BindingsState): QueueLine[] {
  const card = bindingsCard(state);
  const lines = commonLines(card, state.assessment, state.gates, state.reopened);
  const { FIX_TODAY: today, REVIEW: reviews, SCHEDULE: scheduled } = state.assessment.openBuckets;
  const urgent =
    today > 0
      ? fixPage(state, 0, PER_SUBJECT).fixes.filter(({ clears }) => clears.FIX_TODAY > 0)
      : [];
  let left = today;
  for (const fix of urgent) {
    const { action, because, query, clears } = fix;
    left -= clears.FIX_TODAY;
    lines.push({
      kind: 'fixToday',
      action,
      reason: `${because} ${describeGain(fix)}`,
      query,
    });
  }
  if (left > 0) {
    const action = `Fix ${counted(left, 'more verdict')} today`;
    lines.push({ ...bucketLine(state, 'FIX_TODAY'), action });
  }
  if (reviews > 0) lines.push(bucketLine(state, 'REVIEW'));
  if (scheduled > 0) lines.push(bucketLine(state, 'SCHEDULE'));
  return lines;
}

function bestQuestion(state: BindingsState): string {
  const [best] = batchQuestions(state);
  return best
    ? `${best.question} The answer settles ${best.settlesAtLeast < best.settlesAtMost ? 'up to ' : ''}${formatCount(best.settlesAtMost)} of them.`
    : 'Evidence is missing, and nothing rules the risk out.';
}

export const BUCKET_WORDS = {
  FIX_TODAY: {
    kind: 'fixToday',
    action: (count: number) => `Fix ${counted(count, 'verdict')} today`,
    reason: () => 'The fix list groups them by package.',
  },
  REVIEW: {
    kind: 'review',
    action: (count: number) => `Resolve ${counted(count, 'verdict')} under review`,
    reason: bestQuestion,
  },
  SCHEDULE: {
    kind: 'schedule',
    action: (count: number) => `Plan fixes for ${counted(count, 'verdict')}`,
    reason: () => 'They need fixing, but not today. The fix list groups them by package.',
  },
} as const;

/** All of a project's open verdicts in one bucket. */
export function bucketLine(state: BindingsState, bucket: keyof typeof BUCKET_WORDS): QueueLine {
  const { kind, action, reason } = BUCKET_WORDS[bucket];
  return {
    kind,
    action: action(state.assessment.openBuckets[bucket]),
    reason: reason(state),
    query: rowsWhere({ bucket: [bucket] }),
  };
}
