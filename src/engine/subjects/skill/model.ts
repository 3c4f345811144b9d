import * as z from 'zod';
import { CATEGORY_KEYS } from '../../protocol/categories';
import { SEVERITIES } from '../../protocol/severity';

export const RECOMMENDATIONS = ['SAFE', 'CAUTION', 'DO_NOT_INSTALL'] as const;
export type Recommendation = (typeof RECOMMENDATIONS)[number];

const locationSchema = z.object({
  /** Relative to the skill's folder. A member of a nested archive is `outer.zip!/inner`. */
  file: z.string(),
  /** From 1; null when the whole file is meant. */
  line: z.number().nullable(),
  endLine: z.number().optional(),
  /** The text found there, at most a few lines. */
  snippet: z.string().optional(),
});
export type Location = z.infer<typeof locationSchema>;

const skillFindingSchema = z.object({
  ruleId: z.string(),
  severity: z.enum(SEVERITIES),
  /** One line that says what was found. */
  message: z.string(),
  /** The producer's own grouping, such as "Prompt Injection". */
  family: z.string(),
  /** The radar axis; null when it belongs to none of the seven. */
  category: z.enum(CATEGORY_KEYS).nullable(),
  reason: z.string(),
  remedy: z.string(),
  /** CWE or OWASP identifiers. */
  references: z.array(z.string()),
  locations: z.array(locationSchema),
  /** What hidden or encoded text says. */
  decoded: z.string().optional(),
  /** The way that data takes from source to sink. */
  flow: z.array(locationSchema.extend({ step: z.string() })).optional(),
  /** From 0 to 1, where the producer states one. */
  confidence: z.number().optional(),
  /** Why the producer suppressed it. Such a finding is shown, and never scored. */
  suppression: z.string().optional(),
  /** What SkillSpector's formulas need, derived at read time so that masking text changes no score. */
  traits: z
    .object({
      /** A fingerprint of the matched text; null when the report leaves that out. */
      match: z.string().nullable(),
      /** Where its file comes in path order. */
      fileRank: z.number(),
      inExecutable: z.boolean(),
    })
    .optional(),
});
export type SkillFinding = z.infer<typeof skillFindingSchema>;

const skillFileSchema = z.object({
  path: z.string(),
  bytes: z.number(),
  executable: z.boolean(),
  /** `inert` can neither run nor instruct (a picture, a font); `not_inspected` prevents SAFE. */
  status: z.enum(['inspected', 'inert', 'not_inspected']),
  /** Why it was not inspected. */
  reason: z.string().optional(),
  /** The content, kept for files that a finding points to. */
  text: z.string().optional(),
});
export type SkillFile = z.infer<typeof skillFileSchema>;

const CAPABILITY_KINDS = ['commands', 'hosts', 'variables', 'writes', 'packages'] as const;
export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];

/** What a skill can do. Never scored. */
const inventorySchema = z.object({
  /** One entry for each distinct value, with the first place where it was seen. */
  observed: z.array(
    z.object({ kind: z.enum(CAPABILITY_KINDS), value: z.string(), location: locationSchema }),
  ),
  /** What the manifest declares, as written there. */
  declared: z.array(z.string()),
});
export type Inventory = z.infer<typeof inventorySchema>;

const pinnedDependencySchema = z.object({
  /** A purl type: `npm`, `pypi`. */
  ecosystem: z.string(),
  name: z.string(),
  version: z.string(),
  manifest: z.string(),
});
export type PinnedDependency = z.infer<typeof pinnedDependencySchema>;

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
  /** Null unless Riskdeck scanned the package itself. */
  inventory: inventorySchema.nullable(),
  dependencies: z.array(pinnedDependencySchema),
});
export type SkillFacts = z.infer<typeof skillFactsSchema>;
