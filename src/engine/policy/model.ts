import * as z from 'zod';
import { anyCase } from '../base/validate';
import { BUCKETS, DUE_BUCKETS, MOST_DUE_DAYS } from '../protocol/alerts';
import { CATEGORY_KEYS } from '../protocol/categories';
import type { GateResult } from '../protocol/gates';
import { EVIDENCE_STRENGTHS, RISK_LEVELS, TILE_KEYS, TRUST_MODES } from '../protocol/servers';
import type { SubjectCard } from '../protocol/views/summary';

const count = z.int().min(0);
const score = count.max(100);

/** Keyed as the policy file is. `{}` sets no gate. */
export const policySchema = z
  .strictObject({
    min_score: score,
    fail_on_critical: z.boolean(),
    max_critical: count,
    max_high: count,
    fail_on_category: z.partialRecord(z.enum(CATEGORY_KEYS), count),
    min_security_score: score,
    max_absolute_risk: count,
    max_worst_absolute_risk: count,
    max_risk_level: anyCase(RISK_LEVELS),
    min_category_score_v2: z.partialRecord(z.enum(TILE_KEYS), score),
    fail_on_priority_min: score,
    min_evidence_strength: anyCase(EVIDENCE_STRENGTHS),
    findings_trust_mode: anyCase(TRUST_MODES),
    allowed_servers: z.array(z.string()),
    blocked_servers: z.array(z.string()),
    max_skill_score: score,
    fail_on_bucket: anyCase(BUCKETS),
    due_days: z.partialRecord(z.enum(DUE_BUCKETS), count.max(MOST_DUE_DAYS)),
    fail_on_mismatch: z.boolean(),
    fail_on_inconclusive: z.boolean(),
    require_approval: z.boolean(),
    // These steer MCTS while it scans. They are kept so that one file serves both programs.
    collapse_template_severity: z.boolean(),
    enforce_bronze_facts: z.boolean(),
    require_auth_env_for_sensitive: z.boolean(),
  })
  .partial();
export type Policy = z.infer<typeof policySchema>;
export type PolicyKey = keyof Policy;

/** The policy that MCTS's scoring specification suggests to begin with. */
export const STARTER_POLICY: Policy = {
  min_score: 75,
  max_critical: 0,
  fail_on_category: { permissions: 10, injection: 12, execution: 10 },
};

export interface PolicyView {
  readonly policy: Policy;
  readonly warnings: readonly string[];
  readonly results: readonly {
    readonly subject: Pick<SubjectCard, 'id' | 'kind' | 'name'>;
    readonly gates: readonly GateResult[];
  }[];
}

export interface PolicyDocument {
  readonly kind: 'policy';
  readonly source: string;
  readonly policy: Policy;
}
