import { DAY_MILLISECONDS } from '../base/days';
import type { FeedOrigin, ThreatData } from './model';

const STALE_DAYS = 7;

/** A null `today` is for invented data, which has no age. */
export function threatStatus(
  { kev, epss, aliases }: ThreatData,
  today: string | null,
): ThreatStatus {
  return {
    kev: kev && feedStatus(kev, kev.entries.length, today),
    epss: epss && feedStatus(epss, epss.cves.length, today),
    resolvedAdvisories: aliases.length,
  };
}

function feedStatus(
  { source, date, complete }: FeedOrigin,
  entries: number,
  today: string | null,
): FeedStatus {
  const elapsed = Date.parse(today ?? '') - Date.parse(date ?? '');
  const ageDays = Number.isNaN(elapsed)
    ? null
    : Math.max(0, Math.round(elapsed / DAY_MILLISECONDS));
  return {
    source,
    date,
    complete,
    entries,
    ageDays,
    stale: ageDays !== null && ageDays >= STALE_DAYS,
  };
}

export interface FeedStatus extends FeedOrigin {
  readonly entries: number;
  readonly ageDays: number | null;
  /** A week old or more. */
  readonly stale: boolean;
}

export interface ThreatStatus {
  readonly kev: FeedStatus | null;
  readonly epss: FeedStatus | null;
  readonly resolvedAdvisories: number;
}
