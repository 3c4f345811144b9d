import { getOrCreate, sum } from '../../../base/collections';
import { FACTOR_KEYS, type RiskLevel } from '../../../protocol/servers';
import { roundHalfEven, type Summation } from '../model/arithmetic';
import type { ServerFacts } from '../model/facts';
import type { Row } from '../model/rows';
import type { Contributor, ScoreV2 } from '../model/scores';
import type { RowRisk } from './risk';
import { standingOf } from './standing';
import { chainFactor } from './weights';

export const CONTRIBUTORS_LISTED = 9;

interface Totals {
  readonly facts: ServerFacts;
  /** Names the profile, the corpus and the chain mode. */
  readonly stated: ScoreV2;
  readonly rows: readonly Row[];
  readonly risks: readonly RowRisk[];
  readonly overall: number;
  readonly add: Summation;
}

export function isChained({ chain_factor_mode: mode }: ScoreV2): boolean {
  return mode === 'paths_v1';
}

export function scoreV2({ facts, stated, rows, risks, overall, add }: Totals): ScoreV2 {
  const total = sum(risks.map(({ risk }) => risk));
  const trusted = add(risks.map(({ confidence, risk }) => confidence * risk));
  const mean = total === 0 ? 1 : trusted / total;
  const spread = total * (1 - mean) * 0.35 * evidenceFactor(risks) * disagreementFactor(risks);
  const severityCounts: Partial<Record<RiskLevel, number>> = {};
  for (const { row } of risks) severityCounts[row.level] = (severityCounts[row.level] ?? 0) + 1;
  return {
    absolute_risk: total,
    risk_range: [Math.max(0, roundHalfEven(total - spread)), roundHalfEven(total + spread)],
    risk_range_confidence: mean >= 0.85 ? 'high' : mean >= 0.65 ? 'medium' : 'low',
    ...standingOf(total, stated),
    legacy_overall: overall,
    confidence_score: total === 0 ? 100 : roundHalfEven((100 * trusted) / total),
    weights_profile: stated.weights_profile,
    benchmark_corpus_version: stated.benchmark_corpus_version,
    chain_factor_mode: stated.chain_factor_mode,
    dimension_scores: dimensionScores(risks),
    top_contributors: [...largestRisks(risks), ...longestChain(facts)],
    basis: {
      scorable_count: risks.length,
      excluded_non_scorable: rows.length - risks.length,
      severity_counts: severityCounts,
      weights_hash: stated.basis?.weights_hash,
      weights_profile: stated.basis?.weights_profile,
    },
  };
}

function evidenceFactor(risks: readonly RowRisk[]): number {
  const any = (trait: 'liveProbe' | 'handlerTraced' | 'runtimeValidated'): boolean =>
    risks.some(({ row }) => row.finding.traits[trait]);
  return (any('liveProbe') && any('handlerTraced')) || any('runtimeValidated') ? 0.8 : 1.2;
}

function disagreementFactor(risks: readonly RowRisk[]): number {
  const levels = new Map<number, RiskLevel>();
  const disagree = risks.some(({ row: { finding, level } }) => {
    const { toolGroup } = finding.traits;
    return toolGroup !== null && getOrCreate(levels, toolGroup, () => level) !== level;
  });
  return disagree ? 1.4 : 1;
}

function dimensionScores(risks: readonly RowRisk[]): Record<string, number> {
  const totals = FACTOR_KEYS.map((key) => ({
    key,
    total: risks.reduce((total, { factors }) => total + factors[key], 0),
  }));
  const largest = Math.max(...totals.map(({ total }) => total));
  return Object.fromEntries(
    totals.map(({ key, total }) => [key, total === 0 ? 0 : roundHalfEven((100 * total) / largest)]),
  );
}

const BLANK: Contributor = {
  type: 'finding',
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

function largestRisks(risks: readonly RowRisk[]): Contributor[] {
  return risks
    .toSorted((a, b) => b.risk - a.risk)
    .slice(0, CONTRIBUTORS_LISTED)
    .map(({ row, risk, confidence, chain, factors }) => ({
      ...BLANK,
      finding_id: row.finding.id,
      risk_contribution: risk,
      confidence: roundHalfEven(100 * confidence),
      chain_factor: chain,
      factors,
    }));
}

function longestChain({ paths, trustMode }: ServerFacts): Contributor[] {
  // Builds with trust modes list a chain only once one is proven.
  const listed =
    trustMode === null
      ? paths
      : paths.filter((path) => path.hop_count >= 2 || path.nodes.length >= 3);
  const [path] = listed.toSorted((a, b) => b.hop_count - a.hop_count);
  if (!path) return [];
  return [
    {
      ...BLANK,
      type: 'attack_chain',
      chain_factor: chainFactor(path.hop_count),
      path_id: path.id,
      hop_count: path.hop_count,
      nodes: path.nodes,
      in_chain_findings: path.finding_ids,
    },
  ];
}
