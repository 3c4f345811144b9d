import type { Stated } from '../../src/engine/subjects/server/model/scores';
import type { RiskLevel, TrustMode } from '../../src/engine/protocol/servers';

export type MctsFinding = ReturnType<typeof mctsFinding>;
export type StatedScores = {
  [Key in Exclude<keyof Stated, 'display_summary'>]: NonNullable<Stated[Key]>;
};
export type MctsReport = ReturnType<typeof mctsReport> & StatedScores;

export function mctsFinding(
  analyzer: string,
  severity: RiskLevel,
  more: Record<string, unknown> = {},
) {
  return {
    id: `${analyzer}-${severity}`,
    analyzer,
    title: `A ${severity} finding of ${analyzer}`,
    description: 'What the analyzer saw.',
    severity,
    recommendation: 'What to do about it.',
    tool: null as string | null,
    evidence: {} as Record<string, unknown>,
    technique_id: null,
    mitigation_ids: [],
    cwe_id: null,
    confidence: 0.8,
    location: null as { file: string; line: number | null } | null,
    ...more,
  };
}

const ANALYZERS = [
  'permission_analyzer',
  'prompt_injection',
  'command_execution',
  'data_leakage',
  'behavioral_static',
  'jailbreak',
  'supply_chain',
];
const LEVELS = ['low', 'medium', 'high', 'low', 'medium', 'critical'] as const;
const TOOLS = ['read_note', 'send_note', 'list_notes'];

/** Distinct findings, the same on every call. */
export function manyMctsFindings(count: number): MctsFinding[] {
  return Array.from({ length: count }, (_, index) =>
    mctsFinding(ANALYZERS[index % ANALYZERS.length]!, LEVELS[index % LEVELS.length]!, {
      id: `finding-${index}`,
      title: `Weakness number ${index}`,
      tool: TOOLS[index % TOOLS.length],
      evidence: {
        reachability_tag: 'default',
        facts: [{ match: `call_${index}`, field: 'handler' }],
      },
      location: { file: `src/module_${index % 50}.py`, line: index + 1 },
    }),
  );
}

export interface MctsOptions {
  name?: string;
  scannedAt?: string;
  findings?: readonly MctsFinding[];
  tools?: readonly string[];
  /** Attack paths, each as the tools along it. */
  paths?: readonly (readonly string[])[];
  sourceFiles?: Record<string, string>;
  trustMode?: TrustMode;
  scope?: string;
}

/** A report that states no score. Add the scores that a test is about as literals. */
export function mctsReport(options: MctsOptions = {}) {
  const { name = 'notes-server', tools = TOOLS, trustMode = 'off', paths = [] } = options;
  return {
    version: '0.1.4',
    target: `servers/${name}`,
    scanned_at: options.scannedAt ?? '2026-06-01T09:00:00Z',
    server: {
      name,
      tools: tools.map((tool) => ({ name: tool, description: `The ${tool} tool.` })),
      source_files: options.sourceFiles ?? {},
    },
    findings: [...(options.findings ?? [])],
    findings_trust_mode: trustMode,
    scoring_version: 'both',
    attack_graph: {
      paths: paths.map((nodes, index) => ({
        id: `path-${index}`,
        nodes,
        tools_on_path: nodes,
        hop_count: nodes.length - 1,
        finding_ids: [],
      })),
    },
    scan_scope: options.scope ?? 'repository',
    scan_notes: [] as string[],
  };
}

/** As `--max-json-findings` leaves it: fewer findings, and the scores of all of them. */
export function truncatedMctsReport<T extends MctsReport>(report: T, kept: number): T {
  return {
    ...report,
    findings: report.findings.slice(0, kept),
    scan_notes: [`JSON export truncated to ${kept} findings (total ${report.findings.length})`],
  };
}

export function mctsSarif({
  version,
  target,
  findings,
  score,
  score_breakdown,
  score_v2,
}: MctsReport) {
  const listed = findings.filter(({ analyzer }) => analyzer !== 'compliance');
  const run = {
    tool: {
      driver: {
        name: 'MCTS',
        version,
        rules: listed.map(({ id, title }) => ({ id, name: title })),
      },
    },
    results: listed.map(({ id, title, description, evidence, location, ...properties }) => ({
      ruleId: id,
      message: { text: description },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: location?.file ?? target },
            region: { startLine: location?.line ?? 1 },
          },
        },
      ],
      properties,
    })),
    properties: {
      target,
      securityScore: score.overall,
      riskIndex: score.risk_index,
      'mcts/scoreBreakdown': { ...score_breakdown },
      'mcts/scoreV2': {
        absoluteRisk: score_v2.absolute_risk,
        securityScore: score_v2.security_score,
        riskLevel: score_v2.risk_level,
      },
      'mcts/v2TopContributors': score_v2.top_contributors!.map((entry) => ({
        findingId: entry.finding_id,
        riskContribution: entry.risk_contribution,
      })),
    },
  };
  return { version: '2.1.0', runs: [run] };
}
