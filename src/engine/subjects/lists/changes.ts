import type { Row } from '../../protocol/views/rows';

export type Change = Row['change'];

export const NEW: Change = { kind: 'new' };
export const GONE_SHOWN = 300;

export const CHANGE_OPTIONS = { new: 'New', changed: 'Changed', same: 'Unchanged' };

export function changeFacetValues(change: Change): readonly string[] {
  return [change?.kind ?? 'same'];
}

export function countChanges(changes: readonly Change[]): { added: number; changed: number } {
  let added = 0;
  let changed = 0;
  for (const change of changes) {
    if (change?.kind === 'new') added++;
    else if (change) changed++;
  }
  return { added, changed };
}
