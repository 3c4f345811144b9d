import { DAY_MILLISECONDS, utcDay } from '../base/days';
import { formatCount } from '../protocol/text';
import type { EpssScores, KevCatalogue } from './model';

type Feed = KevCatalogue | EpssScores;

/** Both feeds grow, and drop only the odd entry. A file cut at the end of a line shows no other sign. */
const SHARE_THAT_MAY_GO = 0.02;

function sizeOf(feed: Feed): number {
  return 'entries' in feed ? feed.entries.length : feed.cves.length;
}

/** Why a whole feed must not replace the one that is held, as a sentence; null if it may. */
export function whyNotReplace(
  held: Feed | null,
  feed: Feed | null | undefined,
  today: string,
): string | null {
  if (!feed?.complete || !held?.complete) return null;
  // A feed that is dated in the future must not keep every real one out.
  if (feed.date && held.date && feed.date < held.date && held.date <= dayAfter(today))
    return `It is of ${feed.date}, older than the feed of ${held.date}, which stays in use.`;
  const [had, has] = [sizeOf(held), sizeOf(feed)];
  return had - has > Math.max(1, had * SHARE_THAT_MAY_GO)
    ? `It looks cut off: it has ${formatCount(has)} entries where the feed that stays in use has ${formatCount(had)}.`
    : null;
}

function dayAfter(day: string): string {
  return utcDay(Date.parse(day) + DAY_MILLISECONDS);
}
