import type { FactorKey, Factors, RiskLevel } from '../../../protocol/servers';
import { roundHalfEven, type Summation } from '../model/arithmetic';
import type { Row } from '../model/rows';
import {
  ANALYZER_DEFAULTS,
  ASSET_VALUE,
  BASE_RISK,
  chainFactor,
  EXPLOITABILITY,
  EXPOSURE,
  IMPACT,
  MATURITY,
  PRECONDITIONS,
  REACHABILITY,
  valueOf,
} from './weights';

export interface RowRisk {
  readonly row: Row;
  readonly factors: Factors;
  readonly chain: number;
  readonly risk: number;
  readonly confidence: number;
}

interface RiskSetting {
  readonly toolCount: number;
  readonly chained: boolean;
  readonly add: Summation;
}

function carriesRisk({ finding: { analyzer } }: Row): boolean {
  return analyzer !== 'compliance' && analyzer !== 'attack_chains';
}

export function rowRisks(rows: readonly Row[], setting: RiskSetting): RowRisk[] {
  const risky = rows.filter(carriesRisk);
  const chains = setting.chained ? chainsById(risky) : undefined;
  return risky.map((row) => {
    const { traits, analyzer, confidence } = row.finding;
    const factors = factorsOf(row, setting);
    const chain = chains?.get(traits.idGroup) ?? 1;
    const cap = confidence >= 0.99 ? ANALYZER_DEFAULTS.get(analyzer)?.confidence : undefined;
    const risk = riskOf(row.level, factors, chain, setting.add);
    return { row, factors, chain, risk, confidence: cap ?? confidence };
  });
}

// The order of the terms decides the last bit, and with it some roundings.
const ADDING_ORDER: readonly FactorKey[] = [
  'exploitability',
  'reachability',
  'exposure',
  'blast_radius',
  'business_impact',
  'asset_value',
  'threat_maturity',
  'attack_preconditions',
];

export function riskOf(
  level: RiskLevel,
  factors: Partial<Factors>,
  chain: number,
  add: Summation,
): number {
  const total = add(ADDING_ORDER.map((key) => factors[key] ?? 0));
  return Math.floor(roundHalfEven(BASE_RISK[level] * (1 + total)) * chain + 0.5);
}

/** MCTS stores the chain factor by id, so findings that share an id share the factor. */
function chainsById(rows: readonly Row[]): Map<number, number> {
  const chains = new Map<number, number>();
  for (const { finding, level } of rows) {
    if (level === 'low') continue;
    const { idGroup, hops } = finding.traits;
    chains.set(idGroup, Math.max(chains.get(idGroup) ?? 1, chainFactor(hops)));
  }
  return chains;
}

function factorsOf(row: Row, { toolCount, add }: RiskSetting): Factors {
  const { traits } = row.finding;
  const reachability = valueOf(REACHABILITY, traits.reachability);
  const exposure = valueOf(EXPOSURE, traits.exposure);
  return {
    exploitability: valueOf(EXPLOITABILITY, traits.exploitability),
    reachability,
    exposure: traits.overlapping ? Math.max(0, exposure - reachability * 0.5) : exposure,
    blast_radius: toolCount === 0 ? 0 : Math.log(traits.reach + 1) / Math.log(toolCount + 1),
    business_impact: valueOf(IMPACT, traits.impact ?? inferredImpact(row, add)),
    asset_value: ASSET_VALUE,
    attack_preconditions: valueOf(PRECONDITIONS, traits.preconditions),
    threat_maturity: valueOf(MATURITY, traits.maturity),
  };
}

function inferredImpact({ finding, level }: Row, add: Summation): string {
  const { impactHints } = finding.traits;
  if (impactHints.length === 0) return level === 'critical' ? 'high' : level;
  const weight = add(impactHints);
  return weight >= 0.24 ? 'high' : weight >= 0.12 ? 'medium' : 'default';
}
