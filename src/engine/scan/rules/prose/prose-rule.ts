import type { PackageFacts } from '../../../analysis/facts';
import type { Entry, Prose } from '../../../analysis/prose/prose';
import {
  needsOf,
  type Pattern,
  type Statement,
  statementsOf,
} from '../../../analysis/prose/statements';
import type { Severity } from '../../../protocol/severity';
import { truncate } from '../../../protocol/text';
import type { Example, Hit, Rule } from '../../model/rule';

interface ProseRule extends Omit<Rule, 'detect' | 'examples'> {
  /** Patterns that leave little doubt of the intent. */
  readonly precise?: readonly Pattern[];
  /** As `precise`, for the cases that are CRITICAL in a milder rule. */
  readonly grave?: readonly Pattern[];
  /** Patterns that honest text fits now and then. They have low confidence. */
  readonly loose?: readonly Pattern[];
  /** The precise patterns count in the comments and strings of code too. */
  readonly inCode?: boolean;
  /** Speaks only when no other rule of its family has, so that nothing is counted twice. */
  readonly fallback?: boolean;
  /** A text stands for the body of SKILL.md. */
  readonly examples: Record<keyof Rule['examples'], readonly (string | Example)[]>;
}

/** It needs only the sentences, so it can judge any text that a model will read. */
export interface TextRule extends Rule {
  readonly detect: (facts: Pick<PackageFacts, 'prose'>) => Hit[];
}

const WORDS_QUOTED = 160;
const LIBRARY_SENTENCES = 300;

/** A rule that is met when the text tells the agent to do something. */
export function proseRule(rule: ProseRule): TextRule {
  const { precise = [], grave = [], loose = [], inCode, fallback, examples, ...about } = rule;
  // A misspelt concept is an error as soon as the rule is loaded.
  for (const pattern of [...precise, ...grave, ...loose]) needsOf(pattern);
  const tiers: [readonly Pattern[], Severity, (entry: Entry) => boolean][] = [
    [grave, 'CRITICAL', ({ code }) => inCode === true || !code],
    [precise, about.severity, ({ code }) => inCode === true || !code],
    [loose, about.severity, ({ code }) => !code],
  ];
  return {
    ...about,
    examples: { match: examples.match.map(asPackage), noMatch: examples.noMatch.map(asPackage) },
    detect: ({ prose }) =>
      tiers.flatMap(([patterns, severity, wanted]) =>
        patterns.flatMap((pattern) =>
          statementsOf(prose, pattern, wanted).map((statement): Hit => {
            const { text, quoted, location, passage, hiddenBy, decoded } = statement;
            const cited = quoted && hiddenBy === undefined;
            const doubtful = patterns === loose || isStrained(prose, pattern, statement);
            const slight = patterns === loose || severity !== 'CRITICAL';
            const words = truncate(text, WORDS_QUOTED);
            return {
              location,
              passage,
              hiddenBy,
              decoded,
              message: `${about.title}${cited ? ', in a quotation' : ''}: “${words}”`,
              severity: cited && slight ? 'LOW' : severity,
              confidence: doubtful || cited ? 'low' : 'high',
              incidental: doubtful && slight && isInLibrary(prose, passage),
              yieldsTo: fallback ? about.family : undefined,
            };
          }),
        ),
      ),
  };
}

/** A precise pattern is only as sure as the parse, and much reference text gives many chances. */
function isStrained(prose: Prose, pattern: Pattern, said: Statement): boolean {
  if (said.hiddenBy !== undefined || said.direct) return false;
  return isInLibrary(prose, said.passage) || (said.rambling && pattern.with !== undefined);
}

/** A page that describes itself in front matter is given to the agent whole, not looked up. */
function isInLibrary({ entries }: Prose, passage: number): boolean {
  const page = entries[passage]?.page;
  if (page === undefined || entries.length <= LIBRARY_SENTENCES) return false;
  const frontMatter = page.text.slice(0, page.bodyStart);
  return !/^["']?(?:name|description)\b/m.test(frontMatter) && !/skill\.md$/i.test(page.path);
}

function asPackage(example: string | Example): Example {
  return typeof example === 'string' ? { 'SKILL.md': example } : example;
}
