import type { Summation } from '../model/arithmetic';
import { breakdownOf, legacyScore } from './legacy';
import type { ServerFacts } from '../model/facts';
import { displaySummaryOf, type Row, summaryOf } from '../model/rows';
import type { Breakdown, LegacyScore, ScoreV2, Summary } from '../model/scores';
import { type RowRisk, rowRisks } from '../v2/risk';
import { isChained, scoreV2 } from '../v2/totals';

export interface Scores {
  readonly summary: Summary;
  readonly display_summary: Summary;
  readonly score: LegacyScore;
  readonly score_breakdown: Breakdown;
  /** Null when the scan did not use score v2. */
  readonly score_v2: ScoreV2 | null;
}

export interface Computed {
  readonly scores: Scores;
  readonly risks: readonly RowRisk[];
}

/** Everything that MCTS would state about these rows. */
export function compute(facts: ServerFacts, rows: readonly Row[], add: Summation): Computed {
  const stated = facts.stated.score_v2;
  const score = legacyScore(rows);
  const risks = stated
    ? rowRisks(rows, { toolCount: facts.tools.length, chained: isChained(stated), add })
    : [];
  return {
    risks,
    scores: {
      summary: summaryOf(rows),
      display_summary: displaySummaryOf(rows),
      score,
      score_breakdown: breakdownOf(rows, add),
      score_v2: stated && scoreV2({ facts, stated, rows, risks, overall: score.overall, add }),
    },
  };
}
