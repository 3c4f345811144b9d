import { isCve, normaliseId } from '../../packages/identity';
import { unique } from '../../base/collections';
import { readEpssReply, scoresOfRows, type EpssRow } from '../feeds/epss-reply';
import { hostOf } from '../../protocol/services';
import { counted, formatCount } from '../../protocol/text';
import type { EpssScores } from '../model';
import { runPool } from '../../io/http/pool';
import { parseJson, request, ServiceError, type OnlineOptions } from '../../io/http/request';

const MOST_IDS = 100;
const MOST_CHARACTERS = 2000;
const CONCURRENCY = 2;

interface EpssLookUp {
  readonly scores: EpssScores;
  /** The CVEs that got no answer. One that FIRST has no score for is not among them. */
  readonly failed: string[];
  readonly problem: string | null;
}

function batchesOf(cves: readonly string[]): string[][] {
  const batches: string[][] = [];
  let characters = 0;
  for (const cve of cves) {
    const batch = batches.at(-1);
    characters += cve.length + 1;
    if (batch && batch.length < MOST_IDS && characters <= MOST_CHARACTERS) batch.push(cve);
    else {
      batches.push([cve]);
      characters = cve.length;
    }
  }
  return batches;
}

/** FIRST cuts a page short without an error, so the rows are counted against its total. */
async function askFor(
  batch: readonly string[],
  rows: Map<string, EpssRow>,
  options: OnlineOptions,
): Promise<void> {
  const base = options.addresses.first;
  const asked = new Set(batch);
  const received = new Set<string>();
  for (let total = Infinity; received.size < total;) {
    const offset = received.size;
    const query = `cve=${batch.join(',')}&limit=${MOST_IDS}${offset > 0 ? `&offset=${offset}` : ''}`;
    const page = await request(
      {
        address: `${base}${base.includes('?') ? '&' : '?'}${query}`,
        read: (bytes) => readEpssReply(parseJson(bytes)),
      },
      options,
    );
    for (const row of page.data.filter(({ cve }) => asked.has(cve))) {
      received.add(row.cve);
      rows.set(row.cve, row);
    }
    total = Math.min(page.total ?? 0, asked.size);
    if (received.size === offset && offset < total) {
      throw new ServiceError(
        `${hostOf(base)} sent only ${offset} of the ${total} scores that it has.`,
      );
    }
  }
}

export async function lookUpEpss(
  cves: readonly string[],
  options: OnlineOptions,
): Promise<EpssLookUp> {
  const wanted = unique(cves.map(normaliseId)).filter(isCve);
  const rows = new Map<string, EpssRow>();
  const outcome = await runPool(
    {
      label: 'Asking FIRST for EPSS scores',
      items: batchesOf(wanted),
      concurrency: CONCURRENCY,
      run: (batch) => askFor(batch, rows, options),
    },
    options,
  );
  const failed = outcome.failed.flat().filter((cve) => !rows.has(cve));
  const cause = outcome.cause ?? '';
  if (failed.length > 0 && failed.length === wanted.length) {
    throw new ServiceError(
      `Could not get EPSS scores. ${cause} Try again later, or drop the daily file.`,
    );
  }
  const source = options.addresses.first.replace(/[?#].*/s, '');
  return {
    scores: scoresOfRows(
      wanted.flatMap((cve) => rows.get(cve) ?? []),
      source,
    ),
    failed,
    problem:
      failed.length === 0
        ? null
        : `${formatCount(failed.length)} of ${counted(wanted.length, 'CVE')} got no answer. ${cause} Ask again for the rest.`,
  };
}
