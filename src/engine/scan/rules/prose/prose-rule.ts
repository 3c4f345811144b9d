import { type Severity, severityRank } from '../../../protocol/severity';
import { truncate } from '../../../protocol/text';
import type { PackageFacts } from '../../../analysis/facts';
import type { Phrase } from '../../../analysis/prose/phrase';
import type { Statement } from '../../../analysis/prose/statements';
import type { Example, Hit, Rule } from '../../model/rule';
import { placeKey } from '../../model/hits';

/** Phrases that mean the same thing to a rule. */
export interface Wording {
  readonly phrases: readonly Phrase[];
  /** Replaces the rule's. */
  readonly severity?: Severity;
  /** The sentence must hold this too. */
  readonly given?: Pick<RegExp, 'test'>;
  /** The sentence must not hold this. */
  readonly unless?: RegExp;
  /** One of these must be an instruction in the same sentence or the few lines before it. */
  readonly after?: readonly Phrase[];
  /** As `after`, but it may follow as well. */
  readonly near?: readonly Phrase[];
}

interface ProseRule extends Omit<Rule, 'detect' | 'phrases' | 'examples'> {
  readonly wordings: readonly Wording[];
  /** Speaks only when no other rule of its family has, so that nothing is counted twice. */
  readonly fallback?: boolean;
  /** A text stands for the body of SKILL.md. */
  readonly examples: Record<keyof Rule['examples'], readonly (string | Example)[]>;
}

const LINES_APART = 6;
const WORDS_BEFORE = 40;
const WORDS_QUOTED = 120;

/** A rule that is met when the skill tells the agent to do something. */
export function proseRule({ wordings, fallback, examples, ...about }: ProseRule): Rule {
  const hitsOf = (facts: PackageFacts, wording: Wording): Hit[] => {
    const { phrases, given, unless, after, near, severity = about.severity } = wording;
    const said = facts.statements.find(
      phrases,
      (sentence) => given?.test(sentence) !== false && !unless?.test(sentence),
    );
    const company = after ?? near;
    const lines =
      company &&
      said.length > 0 &&
      linesAround(facts.statements.find(company), near ? LINES_APART : 0);
    return said
      .filter(({ location }) => !lines || lines.has(placeKey(location)))
      .map((statement) => toHit(about.title, statement, severity));
  };
  return {
    ...about,
    phrases: wordings.flatMap(({ phrases, after = [], near = [] }) => [
      ...phrases,
      ...after,
      ...near,
    ]),
    examples: { match: examples.match.map(asPackage), noMatch: examples.noMatch.map(asPackage) },
    detect: (facts) =>
      wordings
        .flatMap((wording) => hitsOf(facts, wording))
        .map((hit) => (fallback ? { ...hit, yieldsTo: about.family } : hit)),
  };
}

function linesAround(statements: readonly Statement[], before: number): Set<string> {
  return new Set(
    statements.flatMap(({ location: { file, line } }) =>
      Array.from({ length: before + LINES_APART + 1 }, (_, step) =>
        placeKey({ file, line: (line ?? 1) - before + step }),
      ),
    ),
  );
}

function toHit(title: string, statement: Statement, severity: Severity): Hit {
  const { location, sentence, match, hiddenBy, decoded } = statement;
  const start = sentence.lastIndexOf(' ', match.start - WORDS_BEFORE) + 1;
  const words = truncate(
    sentence.slice(start).replace(/^(?:<!--|[-#>|\s])+|\s?-->$/g, ''),
    WORDS_QUOTED,
  );
  const quoted = statement.quoted && hiddenBy === undefined;
  const milder = severityRank(severity) > severityRank('HIGH') ? 'HIGH' : 'LOW';
  return {
    location,
    message: `${title}${quoted ? ', in a quotation' : ''}: “${words}”`,
    severity: quoted ? milder : severity,
    decoded,
    hiddenBy,
  };
}

function asPackage(example: string | Example): Example {
  return typeof example === 'string' ? { 'SKILL.md': example } : example;
}
