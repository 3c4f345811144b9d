import { at, getOrCreate, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import type { AliasRecord } from '../../../threat/model';
import { cvesAmong, idsOf, isBulletin } from '../model/aliases';
import type { Alert } from '../model/facts';

/** The alert's key, then the key that it would have under each of its other ids. */
export function keysOf(alert: Alert, aliases: readonly AliasRecord[]): string[] {
  const { key, vulnId } = alert;
  // A key that does not end in the id follows no convention that an alias could be put into.
  if (!`:${key}`.toUpperCase().endsWith(`:${vulnId.toUpperCase()}`)) return [key];
  const stem = key.slice(0, -vulnId.length);
  // Another flaw may share its bulletin, and must not inherit its decisions.
  const ids = idsOf(alert, aliases).filter((id) => !isBulletin(id));
  return unique([key, ...ids.map((id) => stem + id)]);
}

export const indexKeys = remember(
  (alerts: readonly Alert[]) => new Map(alerts.map(({ key }, position) => [key, position])),
);

const indexAliasKeys = remember((alerts: readonly Alert[], aliases: readonly AliasRecord[]) => {
  const index = new Map<string, number[]>();
  alerts.forEach((alert, position) => {
    for (const key of keysOf(alert, aliases).slice(1))
      getOrCreate(index, key, (): number[] => []).push(position);
  });
  return index;
});

function cvesOfKeys(keys: readonly string[]): string[] {
  return cvesAmong(keys.map((key) => key.slice(key.lastIndexOf(':') + 1)));
}

/**
 * The alerts that the keys of an earlier one stand for now: several where its CVEs have since been
 * told apart, and never one with a CVE that the keys do not name.
 */
export function findAlerts(
  alerts: readonly Alert[],
  aliases: readonly AliasRecord[],
  keys: readonly string[],
): number[] {
  const same = indexKeys(alerts).get(keys[0] ?? '');
  if (same !== undefined && keys.length === 1) return [same];
  const named = cvesOfKeys(keys);
  const cvesAt = (index: number): string[] => cvesAmong(idsOf(at(alerts, index), aliases));
  if (same !== undefined && named.every((cve) => cvesAt(same).includes(cve))) return [same];
  const linked = keys.flatMap((key) => [
    indexKeys(alerts).get(key) ?? [],
    indexAliasKeys(alerts, aliases).get(key) ?? [],
  ]);
  const isNamed = (index: number): boolean =>
    named.length === 0 || cvesAt(index).every((cve) => named.includes(cve));
  return unique(linked.flat()).filter((index) => index === same || isNamed(index));
}
