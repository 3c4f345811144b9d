import { outsideRange } from '../../../base/differences';
import type { Difference } from '../../../protocol/integrity';
import { PARTITION_KEYS } from '../../../protocol/servers';
import type { Scores } from './compute';
import { scoreOfCounts } from './legacy';
import type { ServerFacts } from '../model/facts';
import { mapCounts, summarise, totalOf } from '../model/rows';
import type { Breakdown, SeverityCounts } from '../model/scores';

/** The rows that a truncated report counts and does not list. */
export interface Unlisted {
  readonly summary: SeverityCounts;
  readonly display: SeverityCounts;
  readonly scorable: SeverityCounts;
  readonly excluded: number;
}

export function unlistedOf({ stated, trustMode }: ServerFacts, listed: Scores): Unlisted {
  const beyond = (claim: SeverityCounts, seen: SeverityCounts): SeverityCounts =>
    mapCounts((level) => Math.max(0, claim[level] - seen[level]));
  const claimed = beyond(stated.summary ?? listed.summary, listed.summary);
  const basis = stated.score?.basis ? beyond(stated.score.basis, listed.score.basis) : claimed;
  // Compliance rows are never critical or high, so the two counts must agree there.
  const reconciled = (counts: SeverityCounts): SeverityCounts =>
    trustMode === 'enforce'
      ? counts
      : {
          ...counts,
          critical: Math.max(claimed.critical, basis.critical),
          high: Math.max(claimed.high, basis.high),
        };
  const [summary, scorable] = [reconciled(claimed), reconciled(basis)];
  return {
    summary,
    display: stated.display_summary
      ? beyond(stated.display_summary, listed.display_summary)
      : summary,
    scorable,
    excluded: Math.max(0, totalOf(summary) - totalOf(scorable)),
  };
}

/** Adds the unlisted rows to every number that depends on counts alone. */
export function withUnlisted(scores: Scores, unlisted: Unlisted): Scores {
  const plus = (a: SeverityCounts, b: SeverityCounts): SeverityCounts =>
    mapCounts((level) => a[level] + b[level]);
  const { basis } = scores.score;
  return {
    ...scores,
    summary: summarise(plus(scores.summary, unlisted.summary)),
    display_summary: summarise(plus(scores.display_summary, unlisted.display)),
    score: scoreOfCounts(
      plus(basis, unlisted.scorable),
      basis.excluded_non_scorable + unlisted.excluded,
    ),
  };
}

/** A partition is no better than its listed rows make it, and no worse than the whole. */
export function truncatedPartitions(stated: Breakdown, scores: Scores): Difference[] {
  return PARTITION_KEYS.flatMap((key) =>
    outsideRange(
      `score_breakdown.${key}`,
      stated[key],
      scores.score.overall,
      scores.score_breakdown[key],
    ),
  );
}
