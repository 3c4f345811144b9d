import * as z from 'zod';
import { assetContextSchema } from '../model/facts';

const executionContextSchema = z.object({
  id: z.string().min(1),
  /** Takes the alerts that no glob binds. */
  isDefault: z.boolean(),
  include: z.array(z.string()),
  exclude: z.array(z.string()),
  /** Limits the context to dependencies of one scope. */
  scope: z.enum(['runtime', 'development']).optional(),
  asset: assetContextSchema,
});
export type ExecutionContext = z.infer<typeof executionContextSchema>;

/** The binding part of a `risk-context.yaml`. */
export const riskContextSchema = z.object({
  /** `DATE+COMMIT`, from the file's `reviewed` block. */
  version: z.string().optional(),
  contexts: z.array(executionContextSchema),
});
export type RiskContext = z.infer<typeof riskContextSchema>;

/** One context that an alert runs in, and what bound it there. */
export interface ContextMatch {
  readonly context: ExecutionContext;
  /** Null when the default context or the scope alone took it. */
  readonly glob: string | null;
  readonly manifest: string;
}

export interface GlobUse {
  readonly context: string;
  readonly glob: string;
  readonly alerts: number;
  /** The first few manifests that it matched. */
  readonly manifests: readonly string[];
}

export interface ContextBindings {
  /** By alert index. Alerts with the same manifests share one array. Empty when nothing binds. */
  readonly matches: readonly (readonly ContextMatch[])[];
  /** Every include glob, those that matched nothing among them. */
  readonly globs: readonly GlobUse[];
  /** The checkout folders taken off absolute manifest paths before matching. */
  readonly roots: readonly string[];
}

export interface ContextsDocument {
  readonly kind: 'risk_context';
  readonly source: string;
  readonly riskContext: RiskContext;
}
