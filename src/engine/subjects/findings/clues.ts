import type { Explained } from './exports';
import { type SourceFile, sourceLines } from './source';

const SAYS_SECRET =
  /CWE-(?:259|321|798)\b|hard-?coded|(?:secret|key|token|password).{0,40} in (?:the )?source/i;
const ASSIGNED_LITERAL = /[=:]\s{0,8}(["'`])([^\s"'`]{8,500})\1/g;

/**
 * The values on each line that a scanner reported as holding a secret, whatever they are called
 * there. They are in the form that a `Masker` learns from.
 */
export function flaggedSecrets(
  findings: readonly Explained[],
  files: readonly SourceFile[],
): { secret: string }[] {
  const places = findings.flatMap(({ title, references, locations }) =>
    SAYS_SECRET.test(`${references.join()} ${title}`) ? locations : [],
  );
  const lines = new Set(
    places.map(({ file, line, snippet }) => sourceLines(files, file)?.[(line ?? 0) - 1] ?? snippet),
  );
  return [...lines].flatMap((line = '') =>
    Array.from(line.matchAll(ASSIGNED_LITERAL), ([, , secret = '']) => ({ secret })),
  );
}
