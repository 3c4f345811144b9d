import * as z from 'zod';
import type { Scan, ScanRecord } from '../import/records';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { counted, truncate } from '../../../protocol/text';
import { scannerFormat, titleFrom } from './scanner';
import { advisoryId } from '../model/facts';

const vulnerabilitySchema = z.object({
  id: advisoryId,
  aliases: list(z.string()),
  fix_versions: list(z.string()),
  description: text,
});

const reportSchema = z.object({
  dependencies: z.array(
    z
      .object({
        name: z.string(),
        version: text,
        skip_reason: text,
        vulns: list(vulnerabilitySchema),
      })
      .refine(({ vulns, skip_reason: reason }) => vulns ?? reason, {
        error: 'it has neither vulns nor a skip_reason',
      }),
  ),
});

function scanOf(value: unknown): Scan {
  const report = isList(value) ? { dependencies: value } : value;
  const { dependencies } = validate(reportSchema, report, 'pip-audit report');
  const records = dependencies.flatMap(({ name, version, vulns }) =>
    (vulns ?? []).map((vulnerability): ScanRecord => ({
      id: vulnerability.id,
      aliases: vulnerability.aliases,
      ecosystem: 'pypi',
      name,
      versions: [version],
      fixVersions: vulnerability.fix_versions,
      title: titleFrom(vulnerability.description),
    })),
  );
  const skipped = dependencies.filter(({ vulns }) => !vulns).map(({ name }) => name);
  if (skipped.length === dependencies.length) {
    const inconclusive =
      'pip-audit checked no dependency. Give it a requirements file or a project.';
    return { name: '', records, inconclusive };
  }
  const count = counted(skipped.length, 'dependency', 'dependencies');
  const unscored = `pip-audit did not check ${count}: ${truncate(skipped.join(', '), 200)}.`;
  return { name: '', records, unscored: skipped.length > 0 ? unscored : undefined };
}

function isDependencies(value: unknown): boolean {
  return isListOf(value, (item) => hasKey(item, 'name') && hasKey(item, 'vulns', 'skip_reason'));
}

export const pipAudit = scannerFormat({
  id: 'pip-audit',
  label: 'pip-audit report',
  producer: 'pip-audit',
  isOwn: (value) =>
    isRecord(value)
      ? isDependencies(value.dependencies) || (hasKey(value, 'dependencies') && isList(value.fixes))
      : isDependencies(value),
  scanReport: scanOf,
});
