import * as z from 'zod';
import { at, groupBy, unique } from '../../../base/collections';
import { validate } from '../../../base/validate';
import { inBatches, runPool } from '../../../io/http/pool';
import { type OnlineOptions, parseJson, request, ServiceError } from '../../../io/http/request';
import { normaliseEcosystem } from '../../../packages/ecosystems';
import type { PinnedDependency } from '../../../protocol/findings';
import { hostOf } from '../../../protocol/services';
import { counted, formatCount } from '../../../protocol/text';
import { addressOf, fetchRecords } from '../../../threat/online/osv';
import { factsOfScan, type ScanRecord } from '../import/records';
import type { AlertsFacts } from '../model/facts';
import { scanRecordOfOsv } from './osv-record';

const MOST_QUERIES = 1000;

/** Far more than any real package needs; it stops a service whose pages never end. */
const MOST_PAGES = 50;

const OSV_ECOSYSTEMS = new Map([
  ['npm', 'npm'],
  ['pypi', 'PyPI'],
  ['golang', 'Go'],
  ['maven', 'Maven'],
  ['cargo', 'crates.io'],
  ['gem', 'RubyGems'],
  ['composer', 'Packagist'],
  ['nuget', 'NuGet'],
  ['pub', 'Pub'],
  ['hex', 'Hex'],
]);

const resultSchema = z.object({
  vulns: z.array(z.object({ id: z.string().min(1) })).nullish(),
  next_page_token: z.string().nullish(),
});

/** One version of one package, however many manifests pin it. */
interface Query {
  readonly pins: readonly PinnedDependency[];
  readonly ids: Set<string>;
  pageToken?: string;
  isAnswered?: boolean;
}

function osvEcosystemOf({ ecosystem }: PinnedDependency): string | undefined {
  return OSV_ECOSYSTEMS.get(normaliseEcosystem(ecosystem));
}

async function askInPages(batch: readonly Query[], options: OnlineOptions): Promise<void> {
  let pending = batch;
  for (let page = 0; pending.length > 0; page++) {
    if (page === MOST_PAGES) {
      throw new ServiceError(`${hostOf(options.addresses.osv)} sent pages without end.`);
    }
    const queries = pending.map(({ pins, pageToken }) => {
      const pin = at(pins, 0);
      const subject = { ecosystem: osvEcosystemOf(pin), name: pin.name };
      return { package: subject, version: pin.version, page_token: pageToken };
    });
    // Results match queries by position alone, so a short list cannot be used at all.
    const replySchema = z.object({ results: z.array(resultSchema).length(pending.length) });
    const { results } = await request(
      {
        address: addressOf('/querybatch', options),
        body: { queries },
        // OSV allows itself 35 seconds for a batch.
        slowness: 2,
        read: (bytes) => validate(replySchema, parseJson(bytes), 'OSV reply'),
      },
      options,
    );
    pending.forEach((query, index) => {
      const { vulns, next_page_token: token } = at(results, index);
      for (const { id } of vulns ?? []) query.ids.add(id);
      query.pageToken = token ?? undefined;
      query.isAnswered = !token;
    });
    pending = pending.filter(({ isAnswered }) => !isAnswered);
  }
}

/** The advisories against a skill's pinned dependencies. A partial answer is `inconclusive`. */
export async function lookUpDependencies(
  name: string,
  pinned: readonly PinnedDependency[],
  options: OnlineOptions,
): Promise<AlertsFacts> {
  const distinct = groupBy(pinned, (pin) => `${pin.ecosystem} ${pin.name} ${pin.version}`);
  const all = [...distinct.values()].map((pins): Query => ({ pins, ids: new Set() }));
  const queries = all.filter(({ pins }) => osvEcosystemOf(at(pins, 0)));
  const asked = await runPool(
    {
      label: 'Looking up dependencies in OSV',
      items: inBatches(queries, MOST_QUERIES),
      concurrency: 1,
      run: (batch) => askInPages(batch, options),
    },
    options,
  );
  if (
    asked.cause !== null &&
    queries.every(({ isAnswered, ids }) => !isAnswered && ids.size === 0)
  ) {
    throw new ServiceError(`Could not look up the dependencies. ${asked.cause} Try again later.`);
  }
  const ids = unique(queries.flatMap((query) => [...query.ids]));
  const fetched = await fetchRecords(ids, 'Reading advisories from OSV', options);
  const advisories = new Map(fetched.results.map((record) => [record.id, record]));
  const records = queries.flatMap((query) => {
    const pin = at(query.pins, 0);
    return [...query.ids].map((id): ScanRecord => ({
      ...scanRecordOfOsv(advisories.get(id) ?? { id }, pin.ecosystem, pin.name),
      versions: [pin.version],
      manifests: query.pins.map(({ manifest }) => manifest),
    }));
  });

  const unanswered = all.filter(({ isAnswered }) => !isAnswered).length;
  const doubts = [
    all.length === 0 && 'The skill pins no dependency, so there was nothing to look up.',
    unanswered > 0 &&
      `${formatCount(unanswered)} of ${counted(all.length, 'dependency', 'dependencies')} could not be looked up. ${asked.cause ?? 'OSV does not cover their ecosystem.'}`,
    fetched.cause !== null &&
      `The CVEs and fixes of ${counted(fetched.failed.length, 'advisory', 'advisories')} are missing. ${fetched.cause}`,
  ].filter(Boolean);
  return factsOfScan('OSV', {
    name,
    records,
    inconclusive: doubts.length > 0 ? doubts.join(' ') : undefined,
  });
}
