import * as z from 'zod';
import { fingerprint } from '../../../base/hash';
import { baseName } from '../../../base/paths';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import { counted } from '../../../protocol/text';
import type { Scan, ScanRecord } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { scannerFormat, titleFrom } from './scanner';

const softwareSchema = z.object({
  id: text,
  vulnerabilityIdMatched: z.union([z.string(), z.boolean()]).nullish(),
  versionEndExcluding: text,
});

const vulnerabilitySchema = z.object({
  name: advisoryId,
  severity: text,
  description: text,
  cwes: z.unknown().optional(),
  knownExploitedVulnerability: z.unknown().optional(),
  vulnerableSoftware: list(z.object({ software: softwareSchema.nullish() })),
});
type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const dependencySchema = z.object({
  fileName: z.string(),
  filePath: text,
  projectReferences: list(z.string()),
  packages: list(z.object({ id: text })),
  vulnerabilities: list(vulnerabilitySchema),
  suppressedVulnerabilities: list(vulnerabilitySchema),
});
type Dependency = z.infer<typeof dependencySchema>;

const reportSchema = z.object({
  scanInfo: z
    .object({
      analysisExceptions: list(z.object({ exception: z.object({ message: text }).nullish() })),
    })
    .nullish(),
  projectInfo: z.object({ name: text, artifactID: text }).nullish(),
  dependencies: z.array(dependencySchema),
});

export const NOTHING_CHECKED =
  'Dependency-Check found no dependency to check. Point --scan at the built project.';

/** What Dependency-Check's JSON and SARIF both say of a flaw: its name, its package and its file. */
export function dependencyCheckEntry(
  flaw: string,
  description: string | null | undefined,
  identifiers: readonly unknown[],
  path: string,
): Entry {
  const purl = identifiers.find((id) => typeof id === 'string' && id.startsWith('pkg:'));
  // RetireJS has flaws with a sentence for a name.
  const isSentence = /\s/.test(flaw.trim());
  return {
    ids: [isSentence ? `RETIREJS-${fingerprint(flaw)}` : flaw],
    ...(typeof purl === 'string' ? { purl } : { name: baseName(path) }),
    // A package in a lockfile is written `package-lock.json?kit`.
    manifests: [path.replace(/\?.*/s, '')],
    title: titleFrom(isSentence ? flaw : description),
  };
}

/** The NVD's range that matched ends at the fix; the product's other ranges are other lines. */
function fixesOf({ vulnerableSoftware }: Vulnerability): Partial<Entry> {
  const ranges = (vulnerableSoftware ?? []).flatMap(({ software }) => software ?? []);
  const matched = ranges.find((range) => String(range.vulnerabilityIdMatched) === 'true');
  if (!matched?.versionEndExcluding) return {};
  return {
    fixVersions: [matched.versionEndExcluding],
    otherFixVersions: ranges
      .filter(({ id }) => id === matched.id)
      .map((r) => r.versionEndExcluding),
  };
}

function entriesOf(dependency: Dependency): Entry[] {
  const identifiers = (dependency.packages ?? []).map(({ id }) => id);
  const uses = dependency.projectReferences ?? [];
  const isForTests = uses.length > 0 && uses.every((use) => /:test(?:[A-Z]\w*)?$/.test(use));
  const path = dependency.filePath ?? dependency.fileName;
  const entryOf = (flaw: Vulnerability, dropped?: ScanRecord['dropped']): Entry => ({
    ...dependencyCheckEntry(flaw.name, flaw.description, identifiers, path),
    ...fixesOf(flaw),
    scope: isForTests ? 'development' : 'unknown',
    cwes: flaw.cwes,
    severity: flaw.severity,
    embedded: flaw.knownExploitedVulnerability
      ? [{ id: flaw.name, kev: { dateAdded: null, ransomware: false } }]
      : undefined,
    dropped,
  });
  return [
    ...(dependency.vulnerabilities ?? []).map((flaw) => entryOf(flaw)),
    ...(dependency.suppressedVulnerabilities ?? []).map((flaw) => entryOf(flaw, 'suppressed')),
  ];
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, value, 'Dependency-Check report');
  const { projectInfo, dependencies } = report;
  const errors = report.scanInfo?.analysisExceptions ?? [];
  const cause = brief(errors[0]?.exception?.message ?? 'no reason is given');
  return scanOfEntries(
    projectInfo?.artifactID ?? projectInfo?.name ?? '',
    dependencies.flatMap(entriesOf),
    [
      errors.length > 0 &&
        `Dependency-Check met ${counted(errors.length, 'error')}, so it may have missed flaws: ${cause}.`,
      dependencies.length === 0 && NOTHING_CHECKED,
    ],
  );
}

export const dependencyCheck = scannerFormat({
  id: 'dependency-check',
  label: 'OWASP Dependency-Check report',
  producer: 'Dependency-Check',
  isOwn: (value) =>
    isRecord(value) && (hasKey(value, 'reportSchema') || hasKey(value.scanInfo, 'engineVersion')),
  scanReport: scanOf,
});
