import type { AnySubject } from './subject';

export const ENOUGH_OVERLAP = 0.5;

/** The likeliest of the subjects; the latest among equals. */
export function findEarlier<Candidate extends AnySubject>(
  candidates: readonly Candidate[],
  next: AnySubject,
  likeness: (earlier: Candidate) => number,
): Candidate | undefined {
  let best: Candidate | undefined;
  let bestLikeness = 0;
  for (const candidate of candidates) {
    const base = likeness(candidate);
    const value = base > 0 && candidate.source === next.source ? base + 1 : base;
    if (value > 0 && value >= bestLikeness) [best, bestLikeness] = [candidate, value];
  }
  return best;
}
