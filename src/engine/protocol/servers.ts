/** Best first. */
export const RISK_LEVELS = ['low', 'medium', 'high', 'critical'] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

export const TRUST_MODES = ['off', 'warn', 'enforce'] as const;
export type TrustMode = (typeof TRUST_MODES)[number];

/** Weakest first. */
export const EVIDENCE_STRENGTHS = ['weak', 'moderate', 'strong', 'verified'] as const;

export type Grade = 'A' | 'B' | 'C' | 'D' | 'F';

/** Best first. `from` is the lowest overall score that earns the grade. */
export const GRADES: readonly { grade: Grade; from: number; posture: string }[] = [
  { grade: 'A', from: 90, posture: 'Low risk' },
  { grade: 'B', from: 80, posture: 'Moderate' },
  { grade: 'C', from: 70, posture: 'Elevated' },
  { grade: 'D', from: 60, posture: 'High' },
  { grade: 'F', from: 0, posture: 'Critical' },
];

export const PARTITION_KEYS = ['mcp_surface', 'supply_chain', 'dependency_hygiene'] as const;
export type PartitionKey = (typeof PARTITION_KEYS)[number];

/** Each is scored from 0 to 100, higher is better, and `weight` is its share of the composite. */
export const PARTITIONS: Readonly<Record<PartitionKey, { label: string; weight: number }>> = {
  mcp_surface: { label: 'MCP surface', weight: 0.6 },
  supply_chain: { label: 'Supply chain', weight: 0.25 },
  dependency_hygiene: { label: 'Dependency hygiene', weight: 0.15 },
};

export const TILE_KEYS = [
  'injection',
  'exfiltration',
  'privilege',
  'supply_chain',
  'protocol',
] as const;
export type TileKey = (typeof TILE_KEYS)[number];
export type TileScores = Readonly<Record<TileKey, number>>;

/** The tiles of score v2: 100 is best. The benchmark is illustrative, never a pass mark. */
export const TILES: Readonly<Record<TileKey, { label: string; benchmark: number }>> = {
  injection: { label: 'Injection', benchmark: 82 },
  exfiltration: { label: 'Exfiltration', benchmark: 80 },
  privilege: { label: 'Privilege', benchmark: 78 },
  supply_chain: { label: 'Supply chain', benchmark: 88 },
  protocol: { label: 'Protocol', benchmark: 80 },
};

/** The factors of score v2, in the order in which MCTS writes them. */
export const FACTOR_KEYS = [
  'exploitability',
  'reachability',
  'exposure',
  'blast_radius',
  'business_impact',
  'asset_value',
  'attack_preconditions',
  'threat_maturity',
] as const;
export type FactorKey = (typeof FACTOR_KEYS)[number];
export type Factors = Readonly<Record<FactorKey, number>>;

export const FACTOR_LABELS: Readonly<Record<FactorKey, string>> = {
  exploitability: 'Exploitability',
  reachability: 'Reachability',
  exposure: 'Exposure',
  blast_radius: 'Blast radius',
  business_impact: 'Business impact',
  asset_value: 'Asset value',
  attack_preconditions: 'Ease of attack',
  threat_maturity: 'Threat maturity',
};
