// A decision keeps the evidence that it was made on, so that it can tell when that has worsened.
import * as z from 'zod';
import type { KindName } from '../../protocol/kinds';
import { SEVERITIES } from '../../protocol/severity';
import {
  arrivalFields,
  type Identity,
  pastStatus,
  rulingSchema,
  type World,
} from '../kind/subject';
import { stampField } from '../kind/stamp';
import type { Baseline } from './baseline';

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

export const findingEdits = {
  /** A stable identity for each finding, by index. */
  findingIds: z.array(z.string()),
  decisions: z.array(findingDecisionSchema),
  /** The decisions that no longer stand. */
  history: z.array(pastFindingDecisionSchema).optional(),
  /** The what-if: findings ticked as fixed. */
  fixed: z.array(z.string()),
};

export const earlierFindings = { ...arrivalFields, findingIds: z.array(z.string()) };

export interface AnyFacts {
  readonly name: string;
  readonly findings: readonly unknown[];
}

/** A subject whose score follows from a list of findings. */
export type FindingsSubject<Facts = AnyFacts, Name extends KindName = KindName> = Identity &
  z.infer<z.ZodObject<typeof findingEdits>> & {
    kind: Name;
    facts: Facts;
    previous: (z.infer<z.ZodObject<typeof earlierFindings>> & { facts: Facts }) | null;
  };

export type Baselines = readonly { readonly baseline: Baseline }[];
export type FindingsWorld = World<{ readonly baselines: Baselines }>;

/** A check for the schema of such a subject. */
export const HAS_EVERY_ID = z.refine<FindingsSubject>(
  (subject) =>
    [subject, subject.previous].every(
      (scan) => scan === null || scan.findingIds.length === scan.facts.findings.length,
    ),
  { error: 'findingIds must have one entry for each finding' },
);
