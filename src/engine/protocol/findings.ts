import * as z from 'zod';
import { CATEGORY_KEYS } from './categories';
import { TOPICS } from './passages';
import { SEVERITIES } from './severity';
import { SERVER_INPUTS } from './tools';

export const locationSchema = z.object({
  /** Relative to the skill's folder. A member of a nested archive is `outer.zip!/inner`. */
  file: z.string(),
  /** From 1; null when the whole file is meant. */
  line: z.number().nullable(),
  endLine: z.number().optional(),
  /** Where the match starts and the column after its end, from 1, where they are known. */
  column: z.number().optional(),
  endColumn: z.number().optional(),
  /** The text found there, at most a few lines. */
  snippet: z.string().optional(),
});
export type Location = z.infer<typeof locationSchema>;

export const CONFIDENCES = ['high', 'medium', 'low'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export const skillFindingSchema = z.object({
  ruleId: z.string(),
  severity: z.enum(SEVERITIES),
  /** Its own severity, where that was lowered to keep the sum short of a block. */
  alone: z.enum(SEVERITIES).optional(),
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
  /** Riskdeck's own: what each of its places does, with the steps of each flow. Never shown. */
  acts: z.array(z.string()).optional(),
  /** From 0 to 1, where the producer states one. */
  confidence: z.number().optional(),
  /** How sure our own scan is. Exports call it `confidence`. Absent from scans by release 1. */
  certainty: z.enum(CONFIDENCES).optional(),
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

export const skillFileSchema = z.object({
  path: z.string(),
  bytes: z.number(),
  executable: z.boolean(),
  /** `inert` can neither run nor instruct (a picture, a font); `not_inspected` prevents SAFE. */
  status: z.enum(['inspected', 'inert', 'not_inspected']),
  /** Why it was not inspected. */
  reason: z.string().optional(),
  /** The content of a text file, or the text of a PDF. */
  text: z.string().optional(),
  /** It has text, which was scanned and then not kept, for lack of room. */
  unkept: z.boolean().optional(),
});
export type SkillFile = z.infer<typeof skillFileSchema>;

const CAPABILITY_KINDS = ['commands', 'hosts', 'variables', 'writes', 'packages'] as const;
export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];

/** What a skill can do. Never scored. */
export const inventorySchema = z.object({
  /** One entry for each distinct value, with the first place where it was seen. */
  observed: z.array(
    z.object({ kind: z.enum(CAPABILITY_KINDS), value: z.string(), location: locationSchema }),
  ),
  /** What the manifest declares, as written there. */
  declared: z.array(z.string()),
});
export type Inventory = z.infer<typeof inventorySchema>;

/** A place that a reviewer should see, whether or not a rule fired on it. Never scored. */
export const passageSchema = z.object({
  text: z.string(),
  file: z.string(),
  line: z.number().nullable(),
  topics: z.array(z.enum(TOPICS)),
});
export type Passage = z.infer<typeof passageSchema>;

export const pinnedDependencySchema = z.object({
  /** A purl type: `npm`, `pypi`. */
  ecosystem: z.string(),
  name: z.string(),
  version: z.string(),
  manifest: z.string(),
});
export type PinnedDependency = z.infer<typeof pinnedDependencySchema>;

/** What a scanned server has beyond a scanned skill. */
export const serverScanSchema = z.object({
  read: z.array(z.enum(SERVER_INPUTS)),
  /** Why the result is inconclusive. A tool list settles what is `about` the tools. */
  gaps: z.array(z.object({ about: z.enum(['tools', 'code']), reason: z.string() })),
  others: z.array(
    z.object({
      kind: z.enum(['prompt', 'resource']),
      name: z.string(),
      description: z.string(),
      file: z.string(),
      line: z.number().nullable(),
    }),
  ),
  /** The package that it is, or that its settings start. */
  release: z.object({ name: z.string(), version: z.string().nullable() }).nullable(),
});
export type ServerScan = z.infer<typeof serverScanSchema>;
