import { sum } from '../../../base/collections';
import {
  PARTITION_KEYS,
  type PartitionKey,
  PARTITIONS,
  RISK_LEVELS,
  type RiskLevel,
} from '../../../protocol/servers';
import { roundHalfEven, type Summation } from '../model/arithmetic';
import type { ServerFinding } from '../model/facts';
import { countLevels, isScorable, type Row, SEVERITY_OF, totalOf } from '../model/rows';
import type { Breakdown, LegacyScore, SeverityCounts } from '../model/scores';
import { POINTS } from '../../findings/categories';

const DECAY = 50;
const SUPPLY_ANALYZERS = new Set([
  'supply_chain',
  'vulnerable_package',
  'npm_audit',
  'virustotal',
  'pip_audit',
]);

export function pointsOf(level: RiskLevel): number {
  return POINTS[SEVERITY_OF[level]];
}

export function overallOf(rawRisk: number): number {
  return roundHalfEven(100 * Math.exp(-rawRisk / DECAY));
}

export function scoreOfCounts(counts: SeverityCounts, excluded: number): LegacyScore {
  const raw = sum(RISK_LEVELS.map((level) => counts[level] * pointsOf(level)));
  return {
    overall: overallOf(raw),
    risk_index: Math.min(100, raw),
    raw_risk: raw,
    penalty: raw,
    basis: { ...counts, scorable_total: totalOf(counts), excluded_non_scorable: excluded },
  };
}

export function legacyScore(rows: readonly Row[]): LegacyScore {
  const levels = rows.filter(isScorable).map(({ level }) => level);
  return scoreOfCounts(countLevels(levels), rows.length - levels.length);
}

export function partitionOf({ traits, analyzer }: ServerFinding): PartitionKey {
  if (traits.unpinned) return 'dependency_hygiene';
  return SUPPLY_ANALYZERS.has(analyzer) ? 'supply_chain' : 'mcp_surface';
}

type ByPartition = Readonly<Record<PartitionKey, number>>;

export function rawByPartition(rows: readonly Row[]): ByPartition {
  const raw = { mcp_surface: 0, supply_chain: 0, dependency_hygiene: 0 };
  for (const row of rows) if (isScorable(row)) raw[partitionOf(row.finding)] += pointsOf(row.level);
  return raw;
}

export function withComposite(scores: ByPartition, add: Summation): Breakdown {
  const shares = PARTITION_KEYS.map((key) => PARTITIONS[key].weight * scores[key]);
  return { ...scores, composite: roundHalfEven(add(shares)) };
}

export function breakdownOf(rows: readonly Row[], add: Summation): Breakdown {
  const raw = rawByPartition(rows);
  return withComposite(
    {
      mcp_surface: overallOf(raw.mcp_surface),
      supply_chain: overallOf(raw.supply_chain),
      dependency_hygiene: overallOf(raw.dependency_hygiene),
    },
    add,
  );
}
