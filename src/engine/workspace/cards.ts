// A subject's verdict in words.
import { isScannerOutput } from '../subjects/alerts/table';
import { sum } from '../base/collections';
import { remember } from '../base/remember';
import type { GateResult } from '../policy/outcome';
import type { ServerAssessment } from '../subjects/server/assessment';
import type { SkillAssessment } from '../subjects/skill/assessment';
import type { Integrity } from '../protocol/integrity';
import { SEVERITIES } from '../protocol/severity';
import { counted, formatCount, joinWithAnd } from '../protocol/text';
import type { BindingsState } from '../subjects/alerts/bindings/state';
import { byUrgency } from '../subjects/findings/list';
import { scoreShape } from '../subjects/findings/scoring';
import type { FindingsState } from '../subjects/findings/state';
import type { Subject } from './model';
import type { SubjectCard } from '../protocol/views/summary';

type Wording = Pick<SubjectCard, 'verdict' | 'reason' | 'tone'>;

function card(
  subject: Subject,
  { integrity, inconclusive }: { integrity: Integrity; inconclusive: string | null },
  gates: readonly GateResult[],
  wording: Wording,
): Omit<SubjectCard, 'score' | 'hasWhatIf' | 'fromScanner'> {
  const { id, kind, role, name, source, addedOn } = subject;
  const failedGates = gates.filter(({ passed }) => !passed).length;
  let shown = wording;
  if (wording.tone === 'ok' && inconclusive !== null) {
    shown = { verdict: 'Inconclusive', reason: inconclusive, tone: 'unknown' };
  } else if (wording.tone === 'ok' && (integrity.status === 'mismatch' || failedGates > 0)) {
    shown = { ...wording, tone: 'caution' };
  } else if (wording.tone === 'ok' && integrity.status === 'unverifiable') {
    shown = { ...wording, tone: 'unknown' };
  }
  return {
    id,
    kind,
    role,
    name,
    source,
    addedOn,
    ...shown,
    integrity: integrity.status,
    failedGates,
  };
}

export const findingsCard = remember((state: FindingsState): SubjectCard => {
  const { subject, recorded, gates, rows } = state;
  const reason = describeFindings(state);
  const wording =
    recorded.kind === 'skill'
      ? wordSkill(recorded.assessment, reason)
      : wordServer(recorded.assessment, reason);
  const unscanned = recorded.kind === 'skill' && recorded.assessment.unscanned;
  return {
    ...card(subject, recorded.assessment, gates, wording),
    score: unscanned ? null : scoreShape(recorded).score,
    hasWhatIf: rows.some(({ fixed }) => fixed),
    fromScanner: false,
  };
});

function describeFindings({ recorded, rows }: FindingsState): string {
  const isServer = recorded.kind === 'mcp_server';
  const open = rows.filter(({ dismissed, points }) => !dismissed && (!isServer || points > 0));
  if (open.length === 0) {
    return rows.some(({ dismissed }) => dismissed)
      ? 'Every finding is dismissed.'
      : 'No findings count against it.';
  }
  // A truncated report scores more findings than it lists.
  const basis = isServer ? new Map(Object.entries(recorded.assessment.score.basis)) : null;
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

function wordSkill({ risk, inconclusive }: SkillAssessment, reason: string): Wording {
  if (risk.recommendation === 'DO_NOT_INSTALL')
    return { verdict: 'Do not install', reason, tone: 'danger' };
  if (risk.recommendation === 'SAFE') return { verdict: 'Safe', reason, tone: 'ok' };
  const onlyForGaps = risk.severity === 'LOW' && inconclusive !== null;
  return onlyForGaps
    ? { verdict: 'Caution', reason: inconclusive, tone: 'unknown' }
    : { verdict: 'Caution', reason, tone: 'caution' };
}

function wordServer({ grade, score }: ServerAssessment, reason: string): Wording {
  const tone =
    grade === 'D' || grade === 'F'
      ? 'danger'
      : grade === 'C' || score.basis.high > 0
        ? 'caution'
        : 'ok';
  return { verdict: `Grade ${grade}`, reason, tone };
}

export function bindingsCard(state: BindingsState): SubjectCard {
  const { subject, assessment, gates } = state;
  return {
    ...card(subject, assessment, gates, wordAlerts(state)),
    score: null,
    hasWhatIf: subject.draft.length > 0,
    fromScanner: isScannerOutput(subject.facts),
  };
}

function wordAlerts({ assessment: { openBuckets }, stats, dismissedRows }: BindingsState): Wording {
  if (stats.alerts_total === 0)
    return { verdict: 'No alerts', reason: 'The report lists no open alerts.', tone: 'ok' };
  const steps = (
    [
      { count: openBuckets.FIX_TODAY, action: 'to fix today', tone: 'danger' },
      { count: openBuckets.REVIEW, action: 'to review', tone: 'unknown' },
      { count: openBuckets.SCHEDULE, action: 'to schedule', tone: 'caution' },
      { count: openBuckets.DEFER, action: 'that can wait', tone: 'ok' },
      { count: dismissedRows.length, action: 'dismissed', tone: 'ok' },
    ] as const
  ).filter(({ count }) => count > 0);
  const phrases = steps.map(({ count, action }) => `${formatCount(count)} ${action}`);
  const total = sum(steps.map(({ count }) => count));
  const alerts = counted(stats.alerts_total, 'alert');
  const whole = total === stats.alerts_total ? alerts : `${counted(total, 'verdict')} on ${alerts}`;
  const reason =
    openBuckets.REVIEW === total
      ? `Evidence is missing for ${alerts}, and nothing rules the risk out.`
      : `${whole}: ${joinWithAnd(phrases)}.`;
  const tone = steps[0]?.tone ?? 'ok';
  return { verdict: tone === 'ok' ? 'Nothing to fix now' : (phrases[0] ?? ''), reason, tone };
}
