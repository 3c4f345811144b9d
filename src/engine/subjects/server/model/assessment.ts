import type { CategoryKey, CategoryScores } from '../../../protocol/categories';
import type { Integrity } from '../../../protocol/integrity';
import type {
  Factors,
  Grade,
  PartitionKey,
  TileKey,
  TileScores,
  TrustMode,
} from '../../../protocol/servers';
import type { Severity } from '../../../protocol/severity';
import type { Scored } from '../../findings/scoring';
import type { ServerFacts } from './facts';
import type { Breakdown, LegacyScore, ScoreV2, SeverityCounts, Summary } from './scores';

export interface FindingScore {
  /** The severity that scores, which depends on the trust mode. */
  readonly severity: Severity;
  /** False for a finding that is left out. */
  readonly counted: boolean;
  /** Its part of the raw risk; 0 for a compliance row and for one that is left out. */
  readonly points: number;
  /** Its part of the v2 risk; null where it has none or it cannot be worked out. */
  readonly risk: number | null;
  /** What `risk` is made of: base × (1 + the factors) × chain. */
  readonly riskTerms: { base: number; factors: Factors; chain: number } | null;
  readonly category: CategoryKey | null;
  readonly tile: TileKey | null;
  /** Null for a compliance row, which never scores. */
  readonly partition: PartitionKey | null;
}

/** What is shown and gated. The fields in snake case are as MCTS writes them. */
export interface ServerAssessment {
  readonly score: LegacyScore;
  readonly score_breakdown: Breakdown;
  readonly score_v2: ScoreV2 | null;
  /** Every row, by its `severity` field. */
  readonly summary: Summary;
  /** Security rows by display severity; null when the trust mode is off. */
  readonly display_summary: Summary | null;
  readonly trustMode: TrustMode;
  readonly grade: Grade;
  readonly posture: string;
  readonly categories: CategoryScores;
  /** Scored findings that are in none of the seven categories. */
  readonly uncategorised: number;
  readonly tiles: TileScores;
  /** Scored findings that a truncated report does not list; categories and tiles lack them. */
  readonly unlisted: SeverityCounts | null;
  /** By index into the facts' findings. */
  readonly findings: readonly FindingScore[];
  readonly integrity: Integrity;
  /** What the findings give, when the stated numbers cannot be checked. Gates judge both. */
  readonly recomputed?: Pick<
    ServerAssessment,
    'score' | 'score_v2' | 'summary' | 'display_summary'
  >;
  /** Why the result cannot be taken as clean, whatever the score. */
  readonly inconclusive: string | null;
  /** Which numbers could not follow a decision, a what-if or the policy's trust mode, and why. */
  readonly caveat: string | null;
}

export type ScoredServer = Scored<ServerFacts, ServerAssessment>;
