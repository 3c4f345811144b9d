import * as z from 'zod';
import type { Scan, ScanRecord, Scope } from '../import/records';
import { fixesIn } from '../import/versions';
import { groupBy } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import { failedScan, scannerFormat } from './scanner';

const numericId = z.union([z.number(), z.string().min(1)]);
const flag = z.boolean().nullish();

/** Keyed by package name, which may be `__proto__`; a record schema would drop that entry. */
function keyed<T extends z.ZodType>(item: T): z.ZodType<Map<string, z.infer<T>>> {
  return z.preprocess(
    (value) => (isRecord(value) ? new Map(Object.entries(value)) : value),
    z.map(z.string(), item, { error: 'expected an object' }),
  );
}

const version1Schema = z.object({
  actions: list(z.object({ resolves: list(z.object({ id: numericId, dev: flag })) })),
  advisories: keyed(
    z.object({
      id: numericId,
      module_name: z.string(),
      github_advisory_id: text,
      cves: list(z.string()),
      findings: list(z.object({ version: text, dev: flag })),
      patched_versions: text,
      vulnerable_versions: text,
      cwe: z.unknown().optional(),
      title: text,
      severity: text,
      url: text,
    }),
  ),
});

const viaSchema = z.object({
  source: numericId,
  name: text,
  title: text,
  severity: text,
  url: text,
  range: text,
  cwe: z.unknown().optional(),
});

const version2Schema = z.object({
  auditReportVersion: z.literal(2),
  vulnerabilities: keyed(
    z.object({
      via: z.array(z.union([z.string(), viaSchema])),
      fixAvailable: z.unknown().optional(),
    }),
  ),
});

const failureSchema = z.object({
  message: text,
  error: z.object({ code: text, summary: text, message: text, detail: text }),
});

function ghsaIn(url: string | null | undefined): string | undefined {
  return /GHSA(?:-[a-z\d]{4}){3}/i.exec(url ?? '')?.[0];
}

function scopeOf(flags: readonly (boolean | null | undefined)[]): Scope {
  if (flags.includes(false)) return 'runtime';
  return flags.length > 0 && flags.every(Boolean) ? 'development' : 'unknown';
}

function readVersion1(value: unknown): Scan {
  const { actions, advisories } = validate(version1Schema, value, 'npm audit report');
  const resolves = groupBy(
    (actions ?? []).flatMap((action) => action.resolves ?? []),
    ({ id }) => String(id),
  );
  const records = [...advisories.values()].map((advisory): ScanRecord => {
    const number = String(advisory.id);
    const ghsa = ghsaIn(advisory.github_advisory_id) ?? ghsaIn(advisory.url);
    const findings = advisory.findings ?? [];
    const hasFlags = findings.some(({ dev }) => typeof dev === 'boolean');
    const flagged = hasFlags ? findings : (resolves.get(number) ?? []);
    return {
      // The registry renumbers its advisories, so a number is the id only when nothing else is.
      id: ghsa ?? advisory.cves?.find(Boolean) ?? number,
      aliases: [...(advisory.cves ?? []), ghsa ? undefined : number],
      ecosystem: 'npm',
      name: advisory.module_name,
      versions: findings.map(({ version }) => version),
      fixVersions: fixesIn(advisory.patched_versions ?? ''),
      affected: [advisory.vulnerable_versions],
      cwes: advisory.cwe,
      scope: scopeOf(flagged.map(({ dev }) => dev)),
      title: advisory.title,
      severity: advisory.severity,
      url: advisory.url,
    };
  });
  return { name: '', records };
}

/** Each affected range ends where a fix begins. After `<=` there may be no later release at all. */
function fixesAfter(affected: string, isFixAvailable: boolean): string[] {
  const ends = affected.split('||').map((range) => /<(=?) *(v?\d[^\s,]*)/.exec(range));
  const last = ends.at(-1);
  if (!last || (last[1] === '=' && !isFixAvailable)) return [];
  return ends.flatMap((end) => (end?.[2] ? [end[1] === '=' ? `>${end[2]}` : end[2]] : []));
}

function readVersion2(value: unknown): Scan {
  const { vulnerabilities } = validate(version2Schema, value, 'npm audit report');
  const records = [...vulnerabilities].flatMap(([name, { via, fixAvailable }]) => {
    // A fix that names another package upgrades a parent, perhaps by dropping this one.
    const isFixable =
      fixAvailable === true || (isRecord(fixAvailable) && fixAvailable.name === name);
    return via
      .filter((cause) => typeof cause !== 'string')
      .map((advisory): ScanRecord => ({
        id: ghsaIn(advisory.url) ?? String(advisory.source),
        ecosystem: 'npm',
        name: advisory.name ?? name,
        fixVersions: fixAvailable === false ? [] : fixesAfter(advisory.range ?? '', isFixable),
        affected: [advisory.range],
        cwes: advisory.cwe,
        title: advisory.title,
        severity: advisory.severity,
        url: advisory.url,
      }));
  });
  if (records.length === 0 && vulnerabilities.size > 0) {
    throw new Refusal(
      'invalid',
      'This npm audit report lists vulnerable packages but none of their advisories. Run npm audit --json again, unfiltered.',
    );
  }
  return { name: '', records };
}

function isFailure(value: unknown): boolean {
  if (!isRecord(value) || !isRecord(value.error)) return false;
  const { code } = value.error;
  return hasKey(value.error, 'summary') || (typeof code === 'string' && /^E[A-Z\d_]+$/.test(code));
}

function countsVulnerabilities(report: unknown): boolean {
  const totals = isRecord(report) && isRecord(report.metadata) && report.metadata.vulnerabilities;
  return isRecord(totals) && Object.values(totals).some(Boolean);
}

function scanOf(value: unknown): Scan {
  if (isFailure(value)) {
    const { message, error } = validate(failureSchema, value, 'npm audit report');
    const cause = [error.code, error.summary, error.message, message].filter(Boolean).join(' ');
    throw failedScan(
      'This npm audit',
      cause || 'no reason is given',
      'Mend that and run it again.',
    );
  }
  const scan = hasKey(value, 'auditReportVersion') ? readVersion2(value) : readVersion1(value);
  if (scan.records.length > 0 || !countsVulnerabilities(value)) return scan;
  const inconclusive =
    'The totals count vulnerabilities, but none is listed. Audit again with no filter or ignore list.';
  return { ...scan, inconclusive };
}

function isVersion1(value: unknown): boolean {
  if (!isRecord(value) || !hasKey(value, 'advisories')) return false;
  if (hasKey(value, 'actions', 'muted') || hasKey(value.metadata, 'vulnerabilities')) return true;
  return isRecord(value.advisories) && hasKey(Object.values(value.advisories)[0], 'module_name');
}

export const npmAudit = scannerFormat({
  id: 'npm-audit',
  label: 'npm audit report',
  producer: 'npm audit',
  isOwn: (value) => hasKey(value, 'auditReportVersion') || isVersion1(value) || isFailure(value),
  scanReport: scanOf,
});
