// Finding a binding again: by its key, or after a re-scan by the key that an alias gives it.
import { at } from '../../../base/collections';
import { findAlert } from '../import/keys';
import type { Layout } from './table';

export function findRow(
  layout: Layout,
  keys: readonly string[],
  context: string,
): number | undefined {
  const alert = findAlert(layout.alerts, layout.threat.aliases, keys);
  if (alert === undefined) return undefined;
  for (let row = at(layout.firstRow, alert); row < at(layout.firstRow, alert + 1); row++) {
    if (layout.contexts[row] === context) return row;
  }
  return undefined;
}
