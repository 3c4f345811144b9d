// What `score_risk` returns, in its own field names.
import type { Basis, Bucket, BucketCounts } from '../../../protocol/alerts';
import type { AssetContext, ProjectFinding } from './facts';

export const RUBRIC_VERSION = 'riskdeck-1';

export type Presence = 'present' | 'absent' | 'unknown';
export type Confidence = 'low' | 'medium' | 'high';

export interface Factor {
  readonly value: Presence;
  /** Null only in a k9 response that gave the factor as a plain string. */
  readonly confidence: Confidence | null;
  readonly rationale: string;
}

export interface Factors {
  readonly threat: Factor;
  readonly exposure: Factor;
  readonly impact: Factor;
}

export interface Evidence {
  readonly kev: {
    /** Null when no catalogue was at hand to say. */
    readonly listed: boolean | null;
    readonly known_ransomware_use: boolean;
    readonly date_added: string | null;
    readonly catalogue_date: string | null;
    readonly source: 'feed' | 'scanner' | null;
  };
  readonly epss: {
    readonly probability: number | null;
    readonly percentile: number;
    readonly date: string | null;
    readonly source: 'feed' | 'scanner';
  } | null;
  readonly reachable: {
    readonly value: boolean | null;
    readonly basis: Basis;
    readonly basis_procedure_token?: string;
    readonly note?: string;
    readonly recorded_by_agent?: string;
    readonly project?: ProjectFinding;
  };
  /** The context that was scored: the default one where `default_context_applied`. */
  readonly asset_context: AssetContext;
  readonly default_context_applied: boolean;
}

export interface NistBand {
  readonly band: string;
  readonly label: string;
}

export interface NistAssessment {
  readonly nist_800_30_qualitative: { readonly inherent: NistBand; readonly residual: NistBand };
  readonly nist_800_30_semi_quantitative: {
    readonly inherent: { readonly composite: number };
    readonly residual: { readonly composite: number };
    readonly retired: number;
    readonly confidence: Confidence | null;
  };
}

export interface Verdict {
  readonly execution_context_id?: string;
  readonly threat_vuln_id?: string;
  readonly bucket: Bucket;
  readonly rationale: string;
  readonly factors: Factors;
  readonly activated_floors: readonly string[];
  readonly evidence: Evidence;
  /** Null only in a k9 response that left it out. */
  readonly risk_assessment: NistAssessment | null;
}

export interface BatchStats {
  readonly alerts_total: number;
  readonly findings_total: number;
  readonly bindings_per_alert: number;
  readonly findings_without_context_binding: readonly string[];
  readonly buckets: BucketCounts;
  readonly reachability_basis_counts: Partial<Record<Basis, number>>;
  readonly undetermined_fraction: number;
  readonly default_context_fraction: number;
  readonly distinct_basis_tokens: number;
  readonly alias_resolved_count: number;
  readonly risk_context_version: string | null;
  readonly risk_context_version_omitted: boolean;
  readonly quality_flags: readonly string[];
}
