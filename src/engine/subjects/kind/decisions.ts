import { DECISION_LABELS } from '../../protocol/decisions';
import type { DecisionView } from '../../protocol/views/rows';
import type { Ruling } from './subject';

/** `worsened` says how the evidence has changed for the worse, if it has. */
export function viewDecision(ruling: Ruling, today: string, worsened: string | null): DecisionView {
  const { status, reason, date, expires } = ruling;
  const expired = expires !== null && expires < today ? `It expired on ${expires}.` : null;
  return { by: 'analyst', status, reason, date, expires, reopened: worsened ?? expired };
}

export function dismisses(decision: DecisionView | null): boolean {
  return decision !== null && decision.status !== 'fix' && decision.reopened === null;
}

export const DECISION_OPTIONS: Readonly<Record<string, string>> = {
  undecided: 'Undecided',
  reopened: 'Reopened',
  ...DECISION_LABELS,
};

export function decisionFacetValues(decision: DecisionView | null): readonly string[] {
  if (decision === null) return ['undecided'];
  return decision.reopened === null ? [decision.status] : ['undecided', 'reopened'];
}

export function describeRuling(ruling: Ruling | null, what: string): string {
  return ruling
    ? `Marked ${what} as ${DECISION_LABELS[ruling.status].toLowerCase()}.`
    : `Cleared the decision on ${what}.`;
}
