import { unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import type { AliasRecord } from '../../../threat/model';
import { idsOf } from '../model/aliases';
import type { Alert } from '../model/facts';
import { isBulletin } from './flaws';

/** The alert's key, then the key that it would have under each of its other ids. */
export function keysOf(alert: Alert, aliases: readonly AliasRecord[]): string[] {
  const split = alert.key.lastIndexOf(':') + 1;
  // A key that does not end in the id follows no convention that an alias could be put into.
  if (alert.key.slice(split).toUpperCase() !== alert.vulnId.toUpperCase()) return [alert.key];
  const stem = alert.key.slice(0, split);
  // Another flaw may share its bulletin, and must not inherit its decisions.
  const ids = idsOf(alert, aliases).filter((id) => !isBulletin(id));
  return unique([alert.key, ...ids.map((id) => stem + id)]);
}

export const indexKeys = remember(
  (alerts: readonly Alert[]) => new Map(alerts.map(({ key }, position) => [key, position])),
);

const indexAliasKeys = remember((alerts: readonly Alert[], aliases: readonly AliasRecord[]) => {
  const index = new Map<string, number>();
  alerts.forEach((alert, position) => {
    for (const key of keysOf(alert, aliases).slice(1))
      if (!index.has(key)) index.set(key, position);
  });
  return index;
});

export function findAlert(
  alerts: readonly Alert[],
  aliases: readonly AliasRecord[],
  keys: readonly string[],
): number | undefined {
  for (const key of keys) {
    const found = indexKeys(alerts).get(key) ?? indexAliasKeys(alerts, aliases).get(key);
    if (found !== undefined) return found;
  }
  return undefined;
}
