// A decision keeps the evidence that it was made on, so that it can tell when that has worsened.
import * as z from 'zod';
import type { KindName } from '../../protocol/kinds';
import { SEVERITIES } from '../../protocol/severity';
import {
  arrivalFields,
  type Identity,
  identityFields,
  pastStatus,
  rulingSchema,
  type World,
} from '../kind/subject';
import { stampField } from '../kind/stamp';
import type { Baseline } from './baseline';
import { approvalSchema, type Locks } from '../approval/model';

const findingDecisionSchema = rulingSchema.extend({
  findingId: z.string(),
  severity: z.enum(SEVERITIES),
  locations: z.number(),
  /** Fingerprints of what the finding did. A share leaves them out, and so did format 1. */
  marks: z.array(z.string()).optional(),
  /** Where there are no marks to tell by: it was made on other evidence. */
  outdated: z.boolean().optional(),
  ...stampField,
});

export const pastFindingDecisionSchema = findingDecisionSchema.extend(pastStatus);

export type FindingDecision = z.infer<typeof findingDecisionSchema>;

const findingEdits = {
  /** A stable identity for each finding, by index. */
  findingIds: z.array(z.string()),
  decisions: z.array(findingDecisionSchema),
  /** The decisions that no longer stand. */
  history: z.array(pastFindingDecisionSchema).optional(),
  /** The what-if: findings ticked as fixed. */
  fixed: z.array(z.string()),
  /** Every ruling on a version of it, those that were replaced included. */
  approvals: z.array(approvalSchema).optional(),
};

const earlierFindings = { ...arrivalFields, findingIds: z.array(z.string()) };

export type EarlierScan<Facts = AnyFacts> = z.infer<z.ZodObject<typeof earlierFindings>> & {
  facts: Facts;
};

export interface AnyFacts {
  readonly name: string;
  readonly findings: readonly unknown[];
}

/** A subject whose score follows from a list of findings. */
export type FindingsSubject<Facts = AnyFacts, Name extends KindName = KindName> = Identity &
  z.infer<z.ZodObject<typeof findingEdits>> & {
    kind: Name;
    facts: Facts;
    previous: EarlierScan<Facts> | null;
    /** The approved version, once it is older than the last. */
    approvedScan?: EarlierScan<Facts>;
  };

export type Baselines = readonly { readonly baseline: Baseline }[];
export type FindingsWorld = World<{ readonly baselines: Baselines; readonly locks?: Locks }>;

/** The saved form of such a subject. */
export function findingsSchema<Name extends KindName, Facts extends AnyFacts>(
  name: Name,
  facts: z.ZodType<Facts>,
): z.ZodType<FindingsSubject<Facts, Name>> & z.core.$ZodTypeDiscriminable {
  const earlier = z.object({ ...earlierFindings, facts });
  const scans = { previous: earlier.nullable(), approvedScan: earlier.optional() };
  return z
    .object({ kind: z.literal(name), ...identityFields, facts, ...findingEdits, ...scans })
    .refine(
      (subject) =>
        [subject, subject.previous, subject.approvedScan].every(
          (scan) => !scan || scan.findingIds.length === scan.facts.findings.length,
        ),
      { error: 'findingIds must have one entry for each finding' },
    );
}
