import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type Signal, SIGNALS } from '../../../protocol/alerts';
import type {
  EmbeddedThreat,
  EpssScores,
  KevCatalogue,
  KevEntry,
  ThreatData,
} from '../../../threat/model';
import { hasOnlyItsId, idsOf, unreportedSiblings } from './aliases';
import type { Evidence } from './contract';
import type { Alert } from './facts';
import { isMalicious } from './malware';

const HIGH_PERCENTILE = 0.99;
const WATCH_PERCENTILE = 0.9;

/** What the threat data says of one alert, read from the id with the strongest signal. */
export interface Reading extends Pick<Evidence, 'kev' | 'epss'> {
  readonly signal: Signal;
  /** Null when no id had a reading. */
  readonly id: string | null;
  readonly percentile: number | null;
  readonly malicious?: boolean;
}

const indexKev = remember(
  (kev: KevCatalogue) => new Map(kev.entries.map((entry) => [entry.cve, entry])),
);

export const indexEpss = remember(
  ({ cves }: EpssScores) => new Map(cves.map((cve, row) => [cve, row])),
);

/** The threat data with its indexes, which are found once and not for each alert. */
interface Feeds extends ThreatData {
  readonly kevEntries: ReadonlyMap<string, KevEntry> | null;
  readonly epssRows: ReadonlyMap<string, number> | null;
  /** Nearly every alert has this evidence, so they share one object. */
  readonly unlisted: Evidence['kev'];
}

export const readThreats = remember((alerts: readonly Alert[], threat: ThreatData) => {
  const { kev, epss } = threat;
  const feeds: Feeds = {
    ...threat,
    kevEntries: kev && indexKev(kev),
    epssRows: epss && indexEpss(epss),
    unlisted: {
      listed: kev?.complete ? false : null,
      known_ransomware_use: false,
      date_added: null,
      catalogue_date: kev?.date ?? null,
      source: kev?.complete ? 'feed' : null,
    },
  };
  return alerts.map((alert) => readThreat(alert, alerts, feeds));
});

function readThreat(alert: Alert, alerts: readonly Alert[], threat: Feeds): Reading {
  const embedded = alert.details?.embedded;
  let best = readId(alert, alert.vulnId, threat);
  if (!alert.details && hasOnlyItsId(alert, threat.aliases)) return best;
  const ids = idsOf(alert, threat.aliases);
  const unreported = unreportedSiblings(alert, ids, alerts, threat.aliases);
  for (const id of ids.concat(unreported, embedded?.map((entry) => entry.id) ?? [])) {
    if (id === alert.vulnId) continue;
    const reading = readId(alert, id, threat);
    if (isStronger(reading, best)) best = reading;
  }
  return isMalicious(alert, ids) ? { ...best, malicious: true } : best;
}

function readId(alert: Alert, id: string, threat: Feeds): Reading {
  const embedded = alert.details?.embedded?.filter((entry) => entry.id === id);
  const kev = kevEvidence(id, threat, embedded);
  const epss = epssEvidence(id, threat, embedded);
  const signal = signalOf(kev, epss?.percentile);
  return {
    signal,
    id: signal === 'none' ? null : id,
    percentile: epss?.percentile ?? null,
    kev,
    epss,
  };
}

function isStronger(a: Reading, b: Reading): boolean {
  if (a.signal !== b.signal) return SIGNALS.indexOf(a.signal) < SIGNALS.indexOf(b.signal);
  return (a.percentile ?? -1) > (b.percentile ?? -1);
}

function signalOf(kev: Evidence['kev'], percentile: number | undefined): Signal {
  if (kev.listed) return kev.known_ransomware_use ? 'ransomware' : 'kev';
  if (percentile === undefined) return 'none';
  if (percentile >= HIGH_PERCENTILE) return 'epss_high';
  // Many KEV entries have a low percentile, so only a catalogue can confirm that one is quiet.
  return percentile >= WATCH_PERCENTILE || kev.listed === null ? 'watch' : 'quiet';
}

/** True when the reading would be quiet, had a KEV catalogue been there to confirm it. */
export function isUnconfirmedQuiet({ signal, percentile }: Reading): boolean {
  return signal === 'watch' && percentile !== null && percentile < WATCH_PERCENTILE;
}

function kevEvidence(
  id: string,
  { kev: catalogue, kevEntries, unlisted }: Feeds,
  embedded: readonly EmbeddedThreat[] | undefined,
): Evidence['kev'] {
  const listed = kevEntries?.get(id);
  const claimed = embedded?.find(({ kev }) => kev)?.kev;
  const date = catalogue?.date ?? null;
  // A catalogue overrules the scanner, except on an entry added after it was published.
  const addedLater = date !== null && (claimed?.dateAdded ?? '') > date;
  const entry = listed ?? (catalogue?.complete && !addedLater ? undefined : claimed);
  if (!entry) return unlisted;
  return {
    listed: true,
    known_ransomware_use: entry.ransomware,
    date_added: entry.dateAdded,
    catalogue_date: date,
    source: listed ? 'feed' : 'scanner',
  };
}

function epssEvidence(
  id: string,
  { epss: scores, epssRows }: Feeds,
  embedded: readonly EmbeddedThreat[] | undefined,
): Evidence['epss'] {
  const row = epssRows?.get(id);
  if (scores && row !== undefined) {
    const probability = at(scores.probabilities, row);
    return {
      probability,
      percentile: at(scores.percentiles, row),
      date: scores.date,
      source: 'feed',
    };
  }
  const claimed = embedded?.find(({ percentile }) => percentile !== undefined);
  if (claimed?.percentile === undefined) return null;
  const { probability = null, percentile, date = null } = claimed;
  return { probability, percentile, date, source: 'scanner' };
}
