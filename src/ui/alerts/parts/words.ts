import type { AssetChoiceField, ASSET_CHOICES } from '../../../engine/protocol/alerts';

type AssetValue = (typeof ASSET_CHOICES)[AssetChoiceField][number];

export const ASSET_VALUE_LABELS: Readonly<Record<AssetValue, string>> = {
  tier_1: 'Tier 1, most critical',
  tier_2: 'Tier 2',
  tier_3: 'Tier 3, least critical',
  public: 'Public',
  internal: 'Internal',
  confidential: 'Confidential',
  regulated: 'Regulated',
  public_unauth: 'Internet, no sign-in',
  public_auth: 'Internet, signed in',
  isolated: 'Isolated',
  production: 'Production',
  staging: 'Staging',
  dev: 'Development',
};

export function reachLabel(value: boolean | null): string {
  if (value === null) return 'Undetermined';
  return value ? 'Reachable' : 'Not reachable';
}

export function contextName(id: string): string {
  return id || 'No context';
}

const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

export function formatShare(fraction: number): string {
  return PERCENT.format(fraction);
}

/** Cut rather than rounded, so that 0.9899 never shows as the 0.99 that it falls short of. */
export function formatPercentile(percentile: number): string {
  return percentile.toFixed(9).slice(0, 5);
}
