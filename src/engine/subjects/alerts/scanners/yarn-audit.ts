// Yarn 1 and Yarn 4 write a message on each line. Yarn 2 and 3 write npm 6's report.
import * as z from 'zod';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import { idsIn } from '../../../packages/ids-in-text';
import type { Scan } from '../import/records';
import { brief, scanOfEntries, type Entry } from './advisory';
import { endsOf, startsOf } from './ranges';
import { failedScan, scannerFormat, unscoredOf } from './scanner';

const numericId = z.union([z.number(), z.string().min(1)]);

const advisorySchema = z.object({
  type: z.literal('auditAdvisory'),
  data: z.object({
    resolution: z.object({ dev: z.boolean().nullish() }).nullish(),
    advisory: z.object({
      id: numericId,
      module_name: z.string(),
      github_advisory_id: text,
      cves: list(z.string()),
      findings: list(z.object({ version: text })),
      cwe: z.unknown().optional(),
      patched_versions: text,
      title: text,
      severity: text,
      url: text,
    }),
  }),
});

const summarySchema = z.object({
  type: z.literal('auditSummary'),
  data: z.object({
    vulnerabilities: z.record(z.string(), z.number()),
    totalDependencies: z.number().nullish(),
  }),
});

const LOG_TYPES = ['info', 'warning', 'error', 'verbose', 'auditAction'] as const;
const logSchema = z.object({ type: z.enum(LOG_TYPES), data: z.unknown() });

const messageSchema = z.discriminatedUnion('type', [advisorySchema, summarySchema, logSchema]);
type Message = z.infer<typeof messageSchema>;

const nodeSchema = z.object({
  value: z.string(),
  children: z.object({
    ID: numericId,
    Issue: text,
    URL: text,
    Severity: text,
    'Vulnerable Versions': text,
    'Tree Versions': list(z.string()),
  }),
});
type Node = z.infer<typeof nodeSchema>;

/** The registry renumbers its advisories, so a number is an id only when nothing else is. */
function idsOf(number: number | string, known: readonly string[]): string[] {
  return known.length > 0 ? [...known] : [String(number)];
}

function entryOfMessage({ data: { advisory, resolution } }: z.infer<typeof advisorySchema>): Entry {
  const named = [advisory.github_advisory_id, advisory.url, ...(advisory.cves ?? [])];
  const isDev = resolution?.dev;
  return {
    ids: idsOf(advisory.id, idsIn(named.join(' '))),
    ecosystem: 'npm',
    name: advisory.module_name,
    versions: advisory.findings?.map(({ version }) => version),
    fixVersions: startsOf('npm', advisory.patched_versions?.split('||') ?? []),
    scope: isDev == null ? 'unknown' : isDev ? 'development' : 'runtime',
    cwes: advisory.cwe,
    title: advisory.title,
    severity: advisory.severity,
    url: advisory.url,
  };
}

function entryOfNode({ value, children }: Node): Entry {
  return {
    ids: idsOf(children.ID, idsIn(children.URL ?? '')),
    ecosystem: 'npm',
    name: value,
    versions: children['Tree Versions'] ?? [],
    affected: [children['Vulnerable Versions']],
    fixVersions: endsOf('npm', children['Vulnerable Versions'] ?? ''),
    title: children.Issue,
    severity: children.Severity,
    url: children.URL,
  };
}

/** Yarn 1 ends with totals, which still count what `--level` or `--summary` hid. */
function doubtOfYarn1(messages: readonly Message[], entries: readonly Entry[]): string | false {
  const last = messages.findLast(({ type }) => type.startsWith('audit'));
  if (last?.type !== 'auditSummary') {
    return 'The report stops before Yarn’s closing summary, so it may be cut off. Audit again.';
  }
  if (last.data.totalDependencies === 0) return 'Yarn found no dependency to audit.';
  const listed = new Set(entries.map(({ severity }) => severity?.toLowerCase()));
  const totals = messages.flatMap((one) =>
    one.type === 'auditSummary' ? Object.entries(one.data.vulnerabilities) : [],
  );
  return (
    totals.some(([severity, count]) => count > 0 && !listed.has(severity)) &&
    'The totals count vulnerabilities that are not listed. Audit again without --level or --summary.'
  );
}

function isNode(value: unknown): boolean {
  return isRecord(value) && hasKey(value.children, 'Vulnerable Versions', 'Tree Versions');
}

function scan(values: readonly unknown[]): Scan[] {
  const what = 'Yarn audit report';
  const nodes = validate(z.array(nodeSchema), values.filter(isNode), what);
  const others = values.filter((value) => !isNode(value));
  const messages = validate(z.array(messageSchema), others, what);
  const isDeprecation = ({ children }: Node): boolean => /\(deprecation\)$/.test(`${children.ID}`);
  const entries = [
    ...nodes.filter((node) => !isDeprecation(node)).map(entryOfNode),
    ...messages.flatMap((one) => (one.type === 'auditAdvisory' ? [entryOfMessage(one)] : [])),
  ];
  const error = messages.find(({ type }) => type === 'error')?.data;
  const cause = typeof error === 'string' ? error : undefined;
  if (cause !== undefined && entries.length === 0) {
    throw failedScan('This Yarn audit', cause, 'Mend that and run it again.');
  }
  const isYarn4 = nodes.length > 0 || others.some((value) => hasKey(value, 'displayName'));
  const doubt = isYarn4
    ? entries.length === 0 &&
      'Yarn lists no flaw, but checks only direct dependencies unless given --all --recursive, and does not say which it did. Confirm with a scanner that reads yarn.lock, such as OSV-Scanner.'
    : doubtOfYarn1(messages, entries);
  const doubts = [cause && `Yarn met an error: ${brief(cause)}.`, doubt];
  const unscored = unscoredOf('Yarn', { 'deprecation notice': nodes.filter(isDeprecation).length });
  return [{ ...scanOfEntries('', entries, doubts), unscored }];
}

function isOwn(value: unknown): boolean {
  if (!isRecord(value)) return false;
  if (isNode(value) || value.type === 'auditAdvisory' || value.type === 'auditSummary') return true;
  const isLine = hasKey(value, 'displayName') || Object.keys(value).length === 2;
  return isLine && typeof value.data === 'string' && LOG_TYPES.some((type) => type === value.type);
}

export const yarnAudit = scannerFormat({
  id: 'yarn-audit',
  label: 'Yarn audit report',
  producer: 'Yarn audit',
  isOwn,
  scanStream: scan,
});
