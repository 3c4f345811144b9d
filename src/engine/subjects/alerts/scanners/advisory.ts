// What readers share in turning a scanner's entries into records.
import { unique } from '../../../base/collections';
import { isCve, normaliseId } from '../../../packages/identity';
import { truncate } from '../../../protocol/text';
import type { Scan, ScanRecord } from '../import/records';

type Text = string | null | undefined;

/** One entry of a report: a record that goes by all of these ids, the scanner's own first. */
export type Entry = Omit<ScanRecord, 'id' | 'aliases'> & { readonly ids: readonly Text[] };

/** An advisory that covers several CVEs gives a record for each. */
function recordsOf({ ids: given, ...rest }: Entry): ScanRecord[] {
  const ids = unique(given.flatMap((id) => (id?.trim() ? [normaliseId(id)] : [])));
  const cves = ids.filter(isCve);
  const aliases = ids.filter((id) => !isCve(id));
  if (cves.length > 1) return cves.map((id) => ({ ...rest, id, aliases }));
  const id = cves[0] ?? ids.find((one) => one.startsWith('GHSA-')) ?? ids[0] ?? 'UNNAMED';
  return [{ ...rest, id, aliases }];
}

/** Each item is one entry of the report, or the several packages that one entry names. */
export function scanOfEntries(
  name: string,
  entries: readonly (Entry | readonly Entry[])[],
  doubts: readonly (string | false | null | undefined)[] = [],
): Scan {
  const records = entries.flat().flatMap(recordsOf);
  const inconclusive = unique(doubts.filter(Boolean)).join(' ') || undefined;
  return { name, records, expanded: records.length - entries.length, inconclusive };
}

/** A scanner's own words, fit to stand inside a sentence. */
export function brief(text: string): string {
  return truncate(text.trim().replace(/\s+/g, ' ').replace(/\.$/, ''), 300);
}

/** Splits `name@version`, where the name may start with a scope. */
export function splitAtVersion(text: string): { name: string; version: string | undefined } {
  const at = text.lastIndexOf('@');
  return at > 0
    ? { name: text.slice(0, at), version: text.slice(at + 1) }
    : { name: text, version: undefined };
}
