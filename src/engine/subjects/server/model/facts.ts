import * as z from 'zod';
import { freeForm } from '../../../base/shapes';
import { serverScanSchema } from '../../../protocol/findings';
import { RISK_LEVELS, TRUST_MODES } from '../../../protocol/servers';
import type { FactsDocument } from '../../kind/subject';
import { skillFactsSchema } from '../../skill/model/facts';
import { statedSchema } from './scores';

/**
 * What scoring needs from a finding's title, id and evidence. It is derived when the report is
 * read and holds none of the report's text, so masking that text leaves the scores as they are.
 */
const traitsSchema = z.object({
  unpinned: z.boolean(),
  /** Keys into the factor tables of score v2. */
  exploitability: z.string(),
  reachability: z.string(),
  exposure: z.string(),
  preconditions: z.string(),
  maturity: z.string(),
  /** Null when it follows from the severity. */
  impact: z.string().nullable(),
  /** Impact hints as their weights, in the report's order. */
  impactHints: z.array(z.number()),
  /** Reachability and exposure rest on the same observation. */
  overlapping: z.boolean(),
  /** How many tools it reaches. */
  reach: z.number(),
  /** The most hops among the attack paths through its tool; 0 for none. */
  hops: z.number(),
  /** Equal for findings that have the same id. */
  idGroup: z.number(),
  /** Equal for findings that name the same tool; null when it names none. */
  toolGroup: z.number().nullable(),
  liveProbe: z.boolean(),
  handlerTraced: z.boolean(),
  runtimeValidated: z.boolean(),
});
export type Traits = z.infer<typeof traitsSchema>;

const serverFindingSchema = z.object({
  /** Neither unique nor stable, and it may hold an absolute path. */
  id: z.string(),
  analyzer: z.string(),
  title: z.string(),
  description: z.string(),
  severity: z.enum(RISK_LEVELS),
  recommendation: z.string(),
  tool: z.string().nullable(),
  /** Free-form, and only for display. */
  evidence: freeForm,
  technique_id: z.string().nullable(),
  mitigation_ids: z.array(z.string()),
  cwe_id: z.string().nullable(),
  confidence: z.number(),
  location: z.object({ file: z.string(), line: z.number().nullable() }).nullable(),
  display_severity: z.enum(RISK_LEVELS).nullable(),
  evidence_strength: z.string().nullable(),
  priority_score: z.number().nullable(),
  finding_type: z.string().nullable(),
  finding_kind: z.string().nullable(),
  traits: traitsSchema,
});
export type ServerFinding = z.infer<typeof serverFindingSchema>;

const serverToolSchema = z.object({
  name: z.string(),
  description: z.string(),
  source_file: z.string().nullable(),
  source_line: z.number().nullable(),
  /** Our own capabilities, or the names of MCTS's flags that are set, such as `executes_commands`. */
  capabilities: z.array(z.string()),
});
export type ServerTool = z.infer<typeof serverToolSchema>;

const attackPathSchema = z.object({
  id: z.string(),
  nodes: z.array(z.string()),
  hop_count: z.number(),
  finding_ids: z.array(z.string()),
});

export const serverFactsSchema = z.object({
  name: z.string(),
  target: z.string(),
  /** ISO 8601; null in SARIF. */
  scannedAt: z.string().nullable(),
  /** A SARIF export has no evidence, no compliance rows and only the tools that findings name. */
  format: z.enum(['json', 'sarif', 'scan']),
  /** The MCTS release that wrote it. */
  version: z.string(),
  scanScope: z.string(),
  /** Null for releases that have no trust modes. */
  trustMode: z.enum(TRUST_MODES).nullable(),
  /** The scan's notes and discovery warnings. */
  notes: z.array(z.string()),
  /** The report says that its list of findings was cut. */
  truncated: z.boolean(),
  findings: z.array(serverFindingSchema),
  /** Score v2 depends on how many there are. */
  tools: z.array(serverToolSchema),
  paths: z.array(attackPathSchema),
  sourceFiles: z.array(z.object({ path: z.string(), text: z.string() })),
  /** Earlier runs and this one, oldest first, as the report states them. */
  history: z.array(z.object({ scannedAt: z.string(), score: z.number() })),
  stated: statedSchema,
  /** Set when Riskdeck itself scanned the server. Its findings are those above, in the same order. */
  scan: skillFactsSchema.extend(serverScanSchema.shape).optional(),
});
export type ServerFacts = z.infer<typeof serverFactsSchema>;

export type ServerDocument = FactsDocument<'mcp_server', ServerFacts>;
