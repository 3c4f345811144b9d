// Tells which of a report's records are one flaw. No shared id ever makes two CVEs one.
import { at, getOrCreate, groupBy, unique } from '../../../base/collections';
import { cvesIn } from '../../../packages/identity';
import type { AliasRecord } from '../../../threat/model';
import { cvesAmong, idsOf, isBulletin } from '../model/aliases';
import type { ScannerAlert } from './flaws';

interface Member {
  readonly alert: ScannerAlert;
  readonly position: number;
  readonly isShared?: boolean;
}

interface Flaw {
  /** In the order of the report. */
  readonly own: ScannerAlert[];
  /** Advisories that cover this flaw among others, and so give it no key. */
  readonly shared: ScannerAlert[];
}

/** The items that share an id, directly or through others, in order of first appearance. */
export function connected<T>(
  items: readonly T[],
  idsOfItem: (item: T) => readonly string[],
): T[][] {
  const parents = Int32Array.from(items.keys());
  const rootOf = (start: number): number => {
    let index = start;
    while (at(parents, index) !== index) index = parents[index] = at(parents, at(parents, index));
    return index;
  };
  const owners = new Map<string, number>();
  items.forEach((item, index) => {
    for (const id of idsOfItem(item)) {
      const owner = rootOf(getOrCreate(owners, id, () => index));
      parents[rootOf(index)] = owner;
    }
  });
  const groups = groupBy(items.keys(), rootOf);
  return Array.from(groups.values(), (group) => group.map((index) => at(items, index)));
}

export function packageKey({ details }: ScannerAlert): string {
  return `${details.ecosystem} ${details.packageName.toLowerCase()}`;
}

/** The record as it speaks of one CVE, without the CVEs that have alerts of their own. */
function narrowed(member: Member, isForeign: (id: string) => boolean): Member {
  const { alert } = member;
  const { aliases, details } = alert;
  if (!aliases?.some(isForeign) && !details.embedded?.some(({ id }) => isForeign(id)))
    return member;
  const embedded = details.embedded?.filter(({ id }) => !isForeign(id));
  const kept = aliases?.filter((id) => !isForeign(id));
  return { ...member, alert: { ...alert, aliases: kept, details: { ...details, embedded } } };
}

function groupPackage(members: readonly Member[], records: readonly AliasRecord[]): Member[][] {
  const byCves = groupBy(members, ({ alert }) => {
    const own = cvesIn(alert.vulnId)[0];
    return own ?? cvesAmong(idsOf(alert, records)).sort().join(' ');
  });
  const linksOf = ({ alert }: Member): string[] =>
    idsOf(alert, records).filter((id) => id === alert.vulnId || !isBulletin(id));
  const withoutCve = connected(byCves.get('') ?? [], linksOf);
  byCves.delete('');

  // A record with no CVE joins the one flaw that shares an id with it. With several it stays apart.
  const owners = new Map<string, Set<Member[]>>();
  for (const group of withoutCve.length > 0 ? byCves.values() : []) {
    for (const id of group.flatMap(linksOf))
      getOrCreate(owners, id, () => new Set<Member[]>()).add(group);
  }
  const apart = withoutCve.filter((group) => {
    const [owner, second] = unique(
      group.flatMap(linksOf).flatMap((id) => [...(owners.get(id) ?? [])]),
    );
    if (owner === undefined || second !== undefined) return true;
    for (const member of group) owner.push(member);
    return false;
  });

  // An advisory on several CVEs adds nothing as an alert where each has its own.
  for (const [listed, group] of byCves) {
    if (!listed.includes(' ')) continue;
    const singles = listed.split(' ').map((cve) => byCves.get(cve));
    if (!singles.every((single) => single !== undefined)) continue;
    for (const single of singles)
      for (const member of group) single.push({ ...member, isShared: true });
    byCves.delete(listed);
  }
  const groups = Array.from(byCves, ([listed, group]) => {
    const isForeign = (id: string): boolean =>
      id !== listed && cvesIn(id).some((cve) => cve !== listed && byCves.has(cve));
    return listed.includes(' ') ? group : group.map((member) => narrowed(member, isForeign));
  });
  return groups.concat(apart);
}

/** The records of each flaw in each package, in order of first appearance. */
export function groupByFlaw(
  alerts: readonly ScannerAlert[],
  records: readonly AliasRecord[] = [],
): Flaw[] {
  const flaws = new Array<Flaw | undefined>(alerts.length);
  const all = alerts.map((alert, position): Member => ({ alert, position }));
  for (const members of groupBy(all, ({ alert }) => packageKey(alert)).values()) {
    for (const group of members.length === 1 ? [members] : groupPackage(members, records)) {
      const own = group.filter(({ isShared }) => !isShared).sort((a, b) => a.position - b.position);
      flaws[at(own, 0).position] = {
        own: own.map(({ alert }) => alert),
        shared: group.filter(({ isShared }) => isShared).map(({ alert }) => alert),
      };
    }
  }
  return flaws.filter((flaw) => flaw !== undefined);
}
