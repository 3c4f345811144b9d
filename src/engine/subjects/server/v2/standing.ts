import type { RiskLevel } from '../../../protocol/servers';
import { roundHalfEven } from '../model/arithmetic';
import type { ScoreV2 } from '../model/scores';

const KNOWN_CORPUS = 'corpus-2026-06';
const CORPUS_RISKS = [0, 0, 0, 0, 0, 179, 272, 368, 376, 590, 2260];

type Standing = Pick<ScoreV2, 'risk_level' | 'security_score' | 'risk_percentile'>;

export function hasKnownCorpus({ benchmark_corpus_version: corpus }: ScoreV2): boolean {
  return corpus == null || corpus === KNOWN_CORPUS;
}

/** Where a risk stands in the benchmark corpus that the stated score used. */
export function standingOf(risk: number, stated: ScoreV2): Standing {
  if (!hasKnownCorpus(stated)) {
    const { risk_level, risk_percentile, security_score } = stated;
    const complement = risk_percentile == null ? security_score : 100 - risk_percentile;
    return { risk_level, security_score: complement, risk_percentile };
  }
  if (stated.benchmark_corpus_version == null && stated.security_score === null) {
    return { risk_level: levelOf(risk, 250, 499), security_score: null, risk_percentile: null };
  }
  const below = CORPUS_RISKS.filter((value) => value < risk).length;
  const percentile = roundHalfEven((100 * below) / CORPUS_RISKS.length);
  return {
    // The corpus's bands leave a gap from 250 to 371, and MCTS calls that gap critical.
    risk_level: levelOf(risk, 372, 590),
    security_score: 100 - percentile,
    risk_percentile: percentile,
  };
}

function levelOf(risk: number, highFrom: number, highTo: number): RiskLevel {
  if (risk < 100) return 'low';
  if (risk < 250) return 'medium';
  return risk >= highFrom && risk <= highTo ? 'high' : 'critical';
}
