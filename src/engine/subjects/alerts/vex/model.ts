import * as z from 'zod';
import { reachabilitySchema, type Reachability } from '../model/facts';

const vexStatementSchema = z.object({
  /** The vulnerability's id, then its aliases. */
  ids: z.array(z.string()),
  /** Purls or other references to the packages meant; empty when it names none. */
  packages: z.array(z.string()),
  /**
   * Where `packages` are parts of products: which of them belong to which. A scope with no
   * products holds in any project.
   */
  scopes: z
    .array(z.object({ products: z.array(z.string()), packages: z.array(z.string()) }))
    .optional(),
  /** Versions or `vers:` ranges that narrow `packages`; absent when a purl says it all. */
  versions: z.array(z.string()).optional(),
  /** The BOM-Link by which it names its one package. */
  link: z.string().optional(),
  status: z.string(),
  justification: z.string().optional(),
  detail: z.string().optional(),
  timestamp: z.string().optional(),
  /** The project whose scan it came in. It says nothing of another project. */
  project: z.string().optional(),
  /** The one execution context that it speaks of, in a document that Riskdeck wrote. */
  context: z.string().optional(),
  /** The `finding_key` and the exact answer, in a document that Riskdeck wrote. */
  key: z.string().optional(),
  reachable: reachabilitySchema.optional(),
});
export type VexStatement = z.infer<typeof vexStatementSchema>;

export const vexDocumentSchema = z.object({
  source: z.string(),
  statements: z.array(vexStatementSchema),
});
export type VexDocument = z.infer<typeof vexDocumentSchema>;

export interface VexEffect {
  /** Undefined for every context of the alert. */
  readonly context: string | undefined;
  readonly reachable: Reachability;
  /** The statements that it rests on. */
  readonly claims: readonly Claim[];
}

export interface Claim {
  readonly source: string;
  readonly statement: VexStatement;
  /** Its place among the statements of all the documents. */
  readonly position: number;
  readonly ids: readonly string[];
  readonly cves: readonly string[];
  /** NaN for a statement without a date. */
  readonly time: number;
  /** What its parts are filed under. The empty key holds in any project. */
  readonly keys: readonly string[];
}

/** How far a statement got with any alert. The furthest explains why it went unused. */
export const STAGES = [
  'flaw',
  'context',
  'version',
  'product',
  'later',
  'silent',
  'partial',
  'conflict',
  'used',
] as const;

export interface Fate {
  readonly stage: (typeof STAGES)[number];
  readonly why?: string;
}

export interface UnusedStatement {
  /** Its place among the statements of all the documents. */
  readonly position: number;
  readonly source: string;
  readonly vulnId: string;
  readonly status: string;
  readonly why: string;
}

export interface VexOutcome {
  /** By alert index. Where two apply to one binding, the later wins. */
  readonly effects: ReadonlyMap<number, readonly VexEffect[]>;
  readonly applied: number;
  /** Of the statements that came near an alert. The next two explain the others. */
  readonly fates: ReadonlyMap<Claim, Fate>;
  readonly metIds: ReadonlySet<string>;
  readonly keys: readonly string[];
}

export interface VexInput {
  readonly kind: 'vex';
  readonly source: string;
  readonly vex: VexDocument;
  /** The file also gives alerts, but only ones that its statements speak of. */
  readonly restates?: boolean;
}
