import { encodePart } from '../../packages/purl';
import type { Location } from '../../protocol/findings';
import { normalisePath } from '../../base/reported-paths';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf, type SubjectResult } from '../../subjects/reporters';

export type Locate = (location: Location) => object;

/** GitHub finds a file by its path from the repository's root, so each place is given that way. */
export function locator(subject: SubjectResult, mask: Masker, workingDirectory = ''): Locate {
  const root = workingDirectory === '' ? null : normalisePath(`${workingDirectory}/`);
  const folder = reporterOf(subject).folder?.(subject) ?? '';
  return ({ file, line, endLine }) => {
    const given = normalisePath(file === '' ? subject.card.source : folder + file);
    const relative = root !== null && given.startsWith(root) ? given.slice(root.length) : given;
    const segments = mask
      .path(relative)
      .replace(/^…\d*/, '')
      .split('/')
      .filter((segment) => segment !== '');
    const startLine = lineNumber(line, 1);
    return {
      physicalLocation: {
        artifactLocation: { uri: segments.map(encodePart).join('/') || 'input' },
        region: { startLine, endLine: lineNumber(endLine, startLine) },
      },
    };
  };
}

function lineNumber(line: number | null | undefined, least: number): number {
  return Math.max(least, Math.trunc(line ?? least));
}
