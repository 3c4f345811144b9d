import * as z from 'zod';
import type { Scan, ScanRecord } from '../import/records';
import { advisoryId, type Reachability } from '../model/facts';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import { osvRecordSchema } from '../../../threat/osv-record';
import { scannerFormat } from './scanner';
import { scanRecordOfOsv } from './osv-record';

const frameSchema = z.object({ module: z.string(), version: text, package: text, function: text });

const findingSchema = z.object({
  osv: advisoryId,
  fixed_version: text,
  trace: z.tuple([frameSchema], z.unknown()),
});
type Finding = z.infer<typeof findingSchema>;

const messageSchema = z
  .object({
    config: z.object({ scan_level: text, scan_mode: text }).optional(),
    progress: z.object({ message: text }).optional(),
    SBOM: z.object({ modules: list(z.object({ path: text, version: text })) }).optional(),
    osv: osvRecordSchema.optional(),
    finding: findingSchema.optional(),
  })
  .refine((message) => Object.keys(message).length > 0, {
    error: 'expected one of config, progress, SBOM, osv or finding',
  });
type Message = z.infer<typeof messageSchema>;

const oldReportSchema = z.object({
  Calls: z.object({ Functions: z.record(z.string(), z.unknown()).nullish() }).nullish(),
  Requires: z
    .object({ Modules: z.record(z.string(), z.object({ Path: text, Version: text })).nullish() })
    .nullish(),
  Vulns: z
    .array(
      z
        .object({
          OSV: osvRecordSchema,
          ModPath: text,
          CallSink: z.number().nullish(),
          Modules: list(
            z.object({
              Path: z.string(),
              FoundVersion: text,
              FixedVersion: text,
              Packages: list(z.object({ CallStacks: list(z.unknown()) })),
            }),
          ),
        })
        .refine(({ ModPath, Modules }) => ModPath ?? Modules?.length, {
          error: 'no module is named',
        }),
    )
    .nullable(),
});

const STOPPED =
  'govulncheck stopped before it checked anything. See what it printed to standard error.';

function confirmed(value: boolean, finding: string): Reachability {
  return { value, basis: 'tool_confirmed', note: `govulncheck ${finding}.` };
}

function depthOf({ trace: [frame] }: Finding): number {
  return frame.function ? 2 : frame.package ? 1 : 0;
}

function reachabilityOf(deepest: Finding, config: Message['config']): Reachability | undefined {
  const [frame] = deepest.trace;
  if (frame.function) {
    const symbol = `${frame.package ?? frame.module}.${frame.function}`;
    return config?.scan_mode?.toLowerCase() === 'binary'
      ? confirmed(true, `found ${symbol} linked into the binary, where it gives no call path`)
      : confirmed(true, `found a call to ${symbol}`);
  }
  // A scan of modules or packages never looked for calls.
  if (config?.scan_level?.toLowerCase() !== 'symbol') return undefined;
  return frame.package
    ? confirmed(false, 'found the package imported, but no call to the vulnerable code')
    : confirmed(false, 'found the module required, but its vulnerable packages not imported');
}

/** In query mode there are no findings: each advisory applies to the module last looked up. */
function scanOfQueries(messages: readonly Message[]): Scan {
  const records: ScanRecord[] = [];
  let asked: RegExpExecArray | null = null;
  for (const { progress, osv } of messages) {
    if (progress) asked = / in (\S+) at (\S+?)(?:\.\.\.)?$/.exec(progress.message ?? '');
    if (!osv) continue;
    const module = asked?.[1] ?? osv.affected?.[0]?.package?.name ?? '';
    records.push({ ...scanRecordOfOsv(osv, 'Go', module), versions: [asked?.[2]] });
  }
  const inconclusive = messages.length === 1 ? STOPPED : undefined;
  return { name: '', records, inconclusive };
}

