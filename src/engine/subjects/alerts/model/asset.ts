import { ASSET_FIELDS, DATA_CLASSES, EXPOSURES, LIFECYCLES, TIERS } from '../../../protocol/alerts';
import type { Patch } from './edits';
import { type AssetContext, assetContextSchema } from './facts';

export const NO_ASSET: AssetContext = {};

const DEFAULT_ASSET: AssetContext = {
  asset_criticality: 'tier_2',
  network_exposure: 'internal',
  lifecycle: 'production',
};

export function isDefaulted(asset: AssetContext): boolean {
  return assetCode(asset) === 0;
}

export function effectiveAsset(asset: AssetContext): AssetContext {
  return isDefaulted(asset) ? DEFAULT_ASSET : asset;
}

export function isInternetFacing({ network_exposure: exposure }: AssetContext): boolean {
  return exposure === 'public_unauth' || exposure === 'public_auth';
}

/** A small number that is equal for contexts that the rubric cannot tell apart; 0 for none. */
export function assetCode(asset: AssetContext): number {
  const scope = asset.regulatory_scope;
  let code = scope === undefined ? 0 : scope.length === 0 ? 1 : 2;
  code = extend(code, TIERS, asset.asset_criticality);
  code = extend(code, DATA_CLASSES, asset.data_classification);
  code = extend(code, EXPOSURES, asset.network_exposure);
  return extend(code, LIFECYCLES, asset.lifecycle);
}

function extend(code: number, choices: readonly string[], value: string | undefined): number {
  return code * (choices.length + 1) + (value === undefined ? 0 : choices.indexOf(value) + 1);
}

/** Starts from the context as scored, so that editing one default field keeps the other two. */
export function patchAsset(asset: AssetContext, patch: NonNullable<Patch['asset']>): AssetContext {
  const current = effectiveAsset(asset);
  const fields = ASSET_FIELDS.map((field) => {
    const value = patch[field] === undefined ? current[field] : patch[field];
    return [field, value] as const;
  });
  return assetContextSchema.parse(Object.fromEntries(fields.filter(([, value]) => value != null)));
}
