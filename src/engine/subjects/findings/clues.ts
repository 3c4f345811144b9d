import { isRecord } from '../../base/validate';
import { settingsSecrets } from '../masking/settings';
import type { Explained } from './exports';
import { type SourceFile, sourceLines } from './source';

const SAYS_SECRET =
  /CWE-(?:259|321|798)\b|hard-?coded|(?:secret|key|token|password).{0,40} in (?:the )?source/i;
const ASSIGNED_LITERAL = /[=:]\s{0,8}(["'`])([^\s"'`]{8,500})\1/g;

/**
 * The values on each line that a scanner reported as holding a secret, whatever they are called
 * there, and those that settings hand to a server. They are in the form that a `Masker` learns from.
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
  return [
    ...[...lines].flatMap((line = '') =>
      Array.from(line.matchAll(ASSIGNED_LITERAL), ([, , secret = '']) => secret),
    ),
    ...files.flatMap(({ path, text = '' }) => settingsSecrets(path, text)),
  ].map((secret) => ({ secret }));
}

/**
 * The facts without the text of files that no finding cites. A result quotes next to none of it, and
 * its sample passwords, once learnt, would be masked in every other subject too.
 */
export function withoutUncitedText(
  facts: unknown,
  findings: readonly Explained[],
  files: readonly SourceFile[],
): unknown {
  const cited = new Set(findings.flatMap(({ locations }) => locations.map(({ file }) => file)));
  const prune = (value: unknown): unknown => {
    if (value === files)
      return files.map((file) => (cited.has(file.path) ? file : { path: file.path }));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, prune(item)]));
  };
  // A report's own excerpts of source are few, and have no status.
  return files.some((file) => 'status' in file) ? prune(facts) : facts;
}
