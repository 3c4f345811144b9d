import type { SkillFinding } from '../../../protocol/findings';
import { RISK_LEVELS } from '../../../protocol/servers';
import type { ServerReport } from '../../../scan/model/server-report';
import type { ServerFacts } from '../model/facts';
import { statedSchema } from '../model/scores';
import { findingsOf } from '../score/findings';

const SCOPES = { source: 'repository', tool_list: 'snapshot', settings: 'config-static' } as const;
/** The MCTS analyzer that stands for each axis of the radar, so that its formulas apply unchanged. */
const ANALYZERS = {
  permissions: 'permission_analyzer',
  injection: 'prompt_injection',
  execution: 'command_execution',
  data_leakage: 'data_leakage',
  attack_chains: 'attack_chains',
  shadowing: 'cross_server',
  jailbreak: 'jailbreak',
} as const;

function inMctsTerms(
  finding: SkillFinding,
  tool: string | null,
): Parameters<typeof findingsOf>[0][number] {
  const {
    ruleId,
    family,
    category,
    references,
    locations: [first],
  } = finding;
  return {
    id: ruleId,
    analyzer: family === 'Supply chain' ? 'supply_chain' : ANALYZERS[category ?? 'attack_chains'],
    title: finding.message,
    description: finding.reason,
    severity: RISK_LEVELS.find((level) => level === finding.severity.toLowerCase()) ?? 'low',
    recommendation: finding.remedy,
    tool,
    evidence: ruleId.includes('unpinned') ? { tag: 'unpinned' } : {},
    cwe_id: references.find((id) => id.startsWith('CWE-')),
    location: first,
  };
}

/** A scan of our own in the shape of an MCTS report that states no score. */
export function serverFactsOf(
  { tools, findingTools, ...scan }: ServerReport,
  target: string,
): ServerFacts {
  const scanScope = SCOPES[scan.read[0] ?? 'source'];
  const rows = scan.findings.map((finding, index) =>
    inMctsTerms(finding, findingTools[index] ?? null),
  );
  return {
    name: scan.name,
    target,
    scannedAt: null,
    format: 'scan',
    version: '',
    scanScope,
    trustMode: null,
    notes: [],
    truncated: false,
    findings: findingsOf(rows, { scope: scanScope, toolCount: tools.length, paths: [] }),
    tools: tools.map(({ name, description, capabilities, file, line }) => ({
      name,
      description,
      source_file: file,
      source_line: line,
      capabilities: [...capabilities],
    })),
    paths: [],
    sourceFiles: [],
    history: [],
    stated: statedSchema.parse({}),
    scan,
  };
}
