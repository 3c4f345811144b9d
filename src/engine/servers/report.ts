import * as z from 'zod';
import { anyCase, isList, isRecord, matchChoice } from '../common/validate';
import { RISK_LEVELS, TRUST_MODES } from '../terms/servers';
import type { ServerFacts, ServerTool } from './model';
import { statedSchema } from './scores';
import { withTraits } from './traits';

const SCOPES = ['repository', 'entrypoint', 'config-static', 'live', 'snapshot'];
const KINDS = ['security', 'coverage', 'hygiene', 'validated'];

const text = z.string().default('');
const optionalText = z.string().nullable().default(null);
const names = z.array(z.string());
const word = (known: readonly string[]): z.ZodType<string | null> =>
  optionalText.transform((value) => matchChoice(known, value) ?? value);
// Kept as it stands: copying it costs time and drops a key named `__proto__`.
const freeForm = z.custom<Readonly<Record<string, unknown>>>(isRecord, 'Expected an object');

export const findingSchema = z.object({
  id: text,
  analyzer: z.string(),
  title: text,
  description: text,
  severity: anyCase(RISK_LEVELS),
  recommendation: text,
  tool: optionalText,
  evidence: freeForm.nullish().transform((evidence) => evidence ?? {}),
  technique_id: optionalText,
  mitigation_ids: names.default([]),
  cwe_id: optionalText,
  confidence: z.number().min(0).max(1).default(1),
  location: z
    .object({ file: z.string(), line: z.number().nullable().default(null) })
    .nullable()
    .default(null),
  display_severity: anyCase(RISK_LEVELS).nullable().default(null),
  evidence_strength: optionalText,
  priority_score: z.number().nullable().default(null),
  finding_type: word(KINDS),
  finding_kind: word(KINDS),
});

const toolSchema = z.object({
  name: z.string(),
  description: optionalText,
  source_file: optionalText,
  source_line: z.number().nullable().default(null),
  capability: freeForm.nullish(),
});

const pathSchema = z.object({
  id: text,
  nodes: names.default([]),
  tools_on_path: names.nullish(),
  hop_count: z.number().default(0),
  finding_ids: names.default([]),
});

export const reportSchema = statedSchema.extend({
  version: text,
  target: text,
  scanned_at: optionalText,
  server: z
    .object({
      name: optionalText,
      tools: z.array(toolSchema).default([]),
      discovery_warnings: names.default([]),
      source_files: freeForm.nullish(),
    })
    .prefault({}),
  findings: z.array(findingSchema),
  attack_graph: z.object({ paths: z.array(pathSchema).nullish() }).nullish(),
  scan_scope: word(SCOPES),
  scan_notes: names.default([]),
  // Only for display, so a history that cannot be read costs the report nothing.
  scan_history: z.array(z.object({ scanned_at: z.string(), score: z.number() })).catch([]),
  findings_trust_mode: anyCase(TRUST_MODES).nullable().default(null),
});

export function looksLikeReport(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { findings, score, server } = value;
  if (isList(findings) && isRecord(findings[0]) && 'analyzer' in findings[0]) return true;
  if (isRecord(score) && ('overall' in score || 'raw_risk' in score)) return true;
  return (
    'scan_scope' in value || (isRecord(server) && ('findings' in value || 'scanned_at' in value))
  );
}

export function factsOf(report: z.infer<typeof reportSchema>, fallbackName: string): ServerFacts {
  const { server, summary, display_summary, score, score_breakdown, score_v2 } = report;
  const paths = report.attack_graph?.paths ?? [];
  const scope = report.scan_scope ?? 'repository';
  return {
    name: server.name && server.name !== 'unknown' ? server.name : report.target || fallbackName,
    target: report.target,
    scannedAt: report.scanned_at,
    format: 'json',
    version: report.version,
    scanScope: scope,
    trustMode: report.findings_trust_mode,
    notes: [...report.scan_notes, ...server.discovery_warnings],
    truncated:
      report.scan_notes.some((note) => note.startsWith('JSON export truncated')) &&
      (summary?.total ?? 0) > report.findings.length,
    findings: withTraits(report.findings, {
      scope,
      toolCount: server.tools.length,
      paths: paths.map((path) => ({
        tools: path.tools_on_path ?? path.nodes,
        hops: path.hop_count,
      })),
    }),
    tools: server.tools.map(toolOf),
    paths: paths.map(({ tools_on_path, ...path }) => path),
    sourceFiles: Object.entries(server.source_files ?? {}).flatMap(([path, source]) =>
      typeof source === 'string' ? [{ path, text: source }] : [],
    ),
    history: report.scan_history.map((run) => ({ scannedAt: run.scanned_at, score: run.score })),
    stated: { summary, display_summary, score, score_breakdown, score_v2 },
  };
}

function toolOf({ capability, description, ...tool }: z.infer<typeof toolSchema>): ServerTool {
  return {
    ...tool,
    description: description ?? '',
    capabilities: Object.entries(capability ?? {}).flatMap(([name, set]) =>
      set === true ? [name] : [],
    ),
  };
}
