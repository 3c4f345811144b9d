import { getOrCreate, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { cvesIn } from '../../../packages/identity';
import type { AliasRecord } from '../../../threat/model';
import type { Alert } from './facts';
import { packageOf } from './package';

/** A distribution's bulletin fixes several flaws at once, so sharing one proves nothing. */
const BULLETIN =
  /^(?:DSA|DLA|DTSA|USN|LSN|RH[SBE]A|ELSA|AL[SBE]A|R[LX]SA|ALAS[^-]*|(?:open)?SUSE|GLSA|MGASA|PHSA|FEDORA|OESA)-/;

export function isBulletin(id: string): boolean {
  return BULLETIN.test(id);
}

export function cvesAmong(ids: readonly string[]): string[] {
  return unique(ids.flatMap((id) => cvesIn(id)));
}

// These describe one flaw, so their aliases are each other's too, unless they list several CVEs.
const SINGLE_FLAW = /^(?:CVE|GHSA|GO|PYSEC|RUSTSEC)-/;

const indexAliases = remember((records: readonly AliasRecord[]) => {
  const index = new Map<string, string[]>();
  for (const { id, aliases } of records) {
    const group = [id, ...aliases];
    const isOneFlaw = SINGLE_FLAW.test(id) && cvesAmong(group).length <= 1;
    for (const member of isOneFlaw ? group : [id]) {
      const known = getOrCreate(index, member, (): string[] => []);
      for (const alias of group) known.push(alias);
    }
  }
  return index;
});

/** The alert's id, then every alias that its report or OSV gives. */
export function idsOf(alert: Alert, records: readonly AliasRecord[]): readonly string[] {
  const { vulnId, aliases = [] } = alert;
  if (hasOnlyItsId(alert, records)) return [vulnId];
  const given = [vulnId, ...aliases];
  const cves = cvesAmong(given);
  if (records.length === 0) return unique(given.concat(cves));
  const index = indexAliases(records);
  const found = given.flatMap((id) => {
    // An advisory that covers this CVE among others does not bring the others with it.
    const mayAddCves = cves.length === 0 || (id === vulnId && cvesIn(id).length === 0);
    const isOwn = (alias: string): boolean => cvesIn(alias).every((cve) => cves.includes(cve));
    return index.get(id)?.filter((alias) => mayAddCves || isOwn(alias)) ?? [];
  });
  return unique(given.concat(found, cves, cvesAmong(found)));
}

const indexSiblings = remember((records: readonly AliasRecord[]) => {
  const index = new Map<string, string[]>();
  for (const { id, aliases } of records) {
    const group = [id, ...aliases];
    if (!SINGLE_FLAW.test(id) || cvesAmong(group).length <= 1) continue;
    for (const member of group) index.set(member, unique(group.concat(index.get(member) ?? [])));
  }
  return index;
});

/** The ids of advisories that cover these ids among other CVEs, and those CVEs. */
export function siblingsOf(ids: readonly string[], records: readonly AliasRecord[]): string[] {
  return records.length > 0 ? ids.flatMap((id) => indexSiblings(records).get(id) ?? []) : [];
}

const flawOf = (alert: Alert, id: string): string =>
  `${packageOf(alert)?.name ?? ''} ${cvesIn(id)[0] ?? id}`;
const reportedFlaws = remember(
  (alerts: readonly Alert[]) => new Set(alerts.map((alert) => flawOf(alert, alert.vulnId))),
);

/** Some scanners report an advisory under just one of its CVEs. That alert stands for the others. */
export function unreportedSiblings(
  alert: Alert,
  ids: readonly string[],
  alerts: readonly Alert[],
  records: readonly AliasRecord[],
): string[] {
  return siblingsOf(ids, records).filter((id) => !reportedFlaws(alerts).has(flawOf(alert, id)));
}

/** Every id that statements must answer for to clear the alert. */
export function idsToClear(
  alert: Alert,
  alerts: readonly Alert[],
  records: readonly AliasRecord[],
): readonly string[] {
  const ids = idsOf(alert, records);
  if (records.length === 0) return ids;
  const advisories = alert.aliases?.filter((id) => cvesIn(id).length === 0) ?? [];
  return unique(ids.concat(unreportedSiblings(alert, advisories, alerts, records)));
}

/** A cheap test that settles most alerts of a large batch. */
export function hasOnlyItsId({ vulnId, aliases }: Alert, records: readonly AliasRecord[]): boolean {
  return !aliases?.length && records.length === 0 && vulnId.startsWith('CVE-');
}
