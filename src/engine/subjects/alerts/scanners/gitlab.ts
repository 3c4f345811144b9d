import * as z from 'zod';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import { normaliseEcosystem } from '../../../packages/ecosystems';
import { idsIn } from '../../../packages/ids-in-text';
import { ecosystemOfManifest } from '../../../packages/manifest-names';
import type { Scan } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { advisedIn } from './ranges';
import { failedScan, imageProduct, scannerFormat, titleFrom } from './scanner';

const identifierSchema = z.object({ name: advisoryId, value: text, url: text });

const vulnerabilitySchema = z.object({
  name: text,
  description: text,
  severity: text,
  solution: text,
  identifiers: z.array(identifierSchema).min(1),
  location: z.object({
    file: text,
    image: text,
    operating_system: text,
    dependency: z.object({ package: z.object({ name: z.string() }), version: text }),
  }),
});
type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const reportSchema = z.object({
  vulnerabilities: z.array(vulnerabilitySchema),
  dependency_files: list(z.object({ path: text, package_manager: text })),
  scan: z
    .object({ status: text, messages: list(z.object({ level: text, value: text })) })
    .nullish(),
});

function entryOf(vulnerability: Vulnerability, managers: ReadonlyMap<unknown, unknown>): Entry {
  const { identifiers, location } = vulnerability;
  const { file, dependency } = location;
  const manager = managers.get(file);
  const system = /^[a-z]+/i.exec(location.operating_system ?? '')?.[0] ?? '';
  const ecosystem =
    ecosystemOfManifest(file ?? '') ||
    normaliseEcosystem(typeof manager === 'string' ? manager : system.replace(/^red$/i, 'rpm'));
  const known = idsIn(identifiers.flatMap(({ name, value }) => [name, value]).join(' '));
  const { name } = dependency.package;
  return {
    // Weakness classes, such as a CWE, are identifiers too, and would join unrelated flaws.
    ids: known.length > 0 ? known : [identifiers[0]?.name],
    ecosystem,
    name: ecosystem === 'maven' ? name.replace('/', ':') : name,
    versions: [dependency.version],
    fixVersions: advisedIn(vulnerability.solution),
    manifests: [file],
    cwes: identifiers.map((one) => one.name).filter((one) => one.startsWith('CWE-')),
    title: vulnerability.name ?? titleFrom(vulnerability.description),
    severity: vulnerability.severity,
    url: identifiers[0]?.url,
  };
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, value, 'GitLab security report');
  const { vulnerabilities, dependency_files: files, scan } = report;
  const fatal = scan?.messages?.find(({ level }) => level?.toLowerCase() === 'fatal');
  const hasFailed = fatal !== undefined || scan?.status?.toLowerCase() === 'failure';
  const cause = fatal?.value ?? 'no reason is given';
  if (hasFailed && vulnerabilities.length === 0) {
    throw failedScan('This GitLab scan', cause, 'See the job’s log, and run it again.');
  }
  const managers = new Map(files?.map((file) => [file.path, file.package_manager]));
  const image = vulnerabilities[0]?.location.image;
  const found = scanOfEntries(
    image ?? '',
    vulnerabilities.map((vulnerability) => entryOf(vulnerability, managers)),
    [
      hasFailed && `The GitLab scan failed part of the way: ${brief(cause)}.`,
      vulnerabilities.length === 0 &&
        files?.length === 0 &&
        'The GitLab scan found no file that lists dependencies.',
    ],
  );
  return { ...found, product: image ? imageProduct([image]) : undefined };
}

function isOfPackages(type: unknown): boolean {
  return type === 'dependency_scanning' || type === 'container_scanning';
}

export const gitLab = scannerFormat({
  id: 'gitlab',
  label: 'GitLab dependency or container scanning report',
  producer: 'GitLab',
  isOwn: (value) =>
    isRecord(value) &&
    hasKey(value, 'vulnerabilities') &&
    (isRecord(value.scan)
      ? isOfPackages(value.scan.type)
      : hasKey(value, 'dependency_files') ||
        isListOf(value.vulnerabilities, (one) => isRecord(one) && isOfPackages(one.category))),
  scanReport: scanOf,
});
