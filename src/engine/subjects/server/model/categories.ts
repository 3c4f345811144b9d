import type { CategoryKey } from '../../../protocol/categories';
import type { TileKey, TileScores } from '../../../protocol/servers';
import type { Severity } from '../../../protocol/severity';
import { groupLookup } from '../../findings/categories';

export const TILE_PENALTIES: Readonly<Record<Severity, number>> = {
  CRITICAL: 35,
  HIGH: 20,
  MEDIUM: 10,
  LOW: 5,
};

export const CATEGORY_BY_ANALYZER = groupLookup<CategoryKey>([
  ['permissions', 'permission_analyzer'],
  ['injection', 'prompt_injection metadata_integrity schema_surface'],
  ['execution', 'command_execution path_validation tool_abuse'],
  ['data_leakage', 'data_leakage'],
  ['attack_chains', 'attack_chains'],
  ['shadowing', 'cross_server'],
  ['jailbreak', 'jailbreak'],
]);

export const TILE_BY_ANALYZER = groupLookup<TileKey>([
  ['injection', 'prompt_injection jailbreak schema_surface metadata_integrity'],
  ['injection', 'skill_md sigma_metadata surface_metadata'],
  ['exfiltration', 'data_leakage embedding_secrets'],
  ['privilege', 'permission_analyzer command_execution path_validation tool_abuse'],
  ['supply_chain', 'supply_chain vulnerable_package npm_audit virustotal semgrep_sast'],
  ['protocol', 'oauth_config runtime_events cloud_inspect'],
]);

export function scoreTiles(
  findings: Iterable<{ readonly tile: TileKey | null; readonly severity: Severity }>,
): TileScores {
  const tiles: Record<TileKey, number> = {
    injection: 100,
    exfiltration: 100,
    privilege: 100,
    supply_chain: 100,
    protocol: 100,
  };
  for (const { tile, severity } of findings) {
    if (tile !== null) tiles[tile] = Math.max(0, tiles[tile] - TILE_PENALTIES[severity]);
  }
  return tiles;
}
