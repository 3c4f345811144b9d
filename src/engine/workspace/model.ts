import * as z from 'zod';
import { riskContextSchema } from '../subjects/alerts/contexts/model';
import { editSchema } from '../subjects/alerts/edits';
import { alertsFactsSchema } from '../subjects/alerts/model';
import { vexDocumentSchema } from '../subjects/alerts/vex/model';
import { policySchema } from '../policy/model';
import { serverFactsSchema } from '../subjects/server/model';
import { baselineSchema } from '../subjects/skill/baseline';
import { skillFactsSchema } from '../subjects/skill/model';
import { BUCKETS, SIGNALS } from '../protocol/alerts';
import { DECISION_STATUSES } from '../protocol/decisions';
import { SEVERITIES } from '../protocol/severity';
import { threatDataSchema } from '../threat/model';

export const rulingSchema = z.object({
  status: z.enum(DECISION_STATUSES),
  reason: z.string(),
  date: z.iso.date(),
  /** The last day on which it holds. */
  expires: z.iso.date().nullable(),
});
/** What the analyst said. */
export type Ruling = z.infer<typeof rulingSchema>;

// A decision keeps the evidence that it was made on, so that it can tell when that has worsened.
const findingDecisionSchema = rulingSchema.extend({
  findingId: z.string(),
  severity: z.enum(SEVERITIES),
  locations: z.number(),
  /** A later scan matched text that the decision was not made on. */
  outdated: z.boolean().optional(),
});
export type FindingDecision = z.infer<typeof findingDecisionSchema>;

const verdictDecisionSchema = rulingSchema.extend({
  /** The alert's key, then the keys that it would have under each alias. */
  keys: z.array(z.string()),
  context: z.string(),
  bucket: z.enum(BUCKETS),
  signal: z.enum(SIGNALS),
  reachable: z.boolean().nullable().optional(),
});
export type VerdictDecision = z.infer<typeof verdictDecisionSchema>;

const arrival = { source: z.string(), addedOn: z.iso.date() };

const identity = {
  id: z.string(),
  name: z.string(),
  /** The sample and shared subjects bring their own evidence and never mix with the user's. */
  role: z.enum(['own', 'sample', 'shared']),
  ...arrival,
};

const findingEdits = {
  /** A stable identity for each finding, by index. */
  findingIds: z.array(z.string()),
  decisions: z.array(findingDecisionSchema),
  /** The what-if: findings ticked as fixed. */
  fixed: z.array(z.string()),
};
const earlierFindings = { ...arrival, findingIds: z.array(z.string()) };

const skillSubjectSchema = z.object({
  kind: z.literal('skill'),
  ...identity,
  facts: skillFactsSchema,
  ...findingEdits,
  previous: z.object({ ...earlierFindings, facts: skillFactsSchema }).nullable(),
});
export type SkillSubject = z.infer<typeof skillSubjectSchema>;

const serverSubjectSchema = z.object({
  kind: z.literal('mcp_server'),
  ...identity,
  facts: serverFactsSchema,
  ...findingEdits,
  previous: z.object({ ...earlierFindings, facts: serverFactsSchema }).nullable(),
});
export type ServerSubject = z.infer<typeof serverSubjectSchema>;

const alertsSubjectSchema = z.object({
  kind: z.literal('alerts'),
  ...identity,
  facts: alertsFactsSchema,
  /** The skill whose dependencies these are. */
  skillId: z.string().nullable(),
  riskContext: riskContextSchema.nullable(),
  /** Used in place of the workspace's threat data and VEX documents. */
  evidence: z.object({ threat: threatDataSchema, vex: z.array(vexDocumentSchema) }).nullable(),
  /** Recorded reachability and adopted scenarios: with the facts, these make the baseline. */
  adopted: z.array(editSchema),
  /** The what-if on top of the baseline. */
  draft: z.array(editSchema),
  scenarios: z.array(z.object({ name: z.string(), edits: z.array(editSchema) })),
  decisions: z.array(verdictDecisionSchema),
  /** The scan before this one, with the threat evidence that it had when it was replaced. */
  previous: z.object({ ...arrival, facts: alertsFactsSchema, threat: threatDataSchema }).nullable(),
});
export type AlertsSubject = z.infer<typeof alertsSubjectSchema>;

const subjectSchema = z
  .discriminatedUnion('kind', [skillSubjectSchema, serverSubjectSchema, alertsSubjectSchema])
  .refine(
    (subject) =>
      subject.kind === 'alerts' ||
      [subject, subject.previous].every(
        (scan) => scan === null || scan.findingIds.length === scan.facts.findings.length,
      ),
    { error: 'findingIds must have one entry for each finding' },
  );
export type Subject = z.infer<typeof subjectSchema>;
export type FindingsSubject = SkillSubject | ServerSubject;

export const workspaceSchema = z.object({
  subjects: z
    .array(subjectSchema)
    .refine((subjects) => new Set(subjects.map(({ id }) => id)).size === subjects.length, {
      error: 'two subjects have the same id',
    }),
  /** Given to each scanner report that arrives later. */
  riskContext: riskContextSchema.nullable(),
  vex: z.array(vexDocumentSchema),
  baselines: z.array(z.object({ source: z.string(), baseline: baselineSchema })),
  policy: policySchema,
});
/** Facts and the analyst's edits. Never changed in place; every score is derived from it. */
export type Workspace = z.infer<typeof workspaceSchema>;

export const EMPTY_WORKSPACE: Workspace = {
  subjects: [],
  riskContext: null,
  vex: [],
  baselines: [],
  policy: {},
};
