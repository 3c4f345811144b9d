import * as z from 'zod';
import type { Scan, ScanRecord } from '../import/records';
import { fraction, hasKey, isListOf, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import type { EmbeddedThreat } from '../../../threat/model';
import { isoDayOf } from '../../../io/csv/dates';
import { endOfLife, imageProduct, projectNameOf, scannerFormat, titleFrom } from './scanner';
import { advisoryId } from '../model/facts';

const advisorySchema = z.object({
  id: advisoryId,
  cwes: z.unknown().optional(),
  epss: list(z.object({ cve: text, epss: fraction, percentile: fraction, date: text })),
  knownExploited: list(z.object({ cve: text, dateAdded: text, knownRansomwareCampaignUse: text })),
});

const matchSchema = z.object({
  vulnerability: advisorySchema.extend({
    description: text,
    severity: text,
    dataSource: text,
    fix: z.object({ versions: list(z.string()), state: text }).nullish(),
    fixedInVersion: text,
  }),
  relatedVulnerabilities: list(advisorySchema),
  artifact: z.object({
    name: z.string(),
    version: text,
    type: text,
    purl: text,
    locations: list(z.object({ path: text })),
  }),
});
type Match = z.infer<typeof matchSchema>;

const imageSchema = z.object({
  userInput: text,
  imageID: text,
  manifestDigest: text,
  tags: list(z.string()),
  repoDigests: list(z.string()),
});

const reportSchema = z.object({
  matches: z.array(matchSchema).nullable(),
  ignoredMatches: list(matchSchema),
  alertsByPackage: list(z.object({ alerts: list(z.object({ type: text })) })),
  distro: z.object({ name: text, version: text }).nullish().catch(null),
  source: z.object({ type: text, target: z.union([z.string(), imageSchema]).nullish() }).nullish(),
});

function readingsOf({
  id,
  epss,
  knownExploited,
}: z.infer<typeof advisorySchema>): EmbeddedThreat[] {
  const readings = new Map<string, EmbeddedThreat>();
  for (const { cve, epss: probability, percentile, date } of epss ?? []) {
    const day = isoDayOf(date) ?? undefined;
    readings.set(cve ?? id, { id: cve ?? id, probability, percentile, date: day });
  }
  for (const { cve, dateAdded, knownRansomwareCampaignUse: use } of knownExploited ?? []) {
    const kev = { dateAdded: isoDayOf(dateAdded), ransomware: use?.toLowerCase() === 'known' };
    readings.set(cve ?? id, { ...readings.get(cve ?? id), id: cve ?? id, kev });
  }
  return [...readings.values()];
}

function recordOf(match: Match, isFolder: boolean): ScanRecord {
  const { vulnerability, artifact } = match;
  const related = match.relatedVulnerabilities ?? [];
  const own = readingsOf(vulnerability);
  const embedded = own.length > 0 ? own : related.flatMap(readingsOf);
  return {
    id: vulnerability.id,
    aliases: [...related, ...embedded].map(({ id }) => id),
    ecosystem: artifact.type,
    name: artifact.name,
    purl: artifact.purl,
    versions: [artifact.version],
    fixVersions: /^(?:not|wont)-fix/i.test(vulnerability.fix?.state ?? '')
      ? []
      : (vulnerability.fix?.versions ?? [vulnerability.fixedInVersion]),
    cwes: [vulnerability, ...related].map(({ cwes }) => cwes),
    // In a scan of a folder, the leading slash stands for that folder.
    manifests: artifact.locations?.map(({ path }) =>
      isFolder ? path?.replace(/^[/\\]/, '') : path,
    ),
    title: titleFrom(vulnerability.description),
    severity: vulnerability.severity,
    url: vulnerability.dataSource,
    embedded,
  };
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, value, 'Grype report');
  const { matches, ignoredMatches, source, distro } = report;
  const target = typeof source?.target === 'string' ? source.target : source?.target?.userInput;
  const isFolder = source?.type?.toLowerCase() === 'directory';
  // Older releases put the folder's own absolute path in front.
  const isFromRoot = (match: Match): boolean =>
    isFolder && !match.artifact.locations?.some(({ path }) => path?.startsWith(`${target ?? ''}/`));
  const recordsOf = (some: readonly Match[] | null | undefined): ScanRecord[] =>
    (some ?? []).map((match) => recordOf(match, isFromRoot(match)));
  const ignored = recordsOf(ignoredMatches).map((record): ScanRecord => ({
    ...record,
    dropped: 'suppressed',
  }));
  const hasEnded = report.alertsByPackage?.some(({ alerts }) =>
    alerts?.some(({ type }) => type === 'distro-eol'),
  );
  const image = typeof source?.target === 'object' ? source.target : null;
  return {
    name: projectNameOf(target),
    records: recordsOf(matches).concat(ignored),
    inconclusive: hasEnded
      ? endOfLife('Grype', `${distro?.name ?? ''} ${distro?.version ?? ''}`)
      : undefined,
    product: image
      ? imageProduct(
          [target, image.imageID, image.manifestDigest].concat(image.tags, image.repoDigests),
        )
      : undefined,
  };
}

export const grype = scannerFormat({
  id: 'grype',
  label: 'Grype report',
  producer: 'Grype',
  isOwn: (value) =>
    isRecord(value) &&
    hasKey(value, 'matches') &&
    (hasKey(value, 'descriptor', 'distro', 'ignoredMatches') ||
      hasKey(value.source, 'target') ||
      isListOf(value.matches, (match) => hasKey(match, 'vulnerability', 'artifact'))),
  scanReport: scanOf,
});
