import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { hasKey, isListOf, text } from '../../base/shapes';
import { isList, isRecord, validate } from '../../base/validate';
import { isoDayOf, latestDay, readDays, warnOfUnreadDate } from '../../io/csv/dates';
import { columnOf, findHeader, readRows } from '../../io/csv/table';
import type { DataFormat, FormatContext, TextFormat } from '../../io/formats/format';
import { isCve, normaliseId } from '../../packages/identity';
import { counted, formatCount, truncate } from '../../protocol/text';
import type { KevCatalogue, KevEntry, ThreatDocument } from '../model';

const entrySchema = z.object({
  cveID: z.string(),
  dateAdded: text,
  knownRansomwareCampaignUse: text,
});

const catalogueSchema = z.object({
  catalogVersion: text,
  dateReleased: text,
  count: z.number().nullish(),
  vulnerabilities: z.array(entrySchema),
});

function entriesOf(
  raw: readonly z.infer<typeof entrySchema>[],
  placeOf: (index: number) => string,
  { warn }: FormatContext,
): KevEntry[] {
  if (raw.length === 0) {
    throw new Refusal(
      'empty',
      'This KEV file lists no vulnerability. Download the catalogue again.',
    );
  }
  const days = readDays(raw.map(({ dateAdded }) => dateAdded ?? ''));
  const unread = raw.filter(({ dateAdded }, index) => dateAdded && !days[index]).length;
  if (unread > 0) {
    warn(`${counted(unread, 'date')} could not be read for certain. No verdict depends on them.`);
  }
  if (raw.every(({ knownRansomwareCampaignUse: use }) => use == null)) {
    warn('It has no knownRansomwareCampaignUse field, so the ransomware floor cannot apply.');
  }
  return raw.map(({ cveID, knownRansomwareCampaignUse: use }, index) => {
    const refuse = (value: string, expected: string): Refusal =>
      new Refusal(
        'invalid',
        `${placeOf(index)} of this KEV file has "${truncate(value, 40)}" where ${expected} belongs. Download the catalogue again.`,
      );
    const cve = normaliseId(cveID);
    if (!isCve(cve)) throw refuse(cveID, 'a CVE id');
    const campaign = use?.trim().toLowerCase() ?? '';
    if (!['known', 'unknown', ''].includes(campaign)) throw refuse(use ?? '', 'Known or Unknown');
    return { cve, dateAdded: days[index] ?? null, ransomware: campaign === 'known' };
  });
}

function isEntry(value: unknown): boolean {
  return hasKey(value, 'cveID') && hasKey(value, 'dateAdded');
}

/** Reads the catalogue, or entries picked out of it. */
export function readKevJson(value: unknown, context: FormatContext): KevCatalogue {
  const catalogue = validate(
    catalogueSchema,
    isList(value) ? { vulnerabilities: value } : value,
    'KEV file',
  );
  const entries = entriesOf(catalogue.vulnerabilities, (index) => `Entry ${index + 1}`, context);
  const stated = catalogue.count ?? entries.length;
  if (stated > entries.length) {
    context.warn(
      `It holds ${formatCount(entries.length)} of the ${formatCount(stated)} entries that it states, so it counts as an excerpt.`,
    );
  }
  const date = isoDayOf(catalogue.dateReleased) ?? isoDayOf(catalogue.catalogVersion);
  if (date === null) warnOfUnreadDate([catalogue.dateReleased], context.warn);
  return {
    source: context.source,
    date,
    complete: !isList(value) && stated <= entries.length,
    entries,
  };
}

export const kevJson: DataFormat<ThreatDocument> = {
  id: 'kev',
  label: 'KEV catalogue',
  syntax: 'data',
  recognise: (values) =>
    values.some(
      (value) =>
        hasKey(value, 'catalogVersion') ||
        isEntry(value) ||
        isListOf(isRecord(value) ? value.vulnerabilities : value, isEntry),
    ),
  read: (values, context) =>
    (values.some(isEntry) ? [values] : values).map((value) => ({
      kind: 'threat',
      source: context.source,
      threat: { kev: readKevJson(value, context) },
    })),
};

const OWN_HEADINGS = ['knownransomwarecampaignuse', 'vendorproject', 'requiredaction'];
const BARE_HEADINGS = new Set(['cveid', 'dateadded', 'duedate', '']);

/** Anyone's tracking sheet may have "CVE ID" and "Date added" among its columns. */
function isHeader(names: readonly string[]): boolean {
  const isBare = names.includes('dateadded') && names.every((name) => BARE_HEADINGS.has(name));
  return names.includes('cveid') && (isBare || OWN_HEADINGS.some((name) => names.includes(name)));
}

export function readKevCsv(content: string, context: FormatContext): KevCatalogue {
  const header = findHeader(content, isHeader);
  if (!header)
    throw new Refusal('unrecognised', 'This is not the KEV catalogue: it has no cveID column.');
  const rows = readRows(content, header, 'KEV file');
  const [cve, added] = [columnOf(header, 'cveid'), columnOf(header, 'dateadded')];
  const use = columnOf(header, 'knownransomwarecampaignuse');
  const short = rows.find(({ cells }) => cells.length <= Math.max(cve, added, use));
  if (short) {
    throw new Refusal(
      'malformed',
      `Row ${short.number} of this KEV file stops short, so the file may be cut off. Download it again.`,
    );
  }
  const raw = rows.map(({ cells }) => ({
    cveID: cells[cve] ?? '',
    dateAdded: cells[added],
    knownRansomwareCampaignUse: cells[use],
  }));
  const entries = entriesOf(raw, (index) => `Row ${rows[index]?.number ?? 0}`, context);
  // The CSV states no date of its own; it is at least as new as its newest entry.
  const date = latestDay(entries.map(({ dateAdded }) => dateAdded));
  return { source: context.source, date, complete: true, entries };
}

export const kevCsv: TextFormat<ThreatDocument> = {
  id: 'kev-csv',
  label: 'KEV catalogue (CSV)',
  syntax: 'text',
  recognise: (content) => findHeader(content, isHeader) !== null,
  read: (content, context) => [
    { kind: 'threat', source: context.source, threat: { kev: readKevCsv(content, context) } },
  ],
};
