import type { RiskLevel } from '../../../protocol/servers';

// The figures of MCTS's score v2. Its two shipped profiles have the same ones.

export const KNOWN_WEIGHTS = new Set(['f85b0de853cafef5', '743e6856b15fa187']);

export const BASE_RISK: Readonly<Record<RiskLevel, number>> = {
  critical: 100,
  high: 40,
  medium: 10,
  low: 2,
};

/** A key that a table lacks is worth that table's `default`. */
export type Table = ReadonlyMap<string, number>;

function table(entries: Readonly<Record<string, number>>): Table {
  return new Map(Object.entries(entries));
}

export function valueOf(values: Table, key: string): number {
  return values.get(key) ?? values.get('default') ?? 0;
}

export const EXPLOITABILITY = table({
  command_execution: 0.5,
  permission: 0.4,
  data_exfiltration: 0.4,
  prompt_injection: 0.3,
  behavioral_static: 0.3,
  metadata: 0.15,
  hygiene: 0.05,
  default: 0.05,
});
export const REACHABILITY = table({ network_exposed: 0.5, local_only: 0.1, default: 0.35 });
export const EXPOSURE = table({ public_endpoint: 0.45, default: 0.2 });
export const IMPACT = table({ high: 0.4, medium: 0.25, default: 0.2 });
export const IMPACT_HINTS = table({
  confidentiality: 0.15,
  integrity: 0.12,
  availability: 0.1,
  default: 0.08,
});
export const PRECONDITIONS = table({ none: 0.5, some: 0.25, multiple: 0.1, default: 0.25 });
export const MATURITY = table({ active_exploit: 0.5, poc: 0.3, theoretical: 0.1, default: 0.1 });
export const ASSET_VALUE = 0.25;

interface AnalyzerDefaults {
  readonly exploitability?: string;
  readonly reachability?: string;
  readonly exposure?: string;
  readonly preconditions?: string;
  readonly maturity?: string;
  /** Replaces a confidence of 0.99 or more. */
  readonly confidence?: number;
}

/** What holds for an analyzer's findings when their evidence is silent. */
export const ANALYZER_DEFAULTS: ReadonlyMap<string, AnalyzerDefaults> = new Map(
  Object.entries({
    attack_chains: { confidence: 0.7 },
    behavioral_static: { exploitability: 'behavioral_static', confidence: 0.7 },
    command_execution: {
      exploitability: 'command_execution',
      reachability: 'network_exposed',
      confidence: 0.85,
    },
    cross_server: { confidence: 0.7 },
    data_leakage: {
      exploitability: 'data_exfiltration',
      exposure: 'public_endpoint',
      confidence: 0.85,
    },
    discovery_meta: { exploitability: 'hygiene' },
    jailbreak: {
      exploitability: 'prompt_injection',
      preconditions: 'none',
      maturity: 'poc',
      confidence: 0.8,
    },
    live_discovery: { exploitability: 'hygiene' },
    path_validation: { exploitability: 'metadata' },
    permission_analyzer: { exploitability: 'permission', confidence: 0.75 },
    prompt_injection: {
      exploitability: 'prompt_injection',
      reachability: 'network_exposed',
      exposure: 'public_endpoint',
      preconditions: 'none',
      confidence: 0.85,
    },
    schema_surface: { exposure: 'public_endpoint', preconditions: 'none', confidence: 0.85 },
    static_discovery: { exploitability: 'hygiene' },
    tool_abuse: { exploitability: 'prompt_injection', confidence: 0.7 },
  }),
);

export function chainFactor(hops: number): number {
  if (hops <= 1) return 1;
  return hops === 2 ? 1.15 : hops === 3 ? 1.35 : 1.5;
}
