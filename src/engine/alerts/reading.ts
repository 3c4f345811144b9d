import { at } from '../common/collections';
import { remember } from '../common/remember';
import { type Signal, SIGNALS } from '../terms/alerts';
import type { EmbeddedThreat, EpssScores, KevCatalogue, ThreatData } from '../threat/model';
import { idsOf } from './aliases';
import type { Evidence } from './contract';
import type { Alert } from './model';

const HIGH_PERCENTILE = 0.99;
const WATCH_PERCENTILE = 0.9;

/** What the threat data says of one alert, read from the id with the strongest signal. */
export interface Reading {
  readonly signal: Signal;
  /** Null when no id had a reading. */
  readonly id: string | null;
  readonly percentile: number | null;
}

export const NO_READING: Reading = { signal: 'none', id: null, percentile: null };

const indexKev = remember(
  (kev: KevCatalogue) => new Map(kev.entries.map((entry) => [entry.cve, entry])),
);

export const indexEpss = remember(({ cves }: EpssScores) => {
  const rows = new Map<string, number>();
  for (let row = 0; row < cves.length; row++) rows.set(at(cves, row), row);
  return rows;
});

export const readThreats = remember((alerts: readonly Alert[], threat: ThreatData) =>
  alerts.map((alert) => readThreat(alert, threat)),
);

function readThreat(alert: Alert, threat: ThreatData): Reading {
  const embedded = alert.details?.embedded;
  const ids = idsOf(alert, threat.aliases);
  let best = NO_READING;
  for (const id of embedded ? ids.concat(embedded.map((entry) => entry.id)) : ids) {
    const { kev, epss } = threatEvidence(alert, id, threat);
    const signal = signalOf(kev, epss?.percentile);
    if (signal === 'none') continue;
    const reading = { signal, id, percentile: epss?.percentile ?? null };
    if (compareReadings(reading, best) < 0) best = reading;
  }
  return best;
}

/** Strongest first, then the higher percentile. */
export function compareReadings(a: Reading, b: Reading): number {
  return (
    SIGNALS.indexOf(a.signal) - SIGNALS.indexOf(b.signal) ||
    (b.percentile ?? -1) - (a.percentile ?? -1)
  );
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

export function threatEvidence(
  alert: Alert,
  id: string,
  threat: ThreatData,
): Pick<Evidence, 'kev' | 'epss'> {
  const embedded = alert.details?.embedded?.filter((entry) => entry.id === id);
  return {
    kev: kevEvidence(id, threat.kev, embedded),
    epss: epssEvidence(id, threat.epss, embedded),
  };
}

function kevEvidence(
  id: string,
  catalogue: KevCatalogue | null,
  embedded: readonly EmbeddedThreat[] | undefined,
): Evidence['kev'] {
  const listed = catalogue ? indexKev(catalogue).get(id) : undefined;
  const claimed = embedded?.find(({ kev }) => kev)?.kev;
  const date = catalogue?.date ?? null;
  // A catalogue overrules the scanner, except on an entry added after it was published.
  const addedLater = date !== null && (claimed?.dateAdded ?? '') > date;
  const catalogueRules = catalogue?.complete === true && !addedLater;
  const entry = listed ?? (catalogueRules ? undefined : claimed);
  return {
    listed: entry ? true : catalogueRules ? false : null,
    known_ransomware_use: entry?.ransomware ?? false,
    date_added: entry?.dateAdded ?? null,
    catalogue_date: date,
    source: listed || catalogueRules ? 'feed' : entry ? 'scanner' : null,
  };
}

function epssEvidence(
  id: string,
  scores: EpssScores | null,
  embedded: readonly EmbeddedThreat[] | undefined,
): Evidence['epss'] {
  const row = scores ? indexEpss(scores).get(id) : undefined;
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
