import * as z from 'zod';
import {
  inventorySchema,
  passageSchema,
  pinnedDependencySchema,
  skillFileSchema,
  skillFindingSchema,
} from '../../../protocol/findings';
import { SEVERITIES } from '../../../protocol/severity';
import { type FactsDocument, withinSchema } from '../../kind/subject';
import { contentsSchema } from '../../../protocol/contents';

export const RECOMMENDATIONS = ['SAFE', 'CAUTION', 'DO_NOT_INSTALL'] as const;
export type Recommendation = (typeof RECOMMENDATIONS)[number];

const skillspectorOriginSchema = z.object({
  producer: z.literal('skillspector'),
  format: z.enum(['json', 'sarif']),
  /** A is linear, B diminishes and merges repeats, C diminishes and counts every hit. */
  era: z.enum(['A', 'B', 'C']),
  version: z.string(),
  /** ISO 8601. */
  scannedAt: z.string().nullable(),
  /** What the report claims, under its own field names. Null in SARIF and for a failed scan. */
  stated: z
    .object({
      score: z.number(),
      severity: z.enum(SEVERITIES).optional(),
      recommendation: z.enum(RECOMMENDATIONS).optional(),
      max_issue_severity: z.enum([...SEVERITIES, 'NONE']).optional(),
      suppressed_count: z.number().optional(),
      /** The score again, as the entry of a multi-skill report repeats it. */
      risk_score: z.number().optional(),
      /** The highest score of a multi-skill report, kept on the skill that should have it. */
      max_risk_score: z.number().optional(),
    })
    .nullable(),
  /** `summary` is an entry of a multi-skill report that has a score and no findings. */
  listing: z.enum(['whole', 'truncated', 'summary']),
  /** How many findings a summary says that there are. */
  statedFindings: z.int().optional(),
  /** Why the scan did not cover the whole skill. */
  incomplete: z.string().nullable(),
  /** Whether SkillSpector itself withholds SAFE for that reason. */
  withholdsSafe: z.boolean(),
});
export type SkillspectorOrigin = z.infer<typeof skillspectorOriginSchema>;

const originSchema = z.discriminatedUnion('producer', [
  z.object({ producer: z.literal('riskdeck') }),
  z.object({ producer: z.literal('list') }),
  skillspectorOriginSchema,
]);

export const skillFactsSchema = z.object({
  name: z.string(),
  description: z.string(),
  origin: originSchema,
  hasExecutableScripts: z.boolean(),
  findings: z.array(skillFindingSchema),
  files: z.array(skillFileSchema),
  /** Absent unless Riskdeck scanned the package, in release 2 or later. */
  contents: contentsSchema.optional(),
  /** Null unless Riskdeck scanned the package itself. */
  inventory: inventorySchema.nullable(),
  /** Most worth reading first. Absent unless Riskdeck scanned the package, in release 2 or later. */
  passages: z.array(passageSchema).optional(),
  dependencies: z.array(pinnedDependencySchema),
  within: withinSchema.optional(),
});
export type SkillFacts = z.infer<typeof skillFactsSchema>;

export type SkillDocument = FactsDocument<'skill', SkillFacts>;
