import { compareText, unique } from '../../../base/collections';
import type { AliasRecord, EmbeddedThreat } from '../../../threat/model';
import type { AlertDetails, AlertsFacts, Product, Reachability } from '../model/facts';
import { normaliseEcosystem, normalisePackageName } from '../../../packages/ecosystems';
import { listsMalware } from '../model/malware';
import { combineFlaw, type ScannerAlert } from './flaws';
import { groupByFlaw } from './grouping';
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
  /** The advisory's ranges for this package. With one missing, none is kept. */
  readonly affected?: readonly Text[];
  /** The scanner's list of weaknesses, in any shape. */
  readonly cwes?: unknown;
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
  /** A sentence on what else the report holds, such as secrets. It is shown as a warning too. */
  readonly unscored?: string;
  readonly product?: Product;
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
      affected:
        record.affected?.length && record.affected.every(Boolean)
          ? present(record.affected)
          : undefined,
      malicious: listsMalware(record.cwes) || undefined,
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

/** One alert for each flaw. Its id does not depend on the records' order, so keys last. */
export function combineFlaws(
  alerts: readonly ScannerAlert[],
  records?: readonly AliasRecord[],
): ScannerAlert[] {
  return groupByFlaw(alerts, records).map(({ own, shared }) => {
    const lead = own.reduce((best, alert) =>
      (preference(alert) - preference(best) || compareText(alert.key, best.key)) < 0 ? alert : best,
    );
    return combineFlaw(lead, shared.length > 0 ? own.concat(shared) : own);
  });
}

/** Makes one alert of each flaw in each package, and accounts for every record. */
export function factsOfScan(producer: string, scan: Scan): AlertsFacts {
  const { name, records, expanded = 0, inconclusive, unscored, product } = scan;
  const dropped = { closed: 0, suppressed: 0 };
  const open: ScannerAlert[] = [];
  for (const record of records) {
    if (record.dropped) dropped[record.dropped]++;
    else open.push(alertOfRecord(record));
  }
  const alerts = combineFlaws(open);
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
    unscored,
    product,
  };
}
