// What a `Masker` learns secrets from.
import type { Facts } from '../../io/formats/format';
import type { Location } from '../../protocol/findings';
import { sourceLines } from '../../subjects/findings/source';
import type { Subject } from '../../workspace/model';

const SAYS_SECRET =
  /CWE-(?:259|321|798)\b|hard-?coded|(?:secret|key|token|password).{0,40} in (?:the )?source/i;
const ASSIGNED_LITERAL = /[=:]\s{0,8}(["'`])([^\s"'`]{8,500})\1/g;

/**
 * The values on each line that a scanner reported as holding a secret, whatever they are called
 * there. They are in the form that a `Masker` learns from.
 */
export function flaggedSecrets(scan: Facts): { secret: string }[] {
  if (scan.kind === 'alerts') return [];
  const files = scan.kind === 'skill' ? scan.facts.files : scan.facts.sourceFiles;
  const places: Location[] =
    scan.kind === 'skill'
      ? scan.facts.findings.flatMap(({ message, references, locations }) =>
          SAYS_SECRET.test(`${references.join()} ${message}`) ? locations : [],
        )
      : scan.facts.findings.flatMap(({ title, cwe_id, location }) =>
          location && SAYS_SECRET.test(`${cwe_id ?? ''} ${title}`) ? [location] : [],
        );
  const lines = new Set(
    places.map(({ file, line, snippet }) => sourceLines(files, file)?.[(line ?? 0) - 1] ?? snippet),
  );
  return [...lines].flatMap((line = '') =>
    Array.from(line.matchAll(ASSIGNED_LITERAL), ([, , secret = '']) => ({ secret })),
  );
}

/** The parts of these subjects in which a secret may show itself, their earlier scans included. */
export function cluesIn(subjects: readonly Subject[]): unknown[] {
  return subjects
    .flatMap(scansOf)
    .map((scan) => [
      scan.decisions,
      scan.kind === 'alerts' ? scan.adopted : scan.facts,
      flaggedSecrets(scan),
    ]);
}

function scansOf<Kind extends Subject>(subject: Kind): Kind[] {
  return subject.previous ? [subject, { ...subject, facts: subject.previous.facts }] : [subject];
}
