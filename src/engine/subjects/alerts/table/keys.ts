// Finding bindings again: by their key, or after a re-scan by the key that an alias gives them.
import { at } from '../../../base/collections';
import { findAlerts } from '../import/keys';
import type { Layout } from './table';

/** More than one only where an alert has since been split into its CVEs. */
export function findRows(layout: Layout, keys: readonly string[], context: string): number[] {
  const rows: number[] = [];
  for (const alert of findAlerts(layout.alerts, layout.threat.aliases, keys)) {
    for (let row = at(layout.firstRow, alert); row < at(layout.firstRow, alert + 1); row++) {
      if (layout.contexts[row] === context) rows.push(row);
    }
  }
  return rows;
}
