import { sum } from '../../base/collections';
import { remember } from '../../base/remember';
import { SEVERITIES } from '../../protocol/severity';
import { counted, formatCount } from '../../protocol/text';
import type { SubjectCard } from '../../protocol/views/summary';
import { cardOf } from '../kind/card';
import { byUrgency } from './list';
import { isScored } from './scoring';
import type { FindingsState } from './state';

export const findingsCard = remember((state: FindingsState): SubjectCard => {
  const { scoring, subject, gates, rows } = state;
  const { assessment } = state.recorded;
  const whole = rows.some(({ dismissed }) => dismissed) ? state.whole.assessment : null;
  return {
    ...cardOf(subject, assessment, gates, scoring.word(assessment, describeFindings(state), whole)),
    score: assessment.unscanned ? null : scoring.shape(assessment).score,
    hasWhatIf: rows.some(({ fixed }) => fixed),
    fromScanner: false,
    ...(state.approval && { approval: state.approval }),
  };
});

function describeFindings({ scoring, recorded, rows }: FindingsState): string {
  const basis = scoring.basis?.(recorded.assessment);
  const open = rows.filter((row) => isScored(scoring, row));
  if (open.length === 0) {
    if (rows.some(({ dismissed }) => dismissed)) return 'Every finding is dismissed.';
    return recorded.assessment.inconclusive ?? 'No findings count against it.';
  }
  const counts = SEVERITIES.map((level) => ({
    level: level.toLowerCase(),
    count:
      basis?.get(level.toLowerCase()) ?? open.filter(({ severity }) => severity === level).length,
  })).filter(({ count }) => count > 0);
  const total = sum(counts.map(({ count }) => count));
  const title = open.reduce((a, b) => (byUrgency(b, a) < 0 ? b : a)).title.replace(/\.$/, '');
  if (total === 1) return `${title} (${counts[0]?.level ?? ''}).`;
  const parts = counts.map(({ level, count }) => `${formatCount(count)} ${level}`);
  const noun = rows.length > total ? 'scored finding' : 'finding';
  return `${title}. That is the worst of ${counted(total, noun)} (${parts.join(', ')}).`;
}
