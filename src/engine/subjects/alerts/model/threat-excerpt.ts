import { at } from '../../../base/collections';
import type { ThreatData } from '../../../threat/model';
import { idsOf, siblingsOf } from './aliases';
import type { Alert } from './facts';
import { indexEpss } from './reading';

/** Just the entries that these alerts use. They score the same with it as with the whole. */
export function excerptThreat(threat: ThreatData, alerts: readonly Alert[]): ThreatData {
  const used = new Set<string>();
  for (const alert of alerts) {
    const ids = idsOf(alert, threat.aliases);
    for (const id of ids.concat(siblingsOf(ids, threat.aliases))) used.add(id);
    for (const { id } of alert.details?.embedded ?? []) used.add(id);
  }
  const { kev, epss, aliases } = threat;
  const rows = epss ? [...used].flatMap((id) => indexEpss(epss).get(id) ?? []) : [];
  return {
    // It stays `complete`: for these alerts, an id that is missing is still not in KEV.
    kev: kev && { ...kev, entries: kev.entries.filter(({ cve }) => used.has(cve)) },
    epss: epss && {
      ...epss,
      complete: false,
      cves: rows.map((row) => at(epss.cves, row)),
      probabilities: rows.map((row) => at(epss.probabilities, row)),
      percentiles: rows.map((row) => at(epss.percentiles, row)),
    },
    aliases: aliases.filter(({ id }) => used.has(id)),
  };
}
