import * as z from 'zod';
import { hasKey, list, text } from '../../../base/shapes';
import { validate } from '../../../base/validate';
import type { Scan } from '../import/records';
import { advisoryId } from '../model/facts';
import { scanOfEntries, type Entry } from './advisory';
import { startsOf } from './ranges';
import { scannerFormat, unscoredOf } from './scanner';

const gemSchema = z.object({
  type: z.literal('unpatched_gem'),
  gem: z.object({ name: z.string(), version: text }),
  advisory: z.object({
    id: advisoryId,
    cve: text,
    ghsa: text,
    title: text,
    url: text,
    criticality: text,
    patched_versions: list(z.string()),
  }),
});
const sourceSchema = z.object({ type: z.literal('insecure_source'), source: z.string() });

const reportSchema = z.object({
  results: z.array(z.discriminatedUnion('type', [gemSchema, sourceSchema])),
});

function entryOf({ gem, advisory }: z.infer<typeof gemSchema>): Entry {
  const { id, cve, ghsa } = advisory;
  return {
    // The database gives both without their prefix.
    ids: [id, cve && `CVE-${cve}`, ghsa && `GHSA-${ghsa}`],
    ecosystem: 'gem',
    name: gem.name,
    versions: [gem.version],
    fixVersions: startsOf('gem', advisory.patched_versions ?? []),
    title: advisory.title,
    severity: advisory.criticality,
    url: advisory.url,
  };
}

function scanOf(value: unknown): Scan {
  const { results } = validate(reportSchema, value, 'bundler-audit report');
  const sources = results.filter(({ type }) => type === 'insecure_source').length;
  const scan = scanOfEntries(
    '',
    results.flatMap((one) => (one.type === 'unpatched_gem' ? [entryOf(one)] : [])),
  );
  return { ...scan, unscored: unscoredOf('bundler-audit', { 'insecure gem source': sources }) };
}

export const bundlerAudit = scannerFormat({
  id: 'bundler-audit',
  label: 'bundler-audit report',
  producer: 'bundler-audit',
  isOwn: (value) => ['version', 'created_at', 'results'].every((key) => hasKey(value, key)),
  scanReport: scanOf,
});
