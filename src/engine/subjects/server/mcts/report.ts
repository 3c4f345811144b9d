import * as z from 'zod';
import { freeForm } from '../../../base/shapes';
import { anyCase, isList, isRecord, matchChoice } from '../../../base/validate';
import { TRUST_MODES } from '../../../protocol/servers';
import { findingSchema, findingsOf } from '../score/findings';
import type { ServerFacts, ServerTool } from '../model/facts';
import { statedSchema } from '../model/scores';

const SCOPES = ['repository', 'entrypoint', 'config-static', 'live', 'snapshot'];

const text = z.string().default('');
const optionalText = z.string().nullable().default(null);
const names = z.array(z.string());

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
  scan_scope: optionalText,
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
  const scope = matchChoice(SCOPES, report.scan_scope) ?? report.scan_scope ?? 'repository';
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
    findings: findingsOf(report.findings, {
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
