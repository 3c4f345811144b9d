import * as z from 'zod';
import { type BucketCounts, BUCKETS, SIGNALS } from '../../../protocol/alerts';
import type { Assessed } from '../../../protocol/integrity';
import { threatDataSchema } from '../../../threat/model';
import {
  type AnySubject,
  arrivalFields,
  identityFields,
  pastStatus,
  rulingSchema,
  type World,
} from '../../kind/subject';
import { stampField } from '../../kind/stamp';
import { type RiskContext, riskContextSchema } from '../contexts/model';
import { editSchema } from '../model/edits';
import { alertsFactsSchema } from '../model/facts';
import { type VexDocument, vexDocumentSchema } from '../vex/model';
import { projectEvidenceSchema } from '../project/model';
import { remember } from '../../../base/remember';
import type { Scanned } from '../vex/products';

export interface AlertsAssessment extends Assessed {
  /** Verdicts that no decision has dismissed. */
  readonly openBuckets: BucketCounts;
}

const verdictDecisionSchema = rulingSchema.extend({
  /** The alert's key, then the keys that it would have under each alias. */
  keys: z.array(z.string()),
  context: z.string(),
  bucket: z.enum(BUCKETS),
  signal: z.enum(SIGNALS),
  reachable: z.boolean().nullable().optional(),
  ...stampField,
});

export const pastVerdictDecisionSchema = verdictDecisionSchema.extend(pastStatus);

export type VerdictDecision = z.infer<typeof verdictDecisionSchema>;

export const alertsSubjectSchema = z.object({
  kind: z.literal('alerts'),
  ...identityFields,
  facts: alertsFactsSchema,
  /** Where it was merged from several reports: those, so that each can take its next scan. */
  reports: z.array(z.object({ source: z.string(), facts: alertsFactsSchema })).optional(),
  /** The skill whose dependencies these are. */
  skillId: z.string().nullable(),
  riskContext: riskContextSchema.nullable(),
  /** Its contexts and records as a merge left them, if none of them was its holder's own work. */
  mergedWork: z.string().optional(),
  /** The VEX products that a report without a name was taken to be; `*` for statements that name none. */
  products: z.array(z.string()).optional(),
  /** Used in place of the workspace's threat data and VEX documents. */
  evidence: z.object({ threat: threatDataSchema, vex: z.array(vexDocumentSchema) }).nullable(),
  project: projectEvidenceSchema.optional(),
  /** Recorded reachability and adopted scenarios: with the facts, these make the baseline. */
  adopted: z.array(editSchema),
  /** The what-if on top of the baseline. */
  draft: z.array(editSchema),
  scenarios: z.array(z.object({ name: z.string(), edits: z.array(editSchema) })),
  decisions: z.array(verdictDecisionSchema),
  /** The decisions that no longer stand. */
  history: z.array(pastVerdictDecisionSchema).optional(),
  /** The scan before this one, with the threat evidence that it had when it was replaced. */
  previous: z
    .object({ ...arrivalFields, facts: alertsFactsSchema, threat: threatDataSchema })
    .nullable(),
});

export type AlertsSubject = z.infer<typeof alertsSubjectSchema>;

export type AlertsWorld = World<{
  readonly riskContext: RiskContext | null;
  readonly vex: VexDocument[];
}>;

const scanned = remember(
  (
    { name, product }: AlertsSubject['facts'],
    label: string,
    adopted?: readonly string[],
  ): Scanned => ({ name, product, label, adopted }),
);

/** All that tells which VEX statements are about it. */
export function scannedOf({ facts, name, products }: AlertsSubject): Scanned {
  return scanned(facts, name, products);
}

/** For what only alerts have: contexts, VEX, threat data and scenarios. */
export function isAlerts(subject: AnySubject | undefined): subject is AlertsSubject {
  return subject?.kind === 'alerts';
}
