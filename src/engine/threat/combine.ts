import { at, unique } from '../base/collections';
import type { AliasRecord, EpssScores, FeedOrigin, KevCatalogue, ThreatData } from './model';

/** An excerpt's rows win only where they are known to be as new, or nothing better is held. */
function overrides(excerpt: FeedOrigin, held: FeedOrigin): boolean {
  if (excerpt.date === null || held.date === null) return !held.complete;
  return excerpt.date >= held.date;
}

/** The mix is as old as its whole feed, or as its oldest excerpt. */
function mixedOrigin(held: FeedOrigin, excerpt: FeedOrigin): FeedOrigin {
  const isOlder = held.date !== null && (excerpt.date === null || excerpt.date < held.date);
  return {
    source: unique([...held.source.split(' + '), excerpt.source]).join(' + '),
    date: !held.complete && isOlder ? excerpt.date : held.date,
    complete: held.complete,
  };
}

function addKev(held: KevCatalogue, excerpt: KevCatalogue): KevCatalogue {
  const entries = new Map(held.entries.map((entry) => [entry.cve, entry]));
  const isNewer = overrides(excerpt, held);
  for (const entry of excerpt.entries) {
    const known = entries.get(entry.cve);
    if (known === undefined) entries.set(entry.cve, entry);
    // An excerpt may have lost the ransomware column, so it can add that mark but not remove it.
    else if (isNewer && entry.ransomware) entries.set(entry.cve, { ...known, ransomware: true });
  }
  return { ...mixedOrigin(held, excerpt), entries: [...entries.values()] };
}

function addEpss(held: EpssScores, excerpt: EpssScores): EpssScores {
  const cves = held.cves.slice();
  const probabilities = held.probabilities.slice();
  const percentiles = held.percentiles.slice();
  const copy = (from: number, to: number): void => {
    cves[to] = at(excerpt.cves, from);
    probabilities[to] = at(excerpt.probabilities, from);
    percentiles[to] = at(excerpt.percentiles, from);
  };
  const pending = new Map(excerpt.cves.map((cve, row) => [cve, row]));
  const isNewer = overrides(excerpt, held);
  held.cves.forEach((cve, heldRow) => {
    const row = pending.get(cve);
    if (row === undefined) return;
    if (isNewer) copy(row, heldRow);
    pending.delete(cve);
  });
  for (const row of pending.values()) copy(row, cves.length);
  return { ...mixedOrigin(held, excerpt), cves, probabilities, percentiles };
}

function combineFeed<Feed extends FeedOrigin>(
  held: Feed | null,
  incoming: Feed | null | undefined,
  add: (held: Feed, excerpt: Feed) => Feed,
): Feed | null {
  if (!incoming) return held;
  return held === null || incoming.complete ? incoming : add(held, incoming);
}

function addAliases(held: AliasRecord[], incoming: readonly AliasRecord[]): AliasRecord[] {
  if (incoming.length === 0) return held;
  const byId = new Map(held.map(({ id, aliases }) => [id, aliases]));
  for (const { id, aliases } of incoming)
    byId.set(id, unique([...(byId.get(id) ?? []), ...aliases]));
  return [...byId].map(([id, aliases]) => ({ id, aliases }));
}

/** A whole feed replaces what is held, an excerpt adds to it, and an empty one changes nothing. */
export function combineThreat(current: ThreatData, incoming: Partial<ThreatData>): ThreatData {
  return {
    kev: combineFeed(current.kev, incoming.kev, addKev),
    epss: combineFeed(current.epss, incoming.epss?.cves.length ? incoming.epss : null, addEpss),
    aliases: addAliases(current.aliases, incoming.aliases ?? []),
  };
}
