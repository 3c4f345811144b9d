import * as z from 'zod';
import { policySchema } from '../../policy/model';
import { riskContextSchema } from '../../subjects/alerts/contexts/model';
import { vexDocumentSchema } from '../../subjects/alerts/vex/model';
import { baselineSchema } from '../../subjects/findings/baseline';
import { subjectSchema } from '../../subjects/table';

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
