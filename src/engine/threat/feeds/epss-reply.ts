import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { fraction, hasKey, isListOf, text } from '../../base/shapes';
import { isList, isRecord, validate } from '../../base/validate';
import { isoDayOf, latestDay, warnOfUnreadDate } from '../../io/csv/dates';
import type { DataFormat } from '../../io/formats/format';
import { isCve, normaliseId } from '../../packages/identity';
import { formatCount } from '../../protocol/text';
import type { EpssScores, ThreatDocument } from '../model';

// FIRST writes its scores as strings.
const score = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  fraction,
);

const rowSchema = z.object({
  cve: z.string().transform(normaliseId).refine(isCve, { error: 'expected a CVE id' }),
  epss: score,
  percentile: score,
  date: text,
});
export type EpssRow = z.infer<typeof rowSchema>;

const replySchema = z.object({ total: z.number().nullish(), data: z.array(rowSchema) });

export function readEpssReply(value: unknown): z.infer<typeof replySchema> {
  if (isRecord(value) && typeof value.status === 'string' && value.status.toUpperCase() !== 'OK') {
    throw new Refusal('failed_scan', 'FIRST answered with an error instead of scores. Ask again.');
  }
  return validate(replySchema, value, 'EPSS reply');
}

export function scoresOfRows(rows: readonly EpssRow[], source: string): EpssScores {
  const days = rows.map(({ date }) => isoDayOf(date));
  const newest = new Map<string, EpssRow>();
  for (const row of rows) {
    if ((newest.get(row.cve)?.date ?? '') <= (row.date ?? '')) newest.set(row.cve, row);
  }
  const kept = [...newest.values()];
  return {
    source,
    date: latestDay(days),
    complete: false,
    cves: kept.map(({ cve }) => cve),
    probabilities: kept.map(({ epss }) => epss),
    percentiles: kept.map(({ percentile }) => percentile),
  };
}

function isRow(value: unknown): boolean {
  return hasKey(value, 'cve') && hasKey(value, 'epss') && hasKey(value, 'percentile');
}

function isReply(value: unknown): boolean {
  if (!isRecord(value)) return false;
  return isListOf(value.data, isRow) || (hasKey(value, 'status-code') && hasKey(value, 'access'));
}

export const epssReply: DataFormat<ThreatDocument> = {
  id: 'epss-reply',
  label: 'FIRST EPSS reply',
  syntax: 'data',
  recognise: (values) =>
    values.some(
      (value) =>
        isReply(value) || isRow(value) || isListOf(value, (item) => isReply(item) || isRow(item)),
    ),
  read: (values, { source, warn }) => {
    const items = values.flatMap((value) => (isList(value) ? value : [value]));
    const replies = (items.some(isReply) ? items : [{ data: items }]).map(readEpssReply);
    const rows = replies.flatMap(({ data }) => data);
    if (rows.length === 0) {
      throw new Refusal(
        'empty',
        'This reply from FIRST holds no scores. Check the ids that were sent.',
      );
    }
    const total = replies.reduce((most, reply) => Math.max(most, reply.total ?? 0), 0);
    if (total > rows.length) {
      warn(
        `It holds ${formatCount(rows.length)} of ${formatCount(total)} scores; the rest are on later pages.`,
      );
    }
    const epss = scoresOfRows(rows, source);
    const dates = rows.map(({ date }) => date);
    if (epss.date === null) warnOfUnreadDate(dates, warn);
    return [{ kind: 'threat', source, threat: { epss } }];
  },
};
