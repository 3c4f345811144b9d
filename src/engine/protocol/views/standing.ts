import type { SubjectCard, Tone } from './summary';

/** Where a subject counts in a tally: with its verdict, unless something more urgent is open. */
export function standingOf({ tone, isInconclusive, approval }: SubjectCard): Tone {
  if (tone === 'danger' || approval?.status === 'rejected') return 'danger';
  const awaitsRuling = approval?.status === 'changed' || approval?.status === 'expired';
  return isInconclusive || awaitsRuling ? 'unknown' : tone;
}
