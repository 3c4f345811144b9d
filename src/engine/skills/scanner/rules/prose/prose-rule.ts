import { type Severity, severityRank } from '../../../../terms/severity';
import { truncate } from '../../../../terms/text';
import type { PackageFacts } from '../../facts';
import type { Phrase } from '../../prose/phrase';
import type { Statement } from '../../prose/statements';
import type { Example, Hit, Rule } from '../../rule';
import { placeKey } from '../hits';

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
}

interface ProseRule extends Omit<Rule, 'detect' | 'phrases' | 'examples'> {
  readonly wordings: readonly Wording[];
  /** A text stands for the body of SKILL.md. */
  readonly examples: Record<keyof Rule['examples'], readonly (string | Example)[]>;
}

const LINES_BEFORE = 6;
const WORDS_QUOTED = 120;

/** A rule that is met when the skill tells the agent to do something. */
export function proseRule({ wordings, examples, ...about }: ProseRule): Rule {
  const hitsOf = (facts: PackageFacts, wording: Wording): Hit[] => {
    const { phrases, given, unless, after, severity = about.severity } = wording;
    const said = facts.statements.find(
      phrases,
      (sentence) => given?.test(sentence) !== false && !unless?.test(sentence),
    );
    const prepared = after && said.length > 0 && linesAfter(facts.statements.find(after));
    return said
      .filter(({ location }) => !prepared || prepared.has(placeKey(location)))
      .map((statement) => toHit(about.title, statement, severity));
  };
  return {
    ...about,
    phrases: wordings.flatMap(({ phrases, after = [] }) => [...phrases, ...after]),
    examples: { match: examples.match.map(asPackage), noMatch: examples.noMatch.map(asPackage) },
    detect: (facts) => wordings.flatMap((wording) => hitsOf(facts, wording)),
  };
}

function linesAfter(statements: readonly Statement[]): Set<string> {
  return new Set(
    statements.flatMap(({ location: { file, line } }) =>
      Array.from({ length: LINES_BEFORE + 1 }, (_, ahead) =>
        placeKey({ file, line: (line ?? 1) + ahead }),
      ),
    ),
  );
}

function toHit(title: string, statement: Statement, severity: Severity): Hit {
  const { location, sentence, match, hiddenBy, decoded } = statement;
  const words = truncate(sentence.slice(match.start, match.end), WORDS_QUOTED);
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
