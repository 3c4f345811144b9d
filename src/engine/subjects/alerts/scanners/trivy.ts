import * as z from 'zod';
import { isDistribution, normaliseEcosystem } from '../../../packages/ecosystems';
import type { Scan, ScanRecord } from '../import/records';
import { fixesIn } from '../import/versions';
import { Refusal } from '../../../base/refusal';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, validate } from '../../../base/validate';
import { counted } from '../../../protocol/text';
import { nameFrom } from '../../../io/formats/name-from';
import { endOfLife, imageProduct, projectNameOf, scannerFormat, unscoredOf } from './scanner';
import { advisoryId } from '../model/facts';
import { sum, unique } from '../../../base/collections';

const vulnerabilitySchema = z.object({
  VulnerabilityID: advisoryId,
  VendorIDs: list(z.string()),
  PkgID: text,
  PkgName: z.string(),
  PkgPath: text,
  PkgIdentifier: z.object({ PURL: text }).nullish(),
  InstalledVersion: text,
  FixedVersion: text,
  Status: text,
  Title: text,
  Severity: text,
  PrimaryURL: text,
  CweIDs: z.unknown().optional(),
});
type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const othersSchema = list(z.object({ Status: text }));

const resultSchema = z.object({
  Target: text,
  Class: text,
  Type: text,
  Packages: list(z.object({ ID: text, Dev: z.boolean().nullish() })),
  Vulnerabilities: list(vulnerabilitySchema),
  Secrets: othersSchema,
  Misconfigurations: othersSchema,
  Licenses: list(z.object({ Severity: text })),
  ExperimentalModifiedFindings: list(
    z.object({ Finding: z.object({ VulnerabilityID: text, PkgName: text }).nullish() }),
  ),
});
type Result = z.infer<typeof resultSchema>;

const metadataSchema = z.object({
  OS: z.object({ Family: text, Name: text, EOSL: z.boolean().nullish() }).nullish(),
  ImageID: text,
  RepoTags: list(z.string()),
  RepoDigests: list(z.string()),
});

const resourcesSchema = list(
  z.object({
    // One for each container, or in older releases just one.
    Metadata: z.union([z.array(metadataSchema), metadataSchema]).nullish(),
    Results: list(resultSchema),
    Error: text,
  }),
);

const reportSchema = z.object({
  SchemaVersion: z.number().nullish(),
  ArtifactName: text,
  ArtifactType: text,
  Metadata: metadataSchema.nullish(),
  ClusterName: text,
  Results: list(resultSchema),
  Vulnerabilities: resourcesSchema,
  Resources: resourcesSchema,
  Findings: resourcesSchema,
  Misconfigurations: resourcesSchema,
});

const NEWEST_SCHEMA = 2;
const UNFIXED = /^(?:affected|will_not_fix|fix_deferred|end_of_life)$/i;

function recordsOf(result: Result): ScanRecord[] {
  const ecosystem = result.Type ?? '';
  // For system packages the target is a label such as "app:1 (alpine 3.19)", not a manifest.
  const isSystem = result.Class === 'os-pkgs' || isDistribution(normaliseEcosystem(ecosystem));
  const isDev = new Map((result.Packages ?? []).map(({ ID, Dev }) => [ID ?? '', Dev === true]));
  isDev.delete('');
  const recordOf = (found: Vulnerability): ScanRecord => {
    const dev = isDev.get(found.PkgID ?? '');
    return {
      id: found.VulnerabilityID,
      aliases: found.VendorIDs,
      ecosystem,
      name: found.PkgName,
      purl: found.PkgIdentifier?.PURL,
      versions: [found.InstalledVersion],
      fixVersions: UNFIXED.test(found.Status ?? '') ? [] : fixesIn(found.FixedVersion ?? ''),
      cwes: found.CweIDs,
      manifests: [found.PkgPath ?? (isSystem ? undefined : result.Target)],
      scope: dev === undefined ? 'unknown' : dev ? 'development' : 'runtime',
      title: found.Title,
      severity: found.Severity,
      url: found.PrimaryURL,
      // "fixed" says only that a fix exists, so it closes nothing.
      dropped: found.Status?.toLowerCase() === 'not_affected' ? 'suppressed' : undefined,
    };
  };
  const suppressed = (result.ExperimentalModifiedFindings ?? []).flatMap(
    ({ Finding }): ScanRecord[] =>
      Finding?.VulnerabilityID
        ? [{ id: Finding.VulnerabilityID, ecosystem, name: Finding.PkgName, dropped: 'suppressed' }]
        : [],
  );
  return (result.Vulnerabilities ?? []).map(recordOf).concat(suppressed);
}

