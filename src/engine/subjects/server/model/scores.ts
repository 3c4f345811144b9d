import * as z from 'zod';
import { anyCase } from '../../../base/validate';
import { RISK_LEVELS } from '../../../protocol/servers';

// The score blocks of an MCTS report, under its own field names and in its own order.

const countsSchema = z.object({
  critical: z.number(),
  high: z.number(),
  medium: z.number(),
  low: z.number(),
});
export type SeverityCounts = z.infer<typeof countsSchema>;

const summarySchema = countsSchema.extend({ total: z.number() });
export type Summary = z.infer<typeof summarySchema>;

const legacyScoreSchema = z.object({
  /** From 0 to 100; higher is better. */
  overall: z.number(),
  risk_index: z.number(),
  raw_risk: z.number(),
  penalty: z.number(),
  basis: countsSchema.extend({ scorable_total: z.number(), excluded_non_scorable: z.number() }),
});
export type LegacyScore = z.infer<typeof legacyScoreSchema>;

export const breakdownSchema = z.object({
  mcp_surface: z.number(),
  supply_chain: z.number(),
  dependency_hygiene: z.number(),
  composite: z.number(),
});
export type Breakdown = z.infer<typeof breakdownSchema>;

/** Keyed by `FACTOR_KEYS`; a later release may add more. */
const byFactorSchema = z.record(z.string(), z.number());

const contributorSchema = z.object({
  type: z.string(),
  finding_id: z.string().nullish(),
  risk_contribution: z.number().nullish(),
  confidence: z.number().nullish(),
  chain_factor: z.number().nullish(),
  factors: byFactorSchema.nullish(),
  path_id: z.string().nullish(),
  hop_count: z.number().nullish(),
  nodes: z.array(z.string()).nullish(),
  in_chain_findings: z.array(z.string()).nullish(),
  chain_factor_display: z.union([z.string(), z.number()]).nullish(),
});
export type Contributor = z.infer<typeof contributorSchema>;

/** A SARIF export states only the risk, its level, the security score and the contributors. */
const scoreV2Schema = z.object({
  /** From 0 upwards; higher is worse. */
  absolute_risk: z.number(),
  risk_range: z.tuple([z.number(), z.number()]).optional(),
  risk_range_confidence: anyCase(['low', 'medium', 'high']).optional(),
  risk_level: anyCase(RISK_LEVELS),
  /** From 0 to 100; higher is better. Null when the scan had no benchmark corpus. */
  security_score: z.number().nullable().default(null),
  risk_percentile: z.number().nullish(),
  legacy_overall: z.number().optional(),
  confidence_score: z.number().optional(),
  weights_profile: z.string().optional(),
  benchmark_corpus_version: z.string().nullish(),
  chain_factor_mode: z.string().optional(),
  dimension_scores: byFactorSchema.optional(),
  top_contributors: z.array(contributorSchema).optional(),
  basis: z
    .object({
      scorable_count: z.number(),
      excluded_non_scorable: z.number(),
      severity_counts: countsSchema.partial(),
      weights_hash: z.string().optional(),
      weights_profile: z.string().optional(),
    })
    .optional(),
});
export type ScoreV2 = z.infer<typeof scoreV2Schema>;

/** What a report claims. Null where it says nothing. */
export const statedSchema = z.object({
  summary: summarySchema.nullable().default(null),
  display_summary: summarySchema.nullable().default(null),
  score: legacyScoreSchema.partial().required({ overall: true }).nullable().default(null),
  score_breakdown: breakdownSchema.nullable().default(null),
  score_v2: scoreV2Schema.nullable().default(null),
});
export type Stated = z.infer<typeof statedSchema>;
