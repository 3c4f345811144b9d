import { unique } from '../../base/collections';
import { validate } from '../../base/validate';
import { type Outcome, runPool } from '../../io/http/pool';
import { parseJson, request, ServiceError, type OnlineOptions } from '../../io/http/request';
import { cvesIn, normaliseId } from '../../packages/identity';
import { encodePart } from '../../packages/purl';
import { hostOf } from '../../protocol/services';
import { counted, formatCount } from '../../protocol/text';
import type { AliasRecord } from '../model';
import { aliasRecordOf, type OsvRecord, osvRecordSchema } from '../osv-record';

const CONCURRENCY = 6;
const UNKNOWN_IDS_TO_DOUBT = 10;

export function addressOf(path: string, { addresses }: OnlineOptions): string {
  return addresses.osv.replace(/\/*(?=\?|$)/, () => path);
}

/** An id that OSV does not know yields a record with nothing in it. */
export function fetchRecords(
  ids: readonly string[],
  label: string,
  options: OnlineOptions,
): Promise<Outcome<string, OsvRecord>> {
  const read = (bytes: Uint8Array): OsvRecord =>
    validate(osvRecordSchema, parseJson(bytes), 'OSV record');
  const run = async (id: string): Promise<OsvRecord> => {
    try {
      const record = await request(
        { address: addressOf(`/vulns/${encodePart(id)}`, options), read },
        options,
      );
      return record.id === id
        ? record
        : { ...record, id, aliases: [record.id, ...(record.aliases ?? [])] };
    } catch (error) {
      if (error instanceof ServiceError && error.reason.status === 404) return { id };
      throw error;
    }
  };
  return runPool({ label, items: ids, concurrency: CONCURRENCY, run }, options);
}

interface AliasLookUp {
  readonly aliases: AliasRecord[];
  /** The ids that got no answer. One that OSV does not know is not among them. */
  readonly failed: string[];
  readonly problem: string | null;
}

export async function resolveAliases(
  ids: readonly string[],
  options: OnlineOptions,
): Promise<AliasLookUp> {
  const wanted = unique(ids.map(normaliseId)).filter((id) => cvesIn(id).length === 0);
  // npm's bare numbers, and whatever else is not shaped like an id, are not worth disclosing.
  const isAskable = (id: string): boolean => /^[a-z][a-z\d]*-[\w.:-]+$/i.test(id);
  const asked = wanted.filter(isAskable);
  const { results, failed, cause } = await fetchRecords(
    asked,
    'Resolving advisories through OSV',
    options,
  );
  if (cause !== null && results.length === 0) {
    throw new ServiceError(`Could not resolve any advisory. ${cause} Try again later.`);
  }
  // OSV has every GitHub advisory. Recording "no aliases" for all would hide a wrong address.
  const gitHubIds = asked.filter((id) => id.startsWith('GHSA-'));
  const isAllUnknown = results.every((record) => Object.keys(record).length === 1);
  if (cause === null && isAllUnknown && gitHubIds.length >= UNKNOWN_IDS_TO_DOUBT) {
    const host = hostOf(options.addresses.osv);
    throw new ServiceError(
      `${host} knows none of ${asked.length} advisories. Check the OSV address.`,
    );
  }
  const unasked = wanted.filter((id) => !isAskable(id)).map((id) => ({ id, aliases: [] }));
  return {
    aliases: [...results.map(aliasRecordOf), ...unasked],
    failed,
    problem:
      cause &&
      `${formatCount(failed.length)} of ${counted(asked.length, 'advisory', 'advisories')} got no answer. ${cause} Ask again for the rest.`,
  };
}