/** One run of the stream. Only findings count: `osv` messages include advisories that do not apply. */
function scanOfRun(messages: readonly Message[]): Scan {
  const config = messages[0]?.config;
  if (config?.scan_mode?.toLowerCase() === 'query') return scanOfQueries(messages);
  const advisories = new Map(
    messages.flatMap(({ osv }) => (osv ? [[osv.id.toUpperCase(), osv]] : [])),
  );
  const findings = messages.flatMap(({ finding }) => finding ?? []);
  const keyOf = ({ osv, trace }: Finding): string => `${osv.toUpperCase()} ${trace[0].module}`;
  const deepest = new Map<string, Finding>();
  for (const finding of findings) {
    const known = deepest.get(keyOf(finding));
    if (!known || depthOf(finding) > depthOf(known)) deepest.set(keyOf(finding), finding);
  }
  const records = findings.map((finding): ScanRecord => {
    const [{ module, version }] = finding.trace;
    const advisory = advisories.get(finding.osv.toUpperCase()) ?? { id: finding.osv };
    return {
      ...scanRecordOfOsv(advisory, 'Go', module),
      versions: [version],
      fixVersions: [finding.fixed_version],
      reachable: reachabilityOf(deepest.get(keyOf(finding)) ?? finding, config),
    };
  });
  const last = messages.at(-1);
  const isUnfinished = last?.config ?? /^Fetching/i.test(last?.progress?.message ?? '');
  const main = messages.find(({ SBOM }) => SBOM)?.SBOM?.modules?.[0];
  return {
    name: (main?.version ? undefined : main?.path) ?? '',
    records,
    inconclusive: records.length === 0 && isUnfinished ? STOPPED : undefined,
  };
}

/** The single object that releases before 1.0 wrote. */
function scanOfOldReport(value: unknown): Scan {
  const { Calls, Requires, Vulns } = validate(oldReportSchema, value, 'govulncheck report');
  const versions = new Map(Object.values(Requires?.Modules ?? {}).map((m) => [m.Path, m.Version]));
  const rows = (Vulns ?? []).flatMap(({ OSV, ModPath, CallSink, Modules }) =>
    ModPath
      ? [
          {
            record: { ...scanRecordOfOsv(OSV, 'Go', ModPath), versions: [versions.get(ModPath)] },
            isCalled: Boolean(CallSink),
          },
        ]
      : (Modules ?? []).map(({ Path, FoundVersion, FixedVersion, Packages }) => ({
          record: {
            ...scanRecordOfOsv(OSV, 'Go', Path),
            versions: [FoundVersion?.replace(/^.*@/, '')],
            fixVersions: [FixedVersion?.replace(/^.*@/, '')],
          },
          isCalled: Boolean(Packages?.some(({ CallStacks }) => CallStacks?.length)),
        })),
  );
  const hasCallGraph =
    Object.keys(Calls?.Functions ?? {}).length > 0 || rows.some(({ isCalled }) => isCalled);
  const records = rows.map(({ record, isCalled }) => ({
    ...record,
    reachable: hasCallGraph
      ? confirmed(isCalled, `found ${isCalled ? 'a' : 'no'} call to the vulnerable code`)
      : undefined,
  }));
  return { name: '', records, expanded: records.length - (Vulns?.length ?? 0) };
}

function isOldReport(value: unknown): boolean {
  if (!isRecord(value) || !hasKey(value, 'Vulns')) return false;
  return (
    !value.Vulns || hasKey(value, 'Requires') || isListOf(value.Vulns, (v) => hasKey(v, 'OSV'))
  );
}

function isMessage(value: unknown): boolean {
  if (!isRecord(value) || Object.keys(value).length !== 1) return false;
  return (
    hasKey(value.config, 'protocol_version', 'scanner_name', 'scan_level', 'go_version') ||
    hasKey(value.progress, 'message') ||
    hasKey(value.SBOM, 'modules', 'go_version') ||
    hasKey(value.osv, 'id') ||
    hasKey(value.finding, 'osv', 'trace')
  );
}

function scan(values: readonly unknown[]): Scan[] {
  if (values.every(isOldReport)) return values.map(scanOfOldReport);
  const runs: Message[][] = [];
  for (const message of validate(z.array(messageSchema), values.flat(), 'govulncheck report')) {
    const run = runs.at(-1);
    if (run && !message.config) run.push(message);
    else runs.push([message]);
  }
  return runs.map(scanOfRun);
}

export const govulncheck = scannerFormat({
  id: 'govulncheck',
  label: 'govulncheck report',
  producer: 'govulncheck',
  isOwn: (value) => isMessage(value) || isListOf(value, isMessage) || isOldReport(value),
  scanStream: scan,
});
