import type { AssetContext } from '../../src/engine/subjects/alerts/model/facts';
import type { Basis } from '../../src/engine/protocol/alerts';

export const TOKEN = '2026.08.01-v3-0a1b2c3d-4e5f6a7b';

export const PUBLIC_API: AssetContext = {
  asset_criticality: 'tier_1',
  network_exposure: 'public_unauth',
  lifecycle: 'production',
};
export const BUILD_HOST: AssetContext = {
  asset_criticality: 'tier_2',
  network_exposure: 'internal',
  lifecycle: 'dev',
};

export function binding(
  context: string | undefined,
  value: boolean | null,
  asset?: AssetContext,
  basis?: Basis,
) {
  const usual = value === null ? 'undetermined' : value ? 'manual_call_graph' : 'code_not_loaded';
  return {
    execution_context_id: context,
    asset_context: asset,
    reachable: { value, basis: basis ?? usual, basis_procedure_token: TOKEN },
  };
}

export function finding(name: string, id: string, ...bindings: unknown[]) {
  return {
    kind: 'software_vuln',
    finding_key: `npm:${name}:${id}`,
    vuln_id: id,
    context_bindings: bindings,
  };
}

export function request(...findings: unknown[]) {
  return { findings };
}
