import { unique } from '../../base/collections';
import { DAY_MILLISECONDS, utcDay } from '../../base/days';
import { Refusal } from '../../base/refusal';
import { readEpssCsv } from '../feeds/epss-csv';
import { readKevCsv, readKevJson } from '../feeds/kev';
import type { FormatContext } from '../../io/formats/format';
import { gunzip } from '../../io/archives/gzip';
import { Budget } from '../../io/archives/member';
import { containerOf } from '../../io/archives/signatures';
import { addressesFor } from '../../protocol/services';
import type { EpssScores, KevCatalogue } from '../model';
import { whyNotReplace } from '../replacing';
import { parseJson, request, ServiceError, type OnlineOptions } from '../../io/http/request';

/** Today's file appears around noon UTC, and the archive has the odd gap. */
const DAYS_TRIED = 4;

const NAMES = { kev: 'the KEV catalogue', epss: 'the daily EPSS file' };

function datedAddresses(address: string): string[] {
  return unique(
    Array.from({ length: DAYS_TRIED }, (_, back) => {
      const day = utcDay(Date.now() - back * DAY_MILLISECONDS);
      return address.replaceAll('{date}', day).replaceAll('{year}', day.slice(0, 4));
    }),
  );
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}

async function download<T extends KevCatalogue | EpssScores>(
  service: keyof typeof NAMES,
  read: (bytes: Uint8Array, context: FormatContext) => T,
  options: OnlineOptions,
  held: T | null,
): Promise<T> {
  const name = NAMES[service];
  const label = `Downloading ${name}`;
  const onBytes = (done: number, expected: number): void =>
    options.onProgress?.({ label, done, total: Math.max(done, expected) });
  const causes: string[] = [];
  for (const template of addressesFor(service, options.addresses)) {
    for (const address of datedAddresses(template)) {
      // A mirror's query string may hold a token, and the source is shown and shared.
      const source = address.replace(/[?#].*/s, '');
      const unpack = async (bytes: Uint8Array): Promise<T> => {
        const isPacked = containerOf(bytes) === 'gzip';
        const plain = isPacked ? await gunzip(bytes, new Budget(), options) : bytes;
        const feed = read(plain, { source, warn: () => undefined });
        const objection = whyNotReplace(held, feed, utcDay(Date.now()));
        if (objection !== null) throw new Refusal('not_allowed', objection);
        return feed;
      };
      try {
        return await request({ address, onBytes, read: unpack }, options);
      } catch (error) {
        if (!(error instanceof ServiceError)) throw error;
        causes.push(error.message);
        // Only a missing day is a reason to try the day before at the same host.
        if (error.reason.status !== 404 && error.reason.status !== 403) break;
      }
    }
  }
  throw new ServiceError(
    `Could not download ${name}. ${unique(causes).join(' ')} Try again later, set a mirror, or drop the file.`,
  );
}

function readKev(bytes: Uint8Array, context: FormatContext): KevCatalogue {
  const isJson = /^\s*[{[<]/.test(textOf(bytes.subarray(0, 64)));
  const kev = isJson ? readKevJson(parseJson(bytes), context) : readKevCsv(textOf(bytes), context);
  if (!kev.complete) throw new Refusal('malformed', 'It holds only part of the catalogue.');
  return kev;
}

/** It fails on a download that is older or much shorter than the feed `held`. */
export function downloadKev(
  options: OnlineOptions,
  held: KevCatalogue | null = null,
): Promise<KevCatalogue> {
  return download('kev', readKev, options, held);
}

export function downloadEpss(
  options: OnlineOptions,
  held: EpssScores | null = null,
): Promise<EpssScores> {
  return download('epss', (bytes, context) => readEpssCsv(textOf(bytes), context), options, held);
}
