import * as z from 'zod';
import { groupBy } from '../../../base/collections';
import { fraction, hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { isCve } from '../../../packages/identity';
import type { Scan, ScanRecord } from '../import/records';
import { advisoryId } from '../model/facts';
import { scanOfEntries, type Entry } from './advisory';
import { scannerFormat, titleFrom } from './scanner';

const findingSchema = z.object({
  component: z.object({
    name: z.string(),
    version: text,
    purl: text,
    project: text,
    projectName: text,
  }),
  vulnerability: z.object({
    vulnId: advisoryId,
    aliases: list(z.object({ cveId: text, ghsaId: text, osvId: text, snykId: text })),
    title: text,
    description: text,
    severity: text,
    cwes: list(z.object({ cweId: z.number().nullish() })),
    epssScore: fraction.nullish(),
    epssPercentile: fraction.nullish(),
  }),
  analysis: z.object({ state: text, isSuppressed: z.boolean().nullish() }).nullish(),
});
type Finding = z.infer<typeof findingSchema>;

const exportSchema = z.object({
  project: z.object({ name: text }).nullish(),
  findings: z.array(findingSchema),
});

/** NOT_AFFECTED comes with no justification here, so it stays open. The VEX export has one. */
function droppedFor({ analysis }: Finding): ScanRecord['dropped'] {
  const state = analysis?.state?.toUpperCase();
  if (state === 'RESOLVED') return 'closed';
  return analysis?.isSuppressed || state === 'FALSE_POSITIVE' ? 'suppressed' : undefined;
}

function entryOf(finding: Finding): Entry {
  const { component, vulnerability } = finding;
  const { vulnId: id, epssScore, epssPercentile } = vulnerability;
  return {
    ids: [id, ...(vulnerability.aliases ?? []).flatMap((alias) => Object.values(alias))],
    // The name leaves out an npm scope or a Maven group, which the purl has.
    ...(component.purl ? { purl: component.purl } : { name: component.name }),
    versions: [component.version],
    title: vulnerability.title ?? titleFrom(vulnerability.description),
    cwes: vulnerability.cwes?.map(({ cweId }) => cweId),
    severity: vulnerability.severity,
    embedded:
      isCve(id) && epssPercentile != null
        ? [{ id, probability: epssScore ?? undefined, percentile: epssPercentile }]
        : undefined,
    dropped: droppedFor(finding),
  };
}

/** An export is of one project. The API's pages of findings may be of many. */
function scan(values: readonly unknown[]): Scan[] {
  const what = 'Dependency-Track report';
  const exports = values
    .filter((value) => !isList(value))
    .map((value) => validate(exportSchema, value, what));
  const listed = validate(z.array(findingSchema), values.filter(isList).flat(), what);
  const projects = [...groupBy(listed, ({ component }) => component.project).values()].map(
    (findings) => ({ project: { name: findings[0]?.component.projectName }, findings }),
  );
  return [...exports, ...projects].map(({ project, findings }) =>
    scanOfEntries(project?.name ?? '', findings.map(entryOf)),
  );
}

function isFinding(value: unknown): boolean {
  return isRecord(value) && hasKey(value, 'component') && hasKey(value.vulnerability, 'vulnId');
}

export const dependencyTrack = scannerFormat({
  id: 'dependency-track',
  label: 'Dependency-Track findings',
  producer: 'Dependency-Track',
  isOwn: (value) =>
    isRecord(value)
      ? (isRecord(value.meta) && value.meta.application === 'Dependency-Track') ||
        isListOf(value.findings, isFinding)
      : isListOf(value, isFinding),
  scanStream: scan,
});
