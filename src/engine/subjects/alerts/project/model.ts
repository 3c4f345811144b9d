import * as z from 'zod';
import { type ProjectFinding, projectFindingSchema } from '../model/facts';

const findingSchema = projectFindingSchema.omit({ date: true });
export type Finding = Omit<ProjectFinding, 'date'>;

/** What a project's files showed about a subject's alerts. It holds none of their text. */
export const projectEvidenceSchema = z.object({
  name: z.string(),
  date: z.string(),
  sourceFiles: z.number(),
  /** Identifies the contexts' paths that `inContexts` was drawn for. */
  contextPaths: z.string(),
  alerts: z.array(
    z.object({
      key: z.string(),
      /** Identifies what the report said of the package. It is no evidence about anything else. */
      reported: z.string(),
      /** Which of its manifests, counting from 0, have the package only for development. */
      developmentIn: z.array(z.number()).optional(),
      /** For the project as a whole. */
      finding: findingSchema,
      /** Where a context's own paths give another answer. */
      inContexts: z.array(z.object({ context: z.string(), finding: findingSchema })).optional(),
    }),
  ),
});
export type ProjectEvidence = z.infer<typeof projectEvidenceSchema>;