function coversPackages({ Class, Vulnerabilities }: Result): boolean {
  return !Class || Class.toLowerCase().endsWith('-pkgs') || Boolean(Vulnerabilities);
}

function unscoredIn(results: readonly Result[]): string | undefined {
  const count = (of: (result: Result) => readonly unknown[] | null | undefined): number =>
    sum(results.map((result) => of(result)?.length ?? 0));
  return unscoredOf('Trivy', {
    secret: count(({ Secrets }) => Secrets),
    misconfiguration: count(({ Misconfigurations: all }) =>
      all?.filter(({ Status }) => !/^(?:PASS|EXCEPTION)$/i.test(Status ?? '')),
    ),
    // Trivy lists every licence, and grades those that it forbids or restricts.
    'restricted licence': count(({ Licenses }) =>
      Licenses?.filter(({ Severity }) => /^(?:HIGH|CRITICAL)$/i.test(Severity ?? '')),
    ),
  });
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, isList(value) ? { Results: value } : value, 'Trivy report');
  if ((report.SchemaVersion ?? 0) > NEWEST_SCHEMA) {
    throw new Refusal(
      'unsupported',
      `This Trivy report has SchemaVersion ${report.SchemaVersion ?? ''}; only ${NEWEST_SCHEMA} is known. Run Trivy with --format cyclonedx --scanners vuln instead.`,
    );
  }
  const resources = [
    report.Vulnerabilities,
    report.Resources,
    report.Findings,
    report.Misconfigurations,
  ].flatMap((some) => some ?? []);
  const results = [report, ...resources].flatMap(({ Results }) => Results ?? []);
  const failed = resources.filter((resource) => resource.Error).length;
  const ended = [report, ...resources]
    .flatMap(({ Metadata }) => Metadata ?? [])
    .flatMap(({ OS }) => (OS?.EOSL ? `${OS.Family ?? ''} ${OS.Name ?? ''}` : []));
  const doubts = [
    failed > 0 && `Trivy could not scan ${counted(failed, 'resource')} of this cluster.`,
    failed === 0 &&
      !results.some(coversPackages) &&
      'The report shows no package that Trivy checked. Point it at a lockfile or an image, with --scanners vuln.',
    ended.length > 0 && endOfLife('Trivy', unique(ended).join(', ')),
  ];
  const { ArtifactName, ArtifactType, Metadata } = report;
  const names = [ArtifactName, Metadata?.ImageID].concat(Metadata?.RepoTags, Metadata?.RepoDigests);
  return {
    name: report.ClusterName ? nameFrom(report.ClusterName) : projectNameOf(ArtifactName),
    records: results.flatMap(recordsOf),
    inconclusive: doubts.filter(Boolean).join(' ') || undefined,
    unscored: unscoredIn(results),
    product: ArtifactType === 'container_image' ? imageProduct(names) : undefined,
  };
}

export const trivy = scannerFormat({
  id: 'trivy',
  label: 'Trivy report',
  producer: 'Trivy',
  isOwn: (value) =>
    (hasKey(value, 'SchemaVersion') && hasKey(value, 'Results', 'ArtifactName', 'ArtifactType')) ||
    (hasKey(value, 'ClusterName') &&
      hasKey(value, 'Vulnerabilities', 'Resources', 'Findings', 'Misconfigurations')) ||
    isListOf(value, (item) => hasKey(item, 'Target') && hasKey(item, 'Vulnerabilities', 'Type')),
  scanReport: scanOf,
});
