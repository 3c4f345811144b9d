import { getOrCreate, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import type { AliasRecord } from '../../../threat/model';
import { cvesIn } from '../../../packages/identity';
import type { Alert } from './facts';

// These describe one flaw, so their aliases are each other's too. A distribution's advisory
// gathers unrelated flaws, and must not tie them together.
const SINGLE_FLAW = /^(?:CVE|GHSA|GO|PYSEC|RUSTSEC)-/;

const indexAliases = remember((records: readonly AliasRecord[]) => {
  const index = new Map<string, string[]>();
  for (const { id, aliases } of records) {
    const group = [id, ...aliases];
    for (const member of SINGLE_FLAW.test(id) ? group : [id]) {
      const known = getOrCreate(index, member, (): string[] => []);
      for (const alias of group) known.push(alias);
    }
  }
  return index;
});

/** The alert's id, then every alias that its report or OSV gives. */
export function idsOf(alert: Alert, records: readonly AliasRecord[]): readonly string[] {
  if (hasOnlyItsId(alert, records)) return [alert.vulnId];
  const index = indexAliases(records);
  const given = [alert.vulnId, ...(alert.aliases ?? [])];
  const known = given.concat(given.flatMap((id) => index.get(id) ?? []));
  return unique(known.concat(known.flatMap((id) => cvesIn(id))));
}

/** A cheap test that settles most alerts of a large batch. */
export function hasOnlyItsId({ vulnId, aliases }: Alert, records: readonly AliasRecord[]): boolean {
  return !aliases?.length && records.length === 0 && vulnId.startsWith('CVE-');
}
