import * as z from 'zod';
import { hasKey, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { idsIn } from '../../../packages/ids-in-text';
import type { Scan } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { endsOf } from './ranges';
import { scannerFormat, unscoredOf } from './scanner';

/** PHP writes an empty map as `[]`, and a list with a gap in it as a map. */
function values<T extends z.ZodType>(item: T): z.ZodType<z.infer<T>[]> {
  return z.preprocess((value) => (isRecord(value) ? Object.values(value) : value), z.array(item));
}

const advisorySchema = z.object({
  advisoryId,
  packageName: z.string(),
  affectedVersions: text,
  title: text,
  cve: text,
  link: text,
  severity: text,
  sources: list(z.object({ remoteId: text })),
  ignoreReason: text,
});
type Advisory = z.infer<typeof advisorySchema>;

const reportSchema = z.object({
  advisories: values(values(advisorySchema)),
  'ignored-advisories': values(values(advisorySchema)).optional(),
  'unreachable-repositories': list(z.string()),
  abandoned: z.unknown().optional(),
  filter: values(z.unknown()).optional(),
});
const KEYS = new Set(Object.keys(reportSchema.shape));

function entryOf(advisory: Advisory): Entry {
  const sources = (advisory.sources ?? []).map(({ remoteId }) => remoteId).join(' ');
  return {
    ids: [advisory.advisoryId, advisory.cve, ...idsIn(sources)],
    ecosystem: 'composer',
    name: advisory.packageName,
    affected: [advisory.affectedVersions],
    fixVersions: endsOf('composer', advisory.affectedVersions ?? ''),
    title: advisory.title,
    severity: advisory.severity,
    url: advisory.link,
  };
}

/** Ignoring a whole severity is no judgement of this flaw, so the flaw stays open. */
function ignoredEntryOf(advisory: Advisory): Entry {
  const isBySeverity = /severity/i.test(advisory.ignoreReason ?? '');
  return { ...entryOf(advisory), dropped: isBySeverity ? undefined : 'suppressed' };
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, value, 'composer audit report');
  const unreachable = report['unreachable-repositories'] ?? [];
  const abandoned = isRecord(report.abandoned) ? Object.keys(report.abandoned) : [];
  const entries = [
    ...report.advisories.flat().map(entryOf),
    ...(report['ignored-advisories'] ?? []).flat().map(ignoredEntryOf),
  ];
  const scan = scanOfEntries('', entries, [
    unreachable.length > 0 &&
      `Composer could not reach every source of advisories: ${brief(unreachable.join('; '))}.`,
    Boolean(report.filter?.length) &&
      'Composer lists packages under “filter”, which are not scored. Read them in the report.',
  ]);
  return { ...scan, unscored: unscoredOf('Composer', { 'abandoned package': abandoned.length }) };
}

function isOwn(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { advisories } = value;
  if (isList(advisories)) {
    return advisories.length === 0 && Object.keys(value).every((key) => KEYS.has(key));
  }
  const [first] = isRecord(advisories) ? Object.values(advisories) : [];
  return (isList(first) || isRecord(first)) && hasKey(Object.values(first)[0], 'advisoryId');
}

export const composerAudit = scannerFormat({
  id: 'composer-audit',
  label: 'composer audit report',
  producer: 'composer audit',
  isOwn,
  scanReport: scanOf,
});
