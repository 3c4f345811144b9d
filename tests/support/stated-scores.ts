import { manyMctsFindings, mctsReport, type MctsOptions, type MctsReport } from './mcts-reports';

const PATH = ['read_note', 'list_notes', 'send_note'];
const BLANK = {
  finding_id: null,
  risk_contribution: null,
  confidence: null,
  chain_factor: null,
  factors: null,
  path_id: null,
  hop_count: null,
  nodes: null,
  in_chain_findings: null,
  chain_factor_display: null,
};

function contributor(
  index: number,
  risk: number,
  chain: number,
  factors: [number, number, number, number, number],
) {
  const [exploitability, exposure, business_impact, attack_preconditions, threat_maturity] =
    factors;
  return {
    ...BLANK,
    type: 'finding' as const,
    finding_id: `finding-${index}`,
    risk_contribution: risk,
    confidence: 80,
    chain_factor: chain,
    factors: {
      exploitability,
      reachability: 0.35,
      exposure,
      blast_radius: 0.5,
      business_impact,
      asset_value: 0.25,
      attack_preconditions,
      threat_maturity,
    },
  };
}

/**
 * Six findings and one attack path, with every score written out. The raw risk is
 * 25 + 10 + 2 × 3 + 2 × 1 = 43, and 100 × e^(−43 / 50) is 42.
 */
export function statedReport(options: Omit<MctsOptions, 'findings' | 'paths'> = {}): MctsReport {
  return {
    ...mctsReport({ ...options, findings: manyMctsFindings(6), paths: [PATH] }),
    summary: { critical: 1, high: 1, medium: 2, low: 2, total: 6 },
    score: {
      overall: 42,
      risk_index: 43,
      raw_risk: 43,
      penalty: 43,
      basis: {
        critical: 1,
        high: 1,
        medium: 2,
        low: 2,
        scorable_total: 6,
        excluded_non_scorable: 0,
      },
    },
    score_breakdown: { mcp_surface: 42, supply_chain: 100, dependency_hygiene: 100, composite: 65 },
    score_v2: {
      absolute_risk: 693,
      risk_range: [612, 774],
      risk_range_confidence: 'medium',
      risk_level: 'critical',
      security_score: 9,
      risk_percentile: 91,
      legacy_overall: 42,
      confidence_score: 80,
      weights_profile: 'manual_v1',
      benchmark_corpus_version: 'corpus-2026-06',
      chain_factor_mode: 'paths_v1',
      dimension_scores: {
        exploitability: 73,
        reachability: 70,
        exposure: 57,
        blast_radius: 100,
        business_impact: 57,
        asset_value: 50,
        attack_preconditions: 67,
        threat_maturity: 27,
      },
      top_contributors: [
        contributor(5, 437, 1.15, [0.3, 0.2, 0.4, 0.5, 0.3]),
        contributor(2, 163, 1.15, [0.5, 0.2, 0.4, 0.25, 0.1]),
        contributor(1, 43, 1.15, [0.3, 0.45, 0.25, 0.5, 0.1]),
        contributor(4, 37, 1.15, [0.3, 0.2, 0.25, 0.25, 0.1]),
        contributor(3, 7, 1, [0.4, 0.45, 0.2, 0.25, 0.1]),
        contributor(0, 6, 1, [0.4, 0.2, 0.2, 0.25, 0.1]),
        {
          ...BLANK,
          type: 'attack_chain',
          chain_factor: 1.15,
          path_id: 'path-0',
          hop_count: 2,
          nodes: PATH,
          in_chain_findings: [],
        },
      ],
      basis: {
        scorable_count: 6,
        excluded_non_scorable: 0,
        severity_counts: { low: 2, medium: 2, high: 1, critical: 1 },
        weights_hash: 'f85b0de853cafef5',
        weights_profile: 'manual_v1',
      },
    },
  };
}
