export type IntegrityStatus = 'verified' | 'mismatch' | 'unverifiable' | 'computed';

export interface Difference {
  /** A dotted path in the producer's own field names. */
  readonly field: string;
  readonly stated: string;
  readonly recomputed: string;
}

/** How a report's stated numbers compare with those that follow from its findings. */
export interface Integrity {
  readonly status: IntegrityStatus;
  /** One sentence: what was checked, or the cause that prevents the check. */
  readonly explanation: string;
  readonly differences: readonly Difference[];
}

/** What every kind's assessment says of how far it can be believed. */
export interface Assessed {
  readonly integrity: Integrity;
  /** Why the result cannot be taken as clean, whatever the score. */
  readonly inconclusive: string | null;
  /** For an unverifiable report: the members that would differ if the findings were believed. */
  readonly recomputed?: object;
}

/** Stands in place of a verdict or a grade that the evidence does not cover. */
export const INCONCLUSIVE = 'Inconclusive';
