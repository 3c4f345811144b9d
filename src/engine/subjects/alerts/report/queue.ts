import { rowsWhere } from '../../../protocol/query';
import { counted, formatCount } from '../../../protocol/text';
import type { Fix } from '../../../protocol/views/advice';
import { commonLines, PER_SUBJECT, type QueueLine } from '../../kind/queue';
import { bindingsCard } from '../bindings/card';
import { fixPage } from '../bindings/fix-list';
import { batchQuestions } from '../bindings/questions';
import type { BindingsState } from '../bindings/state';

function describeGain({ upgrade, clears, left }: Fix): string {
  if (upgrade === null) return 'The report names no fixed version.';
  const lesser = clears.REVIEW + clears.SCHEDULE;
  const others = lesser > 0 ? ` and ${formatCount(lesser)} less urgent` : '';
  return `Clears ${counted(clears.FIX_TODAY, 'verdict')} due today${others}${left && `, but not ${left}`}.`;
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
    lines.push({
      kind: 'fixToday',
      action: `Fix ${counted(left, 'more verdict')} today`,
      reason: 'The fix list groups them by package.',
      query: rowsWhere({ bucket: ['FIX_TODAY'] }),
    });
  }
  if (reviews > 0) {
    const [best] = batchQuestions(state);
    const reason = best
      ? `${best.question} The answer settles ${best.settlesAtLeast < best.settlesAtMost ? 'up to ' : ''}${formatCount(best.settlesAtMost)} of them.`
      : 'Evidence is missing, and nothing rules the risk out.';
    lines.push({
      kind: 'review',
      action: `Resolve ${counted(reviews, 'verdict')} under review`,
      reason,
      query: rowsWhere({ bucket: ['REVIEW'] }),
    });
  }
  if (scheduled > 0) {
    lines.push({
      kind: 'schedule',
      action: `Plan fixes for ${counted(scheduled, 'verdict')}`,
      reason: 'They need fixing, but not today. The fix list groups them by package.',
      query: rowsWhere({ bucket: ['SCHEDULE'] }),
    });
  }
  return lines;
}
