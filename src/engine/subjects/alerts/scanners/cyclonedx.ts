import { isRecord } from '../../../base/validate';
import { readEach } from '../../../io/formats/format';
import { cvesIn } from '../../../packages/identity';
import { parsePurl } from '../../../packages/purl';
import type { EmbeddedThreat } from '../../../threat/model';
import { factsOfScan, type Scan, type ScanRecord } from '../import/records';
import { fixesIn } from '../import/versions';
import type { AlertsDocument, Product } from '../model/facts';
import type { VexInput, VexStatement } from '../vex/model';
import { readBom, type Affects, type Bom, type Vulnerability } from './cyclonedx-bom';
import { scanTimeOf } from './scan-time';
import { imageProduct, projectNameOf, type ScannerFormat, titleFrom } from './scanner';
import { fingerprint } from '../../../base/hash';
import { unique } from '../../../base/collections';
import { parseLink } from '../vex/references';
import { decodePart } from '../vex/statement';

const CATALOGUE = /\bKEV\b|known exploited/i;

const DROPPED_STATES = new Map<string, ScanRecord['dropped']>([
  ['resolved', 'closed'],
  ['resolved_with_pedigree', 'closed'],
  ['false_positive', 'suppressed'],
]);

function stateOf({ analysis }: Vulnerability): string {
  return analysis?.state?.trim().toLowerCase() ?? '';
}

/** The format requires no id. A flaw without one is still an alert, named after what it says. */
function idsOf(vulnerability: Vulnerability): [string, ...string[]] {
  const { id, references, description, 'bom-ref': ref } = vulnerability;
  const given = [id, ...(references ?? []).map((one) => one.id)].flatMap((one) =>
    one?.trim() ? [one] : [],
  );
  const [first = `UNNAMED-${fingerprint(description ?? ref ?? '')}`, ...others] = given;
  return [first, ...others];
}

/** Grype files EPSS and KEV among the ratings. Its EPSS has no percentile, so it is only shown. */
function readingsOf(vulnerability: Vulnerability): EmbeddedThreat[] {
  const ratings = vulnerability.ratings ?? [];
  const score = ratings.find(({ method }) => method?.toUpperCase() === 'EPSS')?.score ?? -1;
  const probability = score >= 0 && score <= 1 ? score : undefined;
  const isListed = ratings.some((one) => CATALOGUE.test(one.source?.name ?? '') && one.score === 1);
  if (probability === undefined && !isListed) return [];
  const id = idsOf(vulnerability).flatMap(cvesIn)[0] ?? idsOf(vulnerability)[0];
  return [{ id, probability, kev: isListed ? { dateAdded: null, ransomware: false } : undefined }];
}

/** From Trivy's "Upgrade a to version 1, 2; Upgrade b to version 3". */
function recommendedFixes({ recommendation, affects }: Vulnerability, name: string): string[] {
  const advice = (recommendation ?? '').split(';').flatMap((part) => {
    const [, subject, versions] = /^\s*Upgrade (\S+) to version (.+)$/.exec(part) ?? [];
    const isOwn = subject?.toLowerCase() === name.toLowerCase() || affects?.length === 1;
    return versions !== undefined && isOwn ? [versions] : [];
  });
  return advice.flatMap((versions) => fixesIn(versions.replace(/\.\s*$/, '')));
}

function recordOf(bom: Bom, vulnerability: Vulnerability, affects?: Affects): ScanRecord {
  const located = affects ? bom.locate(affects.ref) : {};
  const listed = affects?.versions ?? [];
  const isUnaffected = (one: (typeof listed)[number]): boolean =>
    one.status?.toLowerCase() === 'unaffected';
  const installed = located.versions?.find(Boolean);
  const isSpared = listed.some(
    (one) => isUnaffected(one) && installed && one.version === installed,
  );
  const affected = listed.filter((one) => !isUnaffected(one)).map(({ version }) => version);
  const name = located.name ?? parsePurl(located.purl ?? '')?.name ?? '';
  return {
    ...located,
    id: idsOf(vulnerability)[0],
    cwes: vulnerability.cwes,
    aliases: idsOf(vulnerability),
    versions: installed ? [installed] : affected,
    fixVersions: recommendedFixes(vulnerability, name),
    title: titleFrom(vulnerability.description),
    severity: vulnerability.ratings?.find(({ severity }) => severity)?.severity,
    url: vulnerability.source?.url,
    embedded: readingsOf(vulnerability),
    dropped: DROPPED_STATES.get(stateOf(vulnerability)) ?? (isSpared ? 'suppressed' : undefined),
  };
}

function whyInconclusive({ vulnerabilities, metadata }: Bom): string | undefined {
  if (!vulnerabilities) {
    return 'This is a plain SBOM: it lists components, and no scan of them. Scan it with Grype, Trivy or OSV-Scanner and drop that report.';
  }
  if (vulnerabilities.length === 0 && /trivy/i.test(JSON.stringify(metadata?.tools ?? ''))) {
    return 'Trivy writes an empty vulnerability list in CycloneDX even when it has not scanned. Run it with --format json to be sure.';
  }
  return undefined;
}

/** How BOM-Links in other files begin that point into this one. */
function editionOf({ serialNumber, version }: Bom): string | undefined {
  const serial = serialNumber?.toLowerCase().replace(/^urn:uuid:/, '');
  return serial ? `urn:cdx:${serial}/${version ?? 1}` : undefined;
}

