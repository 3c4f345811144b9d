import * as z from 'zod';
import { freeForm } from '../../base/shapes';
import { policySchema } from '../../policy/model';
import type { Problem } from '../../protocol/problem';
import { riskContextSchema } from '../../subjects/alerts/contexts/model';
import { vexDocumentSchema } from '../../subjects/alerts/vex/model';
import { baselineSchema } from '../../subjects/findings/baseline';
import { subjectSchema } from '../../subjects/table';
import type { ThreatData } from '../../threat/model';
import { heldLockSchema } from '../../subjects/lock-format';

export const workspaceSchema = z.object({
  subjects: z
    .array(subjectSchema)
    .refine((subjects) => new Set(subjects.map(({ id }) => id)).size === subjects.length, {
      error: 'two subjects have the same id',
    }),
  /** A context file that came with no report, and waits for one. */
  riskContext: riskContextSchema.nullable(),
  vex: z.array(vexDocumentSchema),
  baselines: z.array(z.object({ source: z.string(), baseline: baselineSchema })),
  locks: z.array(heldLockSchema).optional(),
  policy: policySchema,
  /** The policy as a merge brought it. Until it is edited, a later merge may replace it. */
  mergedPolicy: policySchema.optional(),
  /** Subjects that can be restored, the latest first. Only browser storage holds them. */
  removed: z
    .array(z.object({ key: z.string(), removedOn: z.iso.date(), subject: subjectSchema }))
    .optional(),
  /** The work on subjects whose stored report was damaged. It waits for the report to come again. */
  rescued: z.array(z.object({ id: z.string(), work: freeForm })).optional(),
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

/** All that outlasts a reload. */
export interface SessionState {
  readonly workspace: Workspace;
  readonly threat: ThreatData;
  readonly problems: readonly Problem[];
}
