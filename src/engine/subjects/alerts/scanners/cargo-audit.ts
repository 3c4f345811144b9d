import * as z from 'zod';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import type { FormatContext } from '../../../io/formats/format';
import { encodePart } from '../../../packages/purl';
import type { Scan } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { startsOf } from './ranges';
import { scannerFormat, unscoredOf } from './scanner';

const advisorySchema = z.object({
  id: advisoryId,
  title: text,
  aliases: list(z.string()),
  categories: list(z.string()),
});

const warningSchema = z.object({
  advisory: advisorySchema.nullish(),
  versions: z.object({ patched: list(z.string()) }).nullish(),
  package: z.object({ name: z.string(), version: text }),
});
const flawSchema = warningSchema.extend({ advisory: advisorySchema });

const targets = z.union([z.string(), z.array(z.string())]).nullish();

const reportSchema = z.object({
  database: z.object({ 'advisory-count': z.number().nullish() }).nullish(),
  lockfile: z.object({ 'dependency-count': z.number().nullish() }).nullish(),
  settings: z
    .object({ severity: text, ignore: list(z.string()), target_arch: targets, target_os: targets })
    .nullish(),
  vulnerabilities: z.object({ count: z.number().nullish(), list: z.array(flawSchema) }),
  warnings: z.record(z.string(), z.array(warningSchema)).nullish(),
});

function entryOf({ advisory, versions, package: crate }: z.infer<typeof flawSchema>): Entry {
  return {
    // `related` names other flaws, so only `aliases` are taken.
    ids: [advisory.id, ...(advisory.aliases ?? [])],
    ecosystem: 'cargo',
    name: crate.name,
    versions: [crate.version],
    fixVersions: startsOf('cargo', versions?.patched ?? []),
    cwes: advisory.categories?.includes('malicious') ? 'CWE-506' : undefined,
    title: advisory.title,
    url: `https://rustsec.org/advisories/${encodePart(advisory.id)}`,
  };
}

function scanOf(value: unknown, { warn }: FormatContext): Scan {
  const report = validate(reportSchema, value, 'cargo audit report');
  const { database, lockfile, settings, vulnerabilities } = report;
  // An unsound crate lets safe code corrupt memory, and other scanners report it as a flaw.
  const { unsound = [], ...notices } = report.warnings ?? {};
  const entries = [
    ...vulnerabilities.list,
    ...unsound.flatMap(({ advisory, ...rest }) => (advisory ? [{ advisory, ...rest }] : [])),
  ].map(entryOf);
  const counts = Object.entries(notices).map(
    ([kind, crates]) => [`${brief(kind)} warning`, crates.length] as const,
  );
  const ignored = settings?.ignore?.length
    ? `cargo audit was told to ignore ${brief(settings.ignore.join(', '))}, and does not say whether that hid a flaw.`
    : undefined;
  if (ignored && entries.length > 0) warn(ignored);
  const filters = [settings?.severity, settings?.target_arch, settings?.target_os]
    .flat()
    .filter((filter) => filter && filter !== 'none');
  const scan = scanOfEntries('', entries, [
    entries.length === 0 && ignored,
    filters.length > 0 &&
      `cargo audit was limited by severity or target (${brief(filters.join(', '))}). Audit again with no limit.`,
    (vulnerabilities.count ?? 0) > vulnerabilities.list.length &&
      'The report counts more vulnerabilities than it lists. Audit again, unfiltered.',
    database?.['advisory-count'] === 0 && 'The advisory database of cargo audit was empty.',
    lockfile?.['dependency-count'] === 0 && 'cargo audit found no dependency to check.',
  ]);
  return { ...scan, unscored: unscoredOf('cargo audit', Object.fromEntries(counts)) };
}

export const cargoAudit = scannerFormat({
  id: 'cargo-audit',
  label: 'cargo audit report',
  producer: 'cargo audit',
  isOwn: (value) =>
    isRecord(value) &&
    (hasKey(value.lockfile, 'dependency-count') || hasKey(value.database, 'advisory-count')),
  scanReport: scanOf,
});
