import * as z from 'zod';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { isDistribution, normaliseEcosystem } from '../../../packages/ecosystems';
import { encodePart } from '../../../packages/purl';
import type { Scan, ScanRecord } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { failedScan, imageProduct, projectNameOf, scannerFormat, unscoredOf } from './scanner';

const issueSchema = z.object({
  id: advisoryId,
  type: text,
  title: text,
  severity: text,
  identifiers: z
    .object({ CVE: list(z.string()), GHSA: list(z.string()), CWE: z.unknown().optional() })
    .nullish(),
  packageManager: text,
  packageName: z.string(),
  name: text,
  version: text,
  fixedIn: list(z.string()),
  reachability: text,
});
type Issue = z.infer<typeof issueSchema>;

const targetSchema = z.object({
  error: text,
  path: text,
  projectName: text,
  packageManager: text,
  displayTargetFile: text,
  targetFile: text,
  dependencyCount: z.number().nullish(),
  severityThreshold: text,
  summary: text,
  ok: z.boolean().nullish(),
  vulnerabilities: list(issueSchema),
  filtered: z.object({ ignore: list(issueSchema), patch: list(issueSchema) }).nullish(),
  docker: z.object({ binariesVulns: z.unknown().optional() }).nullish(),
});
type Target = z.infer<typeof targetSchema>;

const reportSchema = z.array(targetSchema.extend({ applications: list(targetSchema) }));

export function isLicenceIssue(id: string): boolean {
  return /^snyk:lic:/i.test(id);
}

/** Snyk calls a system package `source/binary`. Other scanners name the binary. */
export function snykPackage(ecosystem: string, name: string): string {
  return isDistribution(normaliseEcosystem(ecosystem)) ? name.replace(/^.*\//, '') : name;
}

function entryOf(target: Target, issue: Issue, dropped?: ScanRecord['dropped']): Entry {
  const ecosystem = target.packageManager ?? issue.packageManager ?? '';
  const isSystem = isDistribution(normaliseEcosystem(ecosystem));
  return {
    ids: [issue.id, ...(issue.identifiers?.CVE ?? []), ...(issue.identifiers?.GHSA ?? [])],
    ecosystem,
    name: snykPackage(ecosystem, issue.name ?? issue.packageName),
    versions: [issue.version],
    fixVersions: issue.fixedIn,
    manifests: [isSystem ? undefined : (target.displayTargetFile ?? target.targetFile)],
    title: issue.title,
    cwes: issue.identifiers?.CWE,
    severity: issue.severity,
    url: `https://security.snyk.io/vuln/${encodePart(issue.id)}`,
    // Finding no path does not show that there is none, so only a path counts.
    reachable: /^(?:reachable|function)$/i.test(issue.reachability ?? '')
      ? { value: true, basis: 'tool_confirmed', note: 'Snyk found a path to the vulnerable code.' }
      : undefined,
    dropped,
  };
}

function doubtOf(target: Target): string | undefined {
  const { error, summary, vulnerabilities } = target;
  // The summary names a severity only when the test was limited to it.
  const severityThreshold =
    target.severityThreshold ?? /\b(?:low|medium|high|critical)\b/i.exec(summary ?? '')?.[0];
  const where = target.displayTargetFile ?? target.targetFile ?? target.path ?? 'a project';
  if (error) return `Snyk could not test ${brief(where)}: ${brief(error)}.`;
  if (!vulnerabilities || (target.ok === false && vulnerabilities.length === 0)) {
    return `The report does not list what Snyk found in ${brief(where)}.`;
  }
  if (severityThreshold && severityThreshold.toLowerCase() !== 'low') {
    return `Snyk left out everything below ${brief(severityThreshold)} severity. Test again without --severity-threshold.`;
  }
  const binaries = target.docker?.binariesVulns;
  return isRecord(binaries) && Object.keys(binaries.issuesData ?? {}).length > 0
    ? 'The flaws under docker.binariesVulns were not read. Test again with a current Snyk.'
    : undefined;
}

function scanOf(value: unknown): Scan {
  const projects = validate(reportSchema, isList(value) ? value : [value], 'Snyk report');
  const targets = projects.flatMap((project) => [project, ...(project.applications ?? [])]);
  const [first] = targets;
  if (first?.error && targets.every(({ error }) => error)) {
    throw failedScan('This Snyk test', first.error, 'Mend that and run it again.');
  }
  const isFlaw = ({ id, type }: Issue): boolean => type !== 'license' && !isLicenceIssue(id);
  const entries = targets.flatMap((target) => {
    const hidden = [...(target.filtered?.ignore ?? []), ...(target.filtered?.patch ?? [])];
    return [
      ...(target.vulnerabilities ?? []).filter(isFlaw).map((issue) => entryOf(target, issue)),
      ...hidden.filter(isFlaw).map((issue) => entryOf(target, issue, 'suppressed')),
    ];
  });
  const licences = targets.flatMap((one) => one.vulnerabilities ?? []).filter((v) => !isFlaw(v));
  const ownName = projects.length === 1 && !first?.docker ? first?.projectName : undefined;
  const scan = scanOfEntries(ownName ?? projectNameOf(first?.path), entries, [
    ...targets.map(doubtOf),
    entries.length === 0 &&
      targets.every(({ dependencyCount }) => dependencyCount === 0) &&
      'Snyk found no dependency to test. Install or lock the dependencies and test again.',
  ]);
  return {
    ...scan,
    unscored: unscoredOf('Snyk', { 'licence issue': licences.length }),
    product: first?.docker ? imageProduct([first.path]) : undefined,
  };
}

function isTarget(value: unknown): boolean {
  if (!isRecord(value) || hasKey(value, 'infrastructureAsCodeIssues')) return false;
  if (value.ok === false && typeof value.error === 'string' && hasKey(value, 'path')) return true;
  return hasKey(value, 'vulnerabilities') && hasKey(value, 'dependencyCount', 'uniqueCount');
}

export const snyk = scannerFormat({
  id: 'snyk',
  label: 'Snyk report',
  producer: 'Snyk',
  isOwn: (value) => isTarget(value) || isListOf(value, isTarget),
  scanReport: scanOf,
});
