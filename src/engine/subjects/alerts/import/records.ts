import { compareText, unique } from '../../../base/collections';
import type { EmbeddedThreat } from '../../../threat/model';
import type { AlertDetails, AlertsFacts, Reachability } from '../model/facts';
import { normaliseEcosystem, normalisePackageName } from '../../../packages/ecosystems';
import { combineFlaw, groupByFlaw, type ScannerAlert } from './flaws';
import { findingKey, isCve, normaliseId } from '../../../packages/identity';
import { normalisePath } from '../../../base/reported-paths';
import { ecosystemOfPurl, parsePurl } from '../../../packages/purl';

export type Scope = AlertDetails['manifests'][number]['scope'];
type Text = string | null | undefined;

/** One advisory against one package, in the scanner's own spelling. Blanks are dropped later. */
export interface ScanRecord {
  readonly id: string;
  readonly aliases?: readonly Text[] | null;
  readonly ecosystem?: Text;
  readonly name?: Text;
  readonly purl?: Text;
  readonly versions?: readonly Text[];
  readonly fixVersions?: readonly Text[] | null;
  /** Fixes on release lines other than the installed one. */
  readonly otherFixVersions?: readonly Text[];
  readonly manifests?: readonly Text[];
  readonly scope?: Scope;
  readonly title?: Text;
  readonly severity?: Text;
  readonly url?: Text;
  readonly reachable?: Reachability;
  readonly embedded?: readonly EmbeddedThreat[];
  /** Set when the record is counted but makes no alert. */
  readonly dropped?: 'closed' | 'suppressed';
}

/** What one scan of one project found. */
export interface Scan {
  readonly name: string;
  readonly records: readonly ScanRecord[];
  /** How many of `records` are extra rows of an entry that names several packages. */
  readonly expanded?: number;
  readonly inconclusive?: string;
}

function present(texts: readonly Text[] | null | undefined): string[] {
  if (!texts || texts.length <= 1) return texts?.[0] ? [texts[0]] : [];
  return unique(texts.filter((text): text is string => Boolean(text)));
}

function aliasesOf({ aliases }: ScanRecord, vulnId: string): string[] {
  const ids: string[] = [];
  for (const alias of aliases ?? []) {
    const id = alias && normaliseId(alias);
    if (id && id !== vulnId) ids.push(id);
  }
  // A list that was pushed to keeps room to grow, which would outweigh the alert itself.
  return present(ids);
}

function filled(text: Text): string | undefined {
  return text === null || text === '' ? undefined : text;
}

export function alertOfRecord(record: ScanRecord): ScannerAlert {
  const purl = filled(record.purl);
  const ecosystem = ecosystemOfPurl(purl) ?? normaliseEcosystem(record.ecosystem ?? '');
  const given = record.name?.trim() ?? '';
  // Some scanners leave a Java package's group to the purl.
  const needsPurl = given === '' || (ecosystem === 'maven' && !given.includes(':'));
  const fromPurl = needsPurl && purl !== undefined ? parsePurl(purl) : null;
  const name = fromPurl?.name ?? normalisePackageName(ecosystem, given);
  const vulnId = normaliseId(record.id);
  const versions = present(record.versions);
  const fixVersions = present(record.fixVersions);
  const otherFixes = present(
    record.otherFixVersions?.filter((fix) => fix && !fixVersions.includes(fix)),
  );
  const paths = present(record.manifests);
  const scope = record.scope ?? 'unknown';
  return {
    key: findingKey({ ecosystem, name }, vulnId),
    vulnId,
    aliases: aliasesOf(record, vulnId),
    details: {
      ecosystem,
      packageName: name,
      purl,
      title: filled(record.title?.trim()),
      severity: filled(record.severity),
      url: filled(record.url),
      versions: versions.length > 0 ? versions : present([fromPurl?.version]),
      fixVersions,
      otherFixVersions: otherFixes.length > 0 ? otherFixes : undefined,
      manifests:
        paths.length > 0
          ? paths.map((path) => ({ path: normalisePath(path), scope }))
          : [{ path: '', scope }],
      reachable: record.reachable,
      embedded: record.embedded?.length
        ? record.embedded.map((reading) => ({ ...reading, id: normaliseId(reading.id) }))
        : undefined,
    },
  };
}

function preference({ vulnId }: ScannerAlert): number {
  return isCve(vulnId) ? 0 : vulnId.startsWith('GHSA-') ? 1 : 2;
}

/** The choice does not depend on the order of the records, so keys last from scan to scan. */
export function leadOf(group: readonly ScannerAlert[]): ScannerAlert {
  return group.reduce((lead, alert) =>
    (preference(alert) - preference(lead) || compareText(alert.key, lead.key)) < 0 ? alert : lead,
  );
}

/** Makes one alert of each flaw in each package, and accounts for every record. */
export function factsOfScan(producer: string, scan: Scan): AlertsFacts {
  const { name, records, expanded = 0, inconclusive } = scan;
  const dropped = { closed: 0, suppressed: 0 };
  const open: ScannerAlert[] = [];
  for (const record of records) {
    if (record.dropped) dropped[record.dropped]++;
    else open.push(alertOfRecord(record));
  }
  const alerts = groupByFlaw(open).map((group) => combineFlaw(leadOf(group), group));
  return {
    name,
    producers: [producer],
    alerts,
    accounting: {
      records: records.length - expanded,
      expanded,
      ...dropped,
      merged: open.length - alerts.length,
      alerts: alerts.length,
    },
    inconclusive,
  };
}
