import * as z from 'zod';
import { unique } from '../../../base/collections';
import { anyCase, validate } from '../../../base/validate';
import { type DataFormat, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import { RISK_LEVELS, type TrustMode } from '../../../protocol/servers';
import { isSarifFrom, placeOf, runSource, sarifResultSchema } from '../../findings/sarif';
import type { ServerDocument, ServerFacts, ServerFinding } from '../model/facts';
import { rowsOf } from '../model/rows';
import { breakdownSchema, type Stated } from '../model/scores';
import { findingSchema, findingsOf } from '../score/findings';
import { legacyScore } from '../score/legacy';

const propertiesSchema = z.object({
  target: z.string().default(''),
  securityScore: z.number().optional(),
  riskIndex: z.number().optional(),
  'mcts/scanMode': z.string().default('repository'),
  'mcts/scoreBreakdown': breakdownSchema.nullish(),
  'mcts/scoreV2': z
    .object({
      absoluteRisk: z.number(),
      securityScore: z.number().nullish(),
      riskLevel: anyCase(RISK_LEVELS),
    })
    .nullish(),
  'mcts/v2TopContributors': z
    .array(
      z.object({
        findingId: z.string().nullish(),
        riskContribution: z.number().nullish(),
        confidence: z.number().nullish(),
        chainFactor: z.number().nullish(),
      }),
    )
    .default([]),
});

const runSchema = z.object({
  tool: z.object({
    driver: z.object({
      version: z.string().default(''),
      rules: z.array(z.object({ id: z.string(), name: z.string().optional() })).default([]),
    }),
  }),
  results: z.array(
    sarifResultSchema.extend({
      properties: findingSchema.extend({ 'mcts/facts': z.array(z.unknown()).optional() }),
    }),
  ),
  properties: propertiesSchema.prefault({}),
});

export const mctsSarifFormat: DataFormat<ServerDocument> = {
  id: 'mcts-sarif',
  label: 'MCTS SARIF',
  syntax: 'data',
  recognise: ([first]) => isSarifFrom(first, 'mcts'),
  read: (values, context) =>
    readEach(values, context, (value, { source }) =>
      validate(z.object({ runs: z.array(runSchema) }), value, 'MCTS SARIF file').runs.map(
        (run, index, runs) => ({
          kind: 'mcp_server',
          source: runSource(source, index, runs),
          facts: factsOf(run, source),
        }),
      ),
    ),
};

function factsOf(
  { tool, results, properties }: z.infer<typeof runSchema>,
  source: string,
): ServerFacts {
  const { target, 'mcts/scanMode': scope } = properties;
  const titles = new Map(tool.driver.rules.map(({ id, name }) => [id, name]));
  const plain = results.map((result) => {
    const { 'mcts/facts': facts, ...finding } = result.properties;
    const place = placeOf(result);
    // SARIF needs a place, so a finding without one is put on the target's first line.
    const placed = place && !(place.file === target && place.line === 1);
    return {
      ...finding,
      id: result.ruleId,
      title: titles.get(result.ruleId) ?? result.ruleId,
      description: result.message.text,
      evidence: facts ? { facts } : finding.evidence,
      location: placed ? { file: place.file, line: place.line } : null,
    };
  });
  const tools = unique(plain.flatMap((finding) => finding.tool ?? []));
  const findings = findingsOf(plain, { scope, toolCount: tools.length, paths: [] });
  const stated = statedOf(properties);
  return {
    name: nameFrom(target || source),
    target,
    scannedAt: null,
    format: 'sarif',
    version: tool.driver.version,
    scanScope: scope,
    trustMode: inferTrustMode(findings, stated),
    notes: [],
    truncated: false,
    findings,
    tools: tools.map((name) => ({
      name,
      description: '',
      source_file: null,
      source_line: null,
      capabilities: [],
    })),
    paths: [],
    sourceFiles: [],
    history: [],
    stated,
  };
}

function statedOf(properties: z.infer<typeof propertiesSchema>): Stated {
  const { securityScore: overall, riskIndex, 'mcts/scoreV2': v2 } = properties;
  return {
    summary: null,
    display_summary: null,
    score:
      overall === undefined
        ? null
        : { overall, ...(riskIndex !== undefined && { risk_index: riskIndex }) },
    score_breakdown: properties['mcts/scoreBreakdown'] ?? null,
    score_v2: v2
      ? {
          absolute_risk: v2.absoluteRisk,
          risk_level: v2.riskLevel,
          security_score: v2.securityScore ?? null,
          top_contributors: properties['mcts/v2TopContributors'].map((entry) => ({
            type: entry.findingId == null ? 'attack_chain' : 'finding',
            finding_id: entry.findingId ?? null,
            risk_contribution: entry.riskContribution ?? null,
            confidence: entry.confidence ?? null,
            chain_factor: entry.chainFactor ?? null,
          })),
        }
      : null,
  };
}

/** SARIF does not name the trust mode; it shows only in which severities give the stated score. */
function inferTrustMode(findings: ServerFinding[], { score }: Stated): TrustMode | null {
  if (findings.every(({ severity, display_severity: shown }) => (shown ?? severity) === severity)) {
    return null;
  }
  const explains = (mode: TrustMode): boolean => {
    const { overall, risk_index: index } = legacyScore(rowsOf({ findings }, mode));
    return overall === score?.overall && index === (score.risk_index ?? index);
  };
  return !explains('warn') && explains('enforce') ? 'enforce' : 'warn';
}
