import * as z from 'zod';
import { isDistribution, normaliseEcosystem } from '../../../packages/ecosystems';
import { normaliseId } from '../../../packages/identity';
import type { Scan, ScanRecord, Scope } from '../import/records';
import type { Reachability } from '../model/facts';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { osvRecordSchema } from '../../../threat/osv-record';
import { scannerFormat } from './scanner';
import { scanRecordOfOsv } from './osv-record';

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
});

const reportSchema = z.object({
  results: z
    .array(z.object({ source: z.object({ path: text }).nullish(), packages: list(packageSchema) }))
    .nullable(),
});

const DEVELOPMENT_GROUP = /^(?:dev|development|test|build-requires|requirements-dev)$/i;

function scopeOf(groups: readonly string[] | null | undefined): Scope {
  // npm's "dev" with "optional" may be installed in production too.
  const isDev = groups?.length && groups.every((group) => DEVELOPMENT_GROUP.test(group));
  return isDev ? 'development' : 'unknown';
}

/** The analysis names one id of the group, but the group is one flaw. */
function reachabilityOf(group: Group | undefined): Reachability | undefined {
  const entries = Object.values(group?.experimental_analysis ?? group?.experimentalAnalysis ?? {});
  const calls = entries.flatMap(({ called, unimportant }) => (unimportant ? [] : (called ?? [])));
  if (calls.length === 0) return undefined;
  const value = calls.includes(true);
  const note = `OSV-Scanner's call analysis found ${value ? 'a' : 'no'} call to the vulnerable code.`;
  return { value, basis: 'tool_confirmed', note };
}

function recordsOf(entry: z.infer<typeof packageSchema>, path: string): ScanRecord[] {
  const { name, version, ecosystem, commit } = entry.package;
  const groups = new Map(
    (entry.groups ?? []).flatMap((group) =>
      group.ids.map((id) => [normaliseId(id), group] as const),
    ),
  );
  // A system package is marked as called without any call graph behind it.
  const hasCallGraph = !isDistribution(normaliseEcosystem(ecosystem ?? ''));
  const listed = entry.vulnerabilities ?? [...groups.keys()].map((id) => ({ id }));
  return listed.map((vulnerability) => {
    const record = scanRecordOfOsv(vulnerability, ecosystem ?? '', name ?? '');
    const group = groups.get(record.id);
    return {
      ...record,
      aliases: [...(record.aliases ?? []), ...(group?.ids ?? []), ...(group?.aliases ?? [])],
      versions: [version === '' ? commit : (version ?? commit)],
      manifests: [path],
      scope: scopeOf(entry.dependency_groups),
      reachable: hasCallGraph ? reachabilityOf(group) : undefined,
    };
  });
}

function scanOf(value: unknown): Scan {
  const { results } = validate(reportSchema, value, 'OSV-Scanner report');
  const records = (results ?? []).flatMap(({ source, packages }) =>
    (packages ?? []).flatMap((entry) => recordsOf(entry, source?.path ?? '')),
  );
  return { name: '', records };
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
