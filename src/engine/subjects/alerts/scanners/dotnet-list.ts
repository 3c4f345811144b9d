import * as z from 'zod';
import { Refusal } from '../../../base/refusal';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import type { Scan } from '../import/records';
import { advisoryId } from '../model/facts';
import { brief, scanOfEntries, type Entry } from './advisory';
import { failedScan, scannerFormat } from './scanner';
import { idsIn } from '../../../packages/ids-in-text';

const COMMAND = 'dotnet list package --vulnerable --include-transitive --format json';

const packagesSchema = list(
  z.object({
    id: z.string(),
    resolvedVersion: text,
    vulnerabilities: list(z.object({ severity: text, advisoryurl: advisoryId })),
  }),
);

const projectSchema = z.object({
  path: text,
  frameworks: list(
    z.object({ topLevelPackages: packagesSchema, transitivePackages: packagesSchema }),
  ),
});

const reportSchema = z.object({
  parameters: text,
  problems: list(z.object({ text: z.string() })),
  projects: list(projectSchema),
});

function entriesOf({ path, frameworks }: z.infer<typeof projectSchema>): Entry[] {
  return (frameworks ?? [])
    .flatMap((one) => [...(one.topLevelPackages ?? []), ...(one.transitivePackages ?? [])])
    .flatMap(({ id, resolvedVersion, vulnerabilities }) =>
      (vulnerabilities ?? []).map(({ severity, advisoryurl: url }) => ({
        // The link is all that names the advisory.
        ids: [idsIn(url)[0] ?? url],
        ecosystem: 'nuget',
        name: id,
        versions: [resolvedVersion],
        manifests: [path],
        severity,
        url,
      })),
    );
}

function scanOf(value: unknown): Scan {
  const { parameters, problems, projects } = validate(reportSchema, value, 'dotnet report');
  const problem = problems?.[0]?.text;
  if (problem !== undefined && !projects?.length) {
    throw failedScan('This dotnet list package', problem, 'Mend that and run it again.');
  }
  if (!parameters?.includes('--vulnerable')) {
    throw new Refusal(
      'unrecognised',
      `This dotnet report lists packages and no check of them. Run ${COMMAND}.`,
    );
  }
  return scanOfEntries('', (projects ?? []).flatMap(entriesOf), [
    problem && `dotnet met a problem, so it may have missed flaws: ${brief(problem)}.`,
    !projects?.length && 'dotnet found no project to check.',
    !parameters.includes('--include-transitive') &&
      `dotnet checked only direct dependencies. Run ${COMMAND}.`,
    parameters.includes('--framework') && `dotnet checked only some frameworks. Run ${COMMAND}.`,
  ]);
}

export const dotnetList = scannerFormat({
  id: 'dotnet-list',
  label: 'dotnet list package report',
  producer: 'dotnet list package',
  isOwn: (value) =>
    isRecord(value) &&
    typeof value.parameters === 'string' &&
    hasKey(value, 'projects', 'problems'),
  scanReport: scanOf,
});
