// All that is kept of a scan once later ones have taken its place.
import * as z from 'zod';
import type { Assessed } from '../../protocol/integrity';
import type { SubjectCard } from '../../protocol/views/summary';

export const SCANS_KEPT = 50;

const count = z.int().min(0);

/** As the scan last stood, decisions counted. One that settled nothing has only its day. */
export const scanSummarySchema = z.object({
  day: z.iso.date(),
  score: z.number().optional(),
  open: z.object({ FIX_TODAY: count, REVIEW: count, SCHEDULE: count }).optional(),
});
export type ScanSummary = z.infer<typeof scanSummarySchema>;

/** The day that the report states, unless that is later than the day on which it was added. */
export function dayOfScan(scannedAt: string | null | undefined, addedOn: string): string {
  const stated = z.iso.date().safeParse(scannedAt?.slice(0, 10)).data;
  return stated !== undefined && stated < addedOn ? stated : addedOn;
}

/** A scan that failed must not be drawn as an improvement. */
export function summaryOf(
  { tone, addedOn }: SubjectCard,
  { inconclusive }: Assessed,
  scannedAt: string | null | undefined,
  figures: Omit<ScanSummary, 'day'>,
): ScanSummary {
  const day = dayOfScan(scannedAt, addedOn);
  return inconclusive !== null && tone === 'unknown' ? { day } : { day, ...figures };
}

interface Scanned {
  readonly earlierScans?: ScanSummary[];
}

/** What a subject keeps when `later` replaces `earlier`, whose own summary is `last`. */
export function scansAfter(earlier: Scanned, last: ScanSummary, later: Scanned): Scanned {
  const all = [...(earlier.earlierScans ?? []), last, ...(later.earlierScans ?? [])];
  return { earlierScans: all.slice(1 - SCANS_KEPT) };
}

/** What it keeps when its last re-scan is taken back. */
export function scansBefore({ earlierScans }: Scanned): Scanned {
  return { earlierScans: earlierScans?.slice(0, -1) };
}
