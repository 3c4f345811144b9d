export const DECISION_STATUSES = ['fix', 'accepted', 'false_positive'] as const;
export type DecisionStatus = (typeof DECISION_STATUSES)[number];

export const DECISION_LABELS: Readonly<Record<DecisionStatus, string>> = {
  fix: 'To fix',
  accepted: 'Accepted',
  false_positive: 'False positive',
};

/** The verdict on a skill that would be Safe, but has findings that were dismissed. */
export const ACCEPTED = 'Accepted';
