import * as z from 'zod';
import { isDistribution, normaliseEcosystem } from '../../../packages/ecosystems';
import { normaliseId } from '../../../packages/identity';
import type { Scan, ScanRecord, Scope } from '../import/records';
import type { Reachability } from '../model/facts';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { osvRecordSchema } from '../../../threat/osv-record';
import { scannerFormat, unscoredOf } from './scanner';
import { scanRecordOfOsv } from './osv-record';
import { cvesAmong } from '../model/aliases';

const analysisSchema = z
  .record(
    z.string(),
    z.object({ called: z.boolean().nullish(), unimportant: z.boolean().nullish() }),
  )
  .nullish();

const groupSchema = z.object({
  ids: z.array(z.string()),
  aliases: list(z.string()),
  experimental_analysis: analysisSchema,
  experimentalAnalysis: analysisSchema,
});
type Group = z.infer<typeof groupSchema>;

const packageSchema = z.object({
  package: z.object({ name: text, version: text, ecosystem: text, commit: text }),
  dependency_groups: list(z.string()),
  vulnerabilities: list(osvRecordSchema),
  groups: list(groupSchema),
  license_violations: list(z.unknown()),
});

const reportSchema = z.object({
  results: z
    .array(z.object({ source: z.object({ path: text }).nullish(), packages: list(packageSchema) }))
    .nullable(),
  experimental_generic_findings: list(z.unknown()),
});

const DEVELOPMENT_GROUP = /^(?:dev|development|test|build-requires|requirements-dev)$/i;

function scopeOf(groups: readonly string[] | null | undefined): Scope {
  // npm's "dev" with "optional" may be installed in production too.
  const isDev = groups?.length && groups.every((group) => DEVELOPMENT_GROUP.test(group));
  return isDev ? 'development' : 'unknown';
}

/** Asked to analyse jars, it marks every other package as called too, without having looked. */
function isAnalysed(ecosystem: string, path: string): boolean {
  return ecosystem === 'maven'
    ? /\.[jwe]ar(?:$|[:/])/i.test(path)
    : (ecosystem === 'golang' && /(?:^|[/\\])go\.mod$/.test(path)) ||
        (ecosystem === 'cargo' && path.endsWith('Cargo.lock'));
}

/** The analysis may name just one of a flaw's ids. */
function reachabilityOf(
  group: Group | undefined,
  isOfFlaw: (id: string) => boolean,
): Reachability | undefined {
  const entries = Object.entries(group?.experimental_analysis ?? group?.experimentalAnalysis ?? {});
  const calls = entries.flatMap(([id, { called, unimportant }]) =>
    unimportant || !isOfFlaw(normaliseId(id)) ? [] : (called ?? []),
  );
  if (calls.length === 0) return undefined;
  const value = calls.includes(true);
  const note = `OSV-Scanner's call analysis found ${value ? 'a' : 'no'} call to the vulnerable code.`;
  return { value, basis: 'tool_confirmed', note };
}

function recordsOf(entry: z.infer<typeof packageSchema>, path: string): ScanRecord[] {
  const { name, version, ecosystem, commit } = entry.package;
  const type = normaliseEcosystem(ecosystem ?? '');
  const groups = new Map(
    (entry.groups ?? []).flatMap((group) =>
      group.ids.map((id) => [normaliseId(id), group] as const),
    ),
  );
  const listed = (entry.vulnerabilities ?? [...groups.keys()].map((id) => ({ id }))).map((one) =>
    scanRecordOfOsv(one, ecosystem ?? '', name ?? ''),
  );
  const cvesOf = new Map(
    listed.map(({ id, aliases }) => [
      id,
      cvesAmong([id, ...(aliases ?? []).flatMap((one) => one ?? [])]).sort(),
    ]),
  );
  const reported = new Set([...cvesOf.values()].flat());
  return listed.map((record) => {
    const group = groups.get(record.id);
    const grouped = [...(group?.ids ?? []), ...(group?.aliases ?? [])];
    const own = cvesOf.get(record.id) ?? [];
    // A group is whatever shares an id, which may be several flaws. Then it only adds lost CVEs.
    const cves = cvesAmong(grouped);
    const isOneFlaw = cves.length <= 1;
    const added = isOneFlaw
      ? grouped
      : cves.filter((cve) => own.length === 0 || !reported.has(cve));
    const found = reachabilityOf(
      group,
      (id) =>
        isOneFlaw || id === record.id || (own.length > 0 && cvesOf.get(id)?.join() === own.join()),
    );
    const isEvidence = found?.value ? isAnalysed(type, path) : !isDistribution(type);
    return {
      ...record,
      aliases: [...(record.aliases ?? []), ...added],
      versions: [version === '' ? commit : (version ?? commit)],
      manifests: [path],
      scope: scopeOf(entry.dependency_groups),
      reachable: isEvidence ? found : undefined,
    };
  });
}

function scanOf(value: unknown): Scan {
  const report = validate(reportSchema, value, 'OSV-Scanner report');
  const entries = (report.results ?? []).flatMap(({ source, packages }) =>
    (packages ?? []).map((entry) => ({ entry, path: source?.path ?? '' })),
  );
  return {
    name: '',
    records: entries.flatMap(({ entry, path }) => recordsOf(entry, path)),
    unscored: unscoredOf('OSV-Scanner', {
      'licence violation': entries.filter(({ entry }) => entry.license_violations?.length).length,
      'other finding': report.experimental_generic_findings?.length ?? 0,
    }),
  };
}

function isOwn(value: unknown): boolean {
  if (!isRecord(value) || !hasKey(value, 'results')) return false;
  const isEmpty = value.results === null || (isList(value.results) && value.results.length === 0);
  return (
    hasKey(value, 'experimental_config') ||
    (isEmpty && Object.keys(value).length === 1) ||
    isListOf(value.results, (result) => hasKey(result, 'packages') && hasKey(result, 'source'))
  );
}

export const osvScanner = scannerFormat({
  id: 'osv-scanner',
  label: 'OSV-Scanner report',
  producer: 'OSV-Scanner',
  isOwn,
  scanReport: scanOf,
});
