import * as z from 'zod';
import { isDistribution, normaliseEcosystem } from '../../../packages/ecosystems';
import type { Scan, ScanRecord } from '../import/records';
import { fixesIn } from '../import/versions';
import { Refusal } from '../../../base/refusal';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, validate } from '../../../base/validate';
import { counted } from '../../../protocol/text';
import { nameFrom } from '../../../io/formats/name-from';
import { projectNameOf, scannerFormat } from './scanner';
import { advisoryId } from '../model/facts';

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
});
type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const resultSchema = z.object({
  Target: text,
  Class: text,
  Type: text,
  Packages: list(z.object({ ID: text, Dev: z.boolean().nullish() })),
  Vulnerabilities: list(vulnerabilitySchema),
  ExperimentalModifiedFindings: list(
    z.object({ Finding: z.object({ VulnerabilityID: text, PkgName: text }).nullish() }),
  ),
});
type Result = z.infer<typeof resultSchema>;

const resourcesSchema = list(z.object({ Results: list(resultSchema), Error: text }));

const reportSchema = z.object({
  SchemaVersion: z.number().nullish(),
  ArtifactName: text,
  ClusterName: text,
  Results: list(resultSchema),
  Vulnerabilities: resourcesSchema,
  Resources: resourcesSchema,
  Findings: resourcesSchema,
});

const NEWEST_SCHEMA = 2;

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
      fixVersions: fixesIn(found.FixedVersion ?? ''),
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

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, isList(value) ? { Results: value } : value, 'Trivy report');
  if ((report.SchemaVersion ?? 0) > NEWEST_SCHEMA) {
    throw new Refusal(
      'unsupported',
      `This Trivy report has SchemaVersion ${report.SchemaVersion ?? ''}; only ${NEWEST_SCHEMA} is known. Run Trivy with --format cyclonedx --scanners vuln instead.`,
    );
  }
  const resources = [report.Vulnerabilities, report.Resources, report.Findings].flatMap(
    (some) => some ?? [],
  );
  const results = [report, ...resources].flatMap(({ Results }) => Results ?? []);
  const failed = resources.filter((resource) => resource.Error).length;
  const inconclusive =
    failed > 0
      ? `Trivy could not scan ${counted(failed, 'resource')} of this cluster.`
      : results.some(coversPackages)
        ? undefined
        : 'The report shows no package that Trivy checked. Point it at a lockfile or an image, with --scanners vuln.';
  return {
    name: report.ClusterName ? nameFrom(report.ClusterName) : projectNameOf(report.ArtifactName),
    records: results.flatMap(recordsOf),
    inconclusive,
  };
}

export const trivy = scannerFormat({
  id: 'trivy',
  label: 'Trivy report',
  producer: 'Trivy',
  isOwn: (value) =>
    (hasKey(value, 'SchemaVersion') && hasKey(value, 'Results', 'ArtifactName', 'ArtifactType')) ||
    (hasKey(value, 'ClusterName') && hasKey(value, 'Vulnerabilities', 'Resources', 'Findings')) ||
    isListOf(value, (item) => hasKey(item, 'Target') && hasKey(item, 'Vulnerabilities', 'Type')),
  scanReport: scanOf,
});