function productOf(bom: Bom): Product {
  const { 'bom-ref': root, type, name, version, purl, properties } = bom.metadata?.component ?? {};
  const edition = editionOf(bom);
  const refs = (bom.vulnerabilities ?? []).flatMap(
    ({ affects }) => affects?.map(({ ref }) => ref) ?? [],
  );
  const components = unique([...(root ? [root] : []), ...refs]).map((ref) => {
    const link = `${edition ?? ''}#${ref}`;
    if (ref === root) return { link, package: '' };
    const located = bom.locate(ref);
    return {
      link,
      package: located.purl ?? located.name ?? ref,
      version: located.versions?.[0] ?? undefined,
    };
  });
  const isDigest = version?.startsWith('sha256:') === true;
  const named = (properties ?? []).filter((one) =>
    /:(?:RepoDigest|RepoTag|ImageID)$/.test(one.name ?? ''),
  );
  const images = [name, purl, isDigest ? version : null, ...named.map(({ value }) => value)];
  return {
    ...(type === 'container' && imageProduct(images)),
    ...(version && !isDigest && { version }),
    ...(edition && { components }),
  };
}

/** The thing that the file as a whole is about, with its version. */
function rootOf({ metadata }: Bom): string | undefined {
  const { name: given, version } = metadata?.component ?? {};
  const name = projectNameOf(given);
  if (name === '') return undefined;
  return version && !/[:@][^/]*$/.test(name) ? `${name}@${version}` : name;
}

function scanOf(bom: Bom): Scan {
  const vulnerabilities = bom.vulnerabilities ?? [];
  const records = vulnerabilities.flatMap((vulnerability) =>
    vulnerability.affects?.length
      ? vulnerability.affects.map((affects) => recordOf(bom, vulnerability, affects))
      : [recordOf(bom, vulnerability)],
  );
  return {
    name: projectNameOf(bom.metadata?.component?.name),
    records,
    expanded: records.length - vulnerabilities.length,
    inconclusive: whyInconclusive(bom),
    product: productOf(bom),
  };
}

/** One statement for each package, since each has versions of its own. */
function statementsOf(bom: Bom, vulnerability: Vulnerability): VexStatement[] {
  const { analysis, affects } = vulnerability;
  if (!analysis?.state) return [];
  const shared = {
    ids: idsOf(vulnerability),
    status: stateOf(vulnerability),
    justification: analysis.justification?.trim().toLowerCase(),
    detail: analysis.detail ?? undefined,
    timestamp: analysis.lastUpdated ?? analysis.firstIssued ?? bom.metadata?.timestamp ?? undefined,
  };
  if (!affects?.length) return [{ ...shared, packages: [] }];
  return affects.map(({ ref, versions }) => {
    const located = bom.locate(ref);
    const isResolved = located.versions !== undefined;
    const listed = (versions ?? []).flatMap(({ version, range }) => version ?? range ?? []);
    const known = listed.length > 0 ? listed : (located.versions ?? []).flatMap((v) => v ?? []);
    const packages = [located.purl ?? (isResolved ? located.name : undefined) ?? ref];
    const linked = parseLink(ref);
    const link = linked && linked.edition !== editionOf(bom) ? decodePart(linked.link) : undefined;
    const root = bom.metadata?.component?.purl ?? rootOf(bom);
    const isInside = root !== undefined && !link && ref !== bom.metadata?.component?.['bom-ref'];
    return {
      ...shared,
      packages,
      ...(link && { link }),
      ...(isInside && !bom.components?.length && { scopes: [{ products: [root], packages }] }),
      versions: known.length > 0 ? known : undefined,
    };
  });
}

function documentsOf(bom: Bom, source: string): (AlertsDocument | VexInput)[] {
  const vulnerabilities = bom.vulnerabilities ?? [];
  const statements = vulnerabilities.flatMap((vulnerability) => statementsOf(bom, vulnerability));
  const vex: VexInput = { kind: 'vex', source, vex: { source, statements } };
  const isOnlyVex = !bom.components?.length && vulnerabilities.every(stateOf);
  if (isOnlyVex && statements.length > 0) return [vex];
  const facts = { ...factsOfScan('CycloneDX', scanOf(bom)), ...scanTimeOf(bom) };
  const alerts: AlertsDocument = { kind: 'alerts', source, facts };
  const project = rootOf(bom);
  if (project !== undefined) for (const statement of statements) statement.project = project;
  // Some scanners stamp every finding "in_triage", which is no one's analysis.
  return statements.some(({ status }) => status !== 'in_triage')
    ? [alerts, { ...vex, restates: vulnerabilities.every(stateOf) }]
    : [alerts];
}

function isOwn(value: unknown): boolean {
  return (
    isRecord(value) && typeof value.bomFormat === 'string' && /^CycloneDX$/i.test(value.bomFormat)
  );
}

export const cycloneDx: ScannerFormat = {
  id: 'cyclonedx',
  label: 'CycloneDX document',
  syntax: 'data',
  recognise: (values) => values.some(isOwn),
  scan: (values) => values.map((value) => scanOf(readBom(value))),
  read: (values, context) =>
    readEach(values, context, (value, { source }) => documentsOf(readBom(value), source)),
};
