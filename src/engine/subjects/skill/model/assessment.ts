import type { CategoryScores } from '../../../protocol/categories';
import type { Integrity } from '../../../protocol/integrity';
import type { Severity } from '../../../protocol/severity';
import type { Recommendation } from './facts';

export interface RiskAssessment {
  /** From 0 to 100; higher is worse. */
  readonly score: number;
  readonly severity: Severity;
  readonly recommendation: Recommendation;
}

/** A score with the arithmetic behind it. */
export interface ScoreSum {
  /** Names the formula, such as "Published formula". */
  readonly formula: string;
  /** What each finding adds, by its index; 0 for one that is left out. */
  readonly points: readonly number[];
  /** The sum in reading order: findings by severity, then multiplier, floor and cap. */
  readonly terms: readonly { readonly label: string; readonly value: string }[];
  readonly result: RiskAssessment;
}

export interface SkillAssessment {
  readonly risk: RiskAssessment;
  /** Set when the stated result cannot be checked and this one is worse. Gates judge both. */
  readonly recomputed?: { readonly risk: RiskAssessment };
  readonly integrity: Integrity;
  /** By the formula of the program that wrote the report. */
  readonly sum: ScoreSum;
  /** The published formula's result, when another formula is in use. */
  readonly published: RiskAssessment | null;
  readonly worstSeverity: Severity | null;
  readonly categories: CategoryScores;
  readonly uncategorised: number;
  /** Why the result cannot be taken as clean, whatever the score. */
  readonly inconclusive: string | null;
  /** Why the score could not follow a decision or a what-if, or is only an estimate. */
  readonly caveat: string | null;
  /** The report stands on findings that it does not list, so there is no sum to show. */
  readonly unlisted?: boolean;
  /** The report names the skill and holds no result for it, so the score of 0 means nothing. */
  readonly unscanned?: boolean;
}
