import { ASSET_FIELD_LABELS, ASSET_FIELDS, type AssetField } from '../../../protocol/alerts';
import { counted, joinWithAnd } from '../../../protocol/text';
import { sum } from '../../../base/collections';
import { effectiveAsset } from '../model/asset';
import type { Edit, Patch } from '../model/edits';
import type { AssetContext } from '../model/facts';

export function describeReach(value: boolean | null): string {
  return value === null ? 'undetermined' : value ? 'reachable' : 'not reachable';
}

export function describeValue(value: AssetContext[AssetField] | null): string {
  if (value == null) return 'unknown';
  return typeof value === 'string' ? value : value.join(', ') || 'none';
}

export function describeContext(context: string): string {
  return context === '' ? 'the unnamed context' : context;
}

export function describePatch({ asset, reachable }: Patch): string {
  const parts = ASSET_FIELDS.filter((field) => asset?.[field] !== undefined).map(
    (field) => `${ASSET_FIELD_LABELS[field]}: ${describeValue(asset?.[field])}`,
  );
  if (reachable) parts.push(`Reachability: ${describeReach(reachable.value)}`);
  return parts.join('; ');
}

const CONTEXTS_NAMED = 3;

export function describeTargets(targets: Edit['targets']): string {
  const whole = targets
    .filter(({ keys }) => keys === null)
    .map(({ context }) => describeContext(context));
  const single = sum(targets.map(({ keys }) => keys?.length ?? 0));
  const contexts =
    whole.length > CONTEXTS_NAMED ? counted(whole.length, 'context') : joinWithAnd(whole);
  return [whole.length > 0 && `all of ${contexts}`, single > 0 && counted(single, 'binding')]
    .filter(Boolean)
    .join(', and ');
}

export function describeEdit({ targets, patch }: Edit): string {
  return `${describePatch(patch)} (${describeTargets(targets)})`;
}

/** "Lifecycle production → dev", for each field that differs. */
export function describeAssetChange(before: AssetContext, after: AssetContext): string[] {
  return ASSET_FIELDS.flatMap((field) => {
    const from = describeValue(effectiveAsset(before)[field]);
    const to = describeValue(effectiveAsset(after)[field]);
    return from === to ? [] : `${ASSET_FIELD_LABELS[field]} ${from} → ${to}`;
  });
}
