import type { ServerAssessment } from '../subjects/server/assessment';
import type { ServerFacts } from '../subjects/server/model';
import type { SkillAssessment } from '../subjects/skill/assessment';
import type { BucketCounts } from '../protocol/alerts';
import type { Integrity } from '../protocol/integrity';

export interface AlertsAssessment {
  /** Verdicts that no decision has dismissed. */
  readonly openBuckets: BucketCounts;
  readonly integrity: Integrity;
  readonly inconclusive: string | null;
}

/** What gates judge: a subject as it stands after decisions and what-if edits. */
export type GateSubject =
  | { readonly kind: 'skill'; readonly assessment: SkillAssessment }
  | {
      readonly kind: 'mcp_server';
      readonly facts: ServerFacts;
      readonly assessment: ServerAssessment;
    }
  | { readonly kind: 'alerts'; readonly assessment: AlertsAssessment };

export interface GateResult {
  /** The policy key, with the category after a colon where there is one. */
  readonly gate: string;
  readonly label: string;
  readonly value: string;
  /** The passing range in words, such as "at least 75". */
  readonly limit: string;
  readonly passed: boolean;
  /** How far the value is from passing, as a share of its scale; 0 when it passes. */
  readonly shortfall: number;
  readonly message: string;
}
