import { encodePart } from '../../packages/purl';
import type { Location } from '../../protocol/findings';
import { normalisePath } from '../../base/reported-paths';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf, type SubjectResult } from '../../subjects/table';
import type { ExportJob } from './export';
import { getOrCreate } from '../../base/collections';
import { isDistribution } from '../../packages/ecosystems';
import { ecosystemOfManifest } from '../../packages/manifest-names';

export type Locate = (location: Location, ecosystem?: string) => object;

/** GitHub finds a file by its path from the repository's root, so each place is given that way. */
export function locator(subject: SubjectResult, mask: Masker, job: ExportJob): Locate {
  const { workingDirectory = '' } = job;
  const { source } = subject.card;
  const standIns = new Map<string, string>();
  const reportFile = (ecosystem: string): string =>
    /^-(?:$|[#/])/.test(source)
      ? getOrCreate(standIns, ecosystem, () => standIn(job.workingFiles?.() ?? [], ecosystem))
      : source;
  const root = workingDirectory === '' ? null : normalisePath(`${workingDirectory}/`);
  const folder = reporterOf(subject).folder?.(subject) ?? '';
  return ({ file, line, endLine, column, endColumn, snippet }, ecosystem = '') => {
    const given = normalisePath(file === '' ? reportFile(ecosystem) : folder + file);
    const relative = root !== null && given.startsWith(root) ? given.slice(root.length) : given;
    const segments = mask
      .path(relative)
      .replace(/^…\d*/, '')
      .split('/')
      .filter((segment) => segment !== '');
    const startLine = lineNumber(line, 1);
    const startColumn = lineNumber(column, 1);
    const lastLine = lineNumber(endLine, startLine);
    const end = endColumn ?? 1 + (snippet?.split('\n').at(-1)?.length ?? 0);
    return {
      physicalLocation: {
        artifactLocation: { uri: segments.map(encodePart).join('/') || 'input' },
        // GitHub asks for columns. A finding that is known only by its lines starts at the margin.
        region: {
          startLine,
          startColumn,
          endLine: lastLine,
          endColumn: lineNumber(end, lastLine === startLine ? startColumn : 1),
        },
      },
    };
  };
}

/** For a report on standard input: the file of the repository that is nearest to its subject. */
function standIn(files: readonly string[], ecosystem: string): string {
  const tests = [
    (name: string) => ecosystem !== '' && ecosystemOfManifest(name) === ecosystem,
    (name: string) => isDistribution(ecosystem) && /^(?:Docker|Container)file/.test(name),
    (name: string) => /^README/i.test(name),
    (name: string) => !name.startsWith('.') && !name.endsWith('.sarif'),
  ];
  return tests.map((test) => files.find(test)).find(Boolean) ?? '';
}

function lineNumber(line: number | null | undefined, least: number): number {
  return Math.max(least, Math.trunc(line ?? least));
}
