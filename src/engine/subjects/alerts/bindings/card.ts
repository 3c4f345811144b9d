import { formatCount, joinWithAnd } from '../../../protocol/text';
import type { SubjectCard } from '../../../protocol/views/summary';
import { cardOf, type Wording } from '../../kind/card';
import { isScannerOutput } from '../model/facts';
import type { BindingsState } from './state';

export function bindingsCard(state: BindingsState): SubjectCard {
  const { subject, assessment, gates } = state;
  return {
    ...cardOf(subject, assessment, gates, withUnscored(wordAlerts(state), subject.facts.unscored)),
    score: null,
    hasWhatIf: subject.draft.length > 0,
    fromScanner: isScannerOutput(subject.facts),
  };
}

/** A scanner's other findings are not ours to score, but they keep the card from showing green. */
function withUnscored(wording: Wording, unscored: string | undefined): Wording {
  if (unscored === undefined) return wording;
  const reason = `${wording.reason} ${unscored}`;
  return wording.tone === 'ok'
    ? { verdict: 'Partly scored', reason, tone: 'unknown' }
    : { ...wording, reason };
}

/** To follow a count. */
export const BUCKET_ACTIONS = {
  FIX_TODAY: 'to fix today',
  REVIEW: 'to review',
  SCHEDULE: 'to schedule',
  DEFER: 'that can wait',
} as const;

const WHY = {
  danger: 'The flaw is exploited or likely to be, or the package is malicious.',
  unknown: 'Evidence is missing, and nothing rules the risk out.',
  caution: 'Nothing is urgent, but the risk is real enough to plan a fix.',
} as const;

function wordAlerts({ assessment: { openBuckets }, stats, dismissedRows }: BindingsState): Wording {
  if (stats.alerts_total === 0)
    return { verdict: 'No alerts', reason: 'The report lists no open alerts.', tone: 'ok' };
  const steps = (
    [
      { count: openBuckets.FIX_TODAY, action: BUCKET_ACTIONS.FIX_TODAY, tone: 'danger' },
      { count: openBuckets.REVIEW, action: BUCKET_ACTIONS.REVIEW, tone: 'unknown' },
      { count: openBuckets.SCHEDULE, action: BUCKET_ACTIONS.SCHEDULE, tone: 'caution' },
      { count: openBuckets.DEFER, action: BUCKET_ACTIONS.DEFER, tone: 'ok' },
      { count: dismissedRows.length, action: 'dismissed', tone: 'ok' },
    ] as const
  ).filter(({ count }) => count > 0);
  const phrases = steps.map(({ count, action }) => `${formatCount(count)} ${action}`);
  const tone = steps[0]?.tone ?? 'ok';
  if (tone === 'ok')
    return { verdict: 'Nothing to fix now', reason: `That leaves ${joinWithAnd(phrases)}.`, tone };
  const [verdict = '', ...rest] = phrases;
  const reason = rest.length === 0 ? WHY[tone] : `${WHY[tone]} Also ${joinWithAnd(rest)}.`;
  return { verdict, reason, tone };
}
