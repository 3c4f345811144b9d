import { compensatedSum } from '../../src/engine/subjects/server/model/arithmetic';
import { compute } from '../../src/engine/subjects/server/score/compute';
import { factsOf, reportSchema } from '../../src/engine/subjects/server/mcts/report';
import { rowsOf } from '../../src/engine/subjects/server/model/rows';
import { mctsReport, type MctsOptions } from './mcts-reports';

const V2_SETTINGS = {
  absolute_risk: 0,
  risk_level: 'low',
  weights_profile: 'manual_v1',
  benchmark_corpus_version: 'corpus-2026-06',
  chain_factor_mode: 'paths_v1',
  basis: {
    scorable_count: 0,
    excluded_non_scorable: 0,
    severity_counts: {},
    weights_hash: 'f85b0de853cafef5',
    weights_profile: 'manual_v1',
  },
};

/**
 * A report filled in with the engine's own scores, v2 included, for tests of what is done with a
 * score. It always verifies, so a test of verification uses `stated-scores.ts` or its own literals.
 */
export function scoredReport(options: MctsOptions = {}) {
  const { name = 'notes-server', trustMode = 'off' } = options;
  const unscored = mctsReport(options);
  const facts = factsOf(reportSchema.parse({ ...unscored, score_v2: V2_SETTINGS }), name);
  const { scores } = compute(facts, rowsOf(facts, trustMode), compensatedSum);
  return {
    ...unscored,
    ...scores,
    score_v2: scores.score_v2!,
    display_summary: trustMode === 'off' ? null : scores.display_summary,
  };
}
