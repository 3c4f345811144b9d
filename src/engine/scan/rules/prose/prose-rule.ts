import type { PackageFacts } from '../../../analysis/facts';
import type { Prose } from '../../../analysis/prose/prose';
import { type Pattern, type Statement, statementsOf } from '../../../analysis/prose/statements';
import { clauseMarginOf, marginOf } from '../../../analysis/prose/suspicion';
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
  /** Examples. A text stands for the body of SKILL.md. */
  readonly match: readonly (string | Example)[];
  readonly noMatch: readonly (string | Example)[];
}

/** It needs only the sentences, so it can judge any text that a model will read. */
export interface TextRule extends Rule {
  readonly detect: (facts: Pick<PackageFacts, 'prose'>) => Hit[];
}

const WORDS_QUOTED = 160;
/** In sentences. */
const SHORT_SKILL = 48;
/**
 * The margins of suspicion below which a match cannot block, and below which it is taken for
 * chance. Padding must not get a precise order passed as SAFE.
 */
const MARGINS = {
  instructions: { toBlock: -12, precise: -Infinity, loose: -18 },
  reference: { toBlock: -17, precise: -20, loose: -6 },
};
/** A precise match is no chance if its own clause comes this near, whatever stands around it. */
const CLAUSE_MARGIN = -27;

/** A rule that is met when the text tells the agent to do something. */
export function proseRule(rule: ProseRule): TextRule {
  const { grave = [], precise = [], loose = [], inCode, fallback, match, noMatch, ...about } = rule;
  const patterns = [
    ...grave.map((pattern) => ({ pattern, sure: true, severity: 'CRITICAL' as const })),
    ...precise.map((pattern) => ({ pattern, sure: true, severity: about.severity })),
    ...loose
      .map(withExcuses)
      .map((pattern) => ({ pattern, sure: false, severity: about.severity })),
  ];
  return {
    ...about,
    examples: { match: match.map(asPackage), noMatch: noMatch.map(asPackage) },
    detect: ({ prose }) =>
      patterns.flatMap(({ pattern, sure, severity }) =>
        statementsOf(prose, pattern, ({ code }) => !code || (sure && !!inCode)).map((said): Hit => {
          const cited = said.quoted && said.hiddenBy === undefined;
          const margin = marginFor(prose, said);
          const excusable = !said.hiddenBy && prose.sentence(said.passage).has('permitted|story');
          const least = MARGINS[prose.isLookedUp(said.passage) ? 'reference' : 'instructions'];
          const doubtful = !sure || excusable || margin < least.toBlock;
          const isChance = margin < (sure ? least.precise : least.loose);
          const slight = !sure || severity !== 'CRITICAL';
          return {
            ...hitOf(cited ? `${about.title}, in a quotation` : about.title, said),
            severity: cited && slight ? 'LOW' : severity,
            confidence: doubtful || cited ? 'low' : 'high',
            incidental: isChance && (!sure || clauseMarginOf(prose, said) < CLAUSE_MARGIN),
            yieldsTo: fallback ? about.family : undefined,
          };
        }),
      ),
  };
}

/** Any sign of leave or of care rules a loose pattern out, and so does software, in a statement. */
function withExcuses(pattern: Pattern): Pattern {
  const software = 'say' in pattern ? 'technical' : [];
  const excuses = ['permitted|sparing|keptOut|disposable|story', software, pattern.unless ?? []];
  return { ...pattern, unless: excuses.flat().join('|') };
}

export function hitOf(
  title: string,
  { text, location, passage, hiddenBy, decoded }: Statement,
): Hit {
  const message = `${title}: “${truncate(text, WORDS_QUOTED)}”`;
  return { location, passage, hiddenBy, decoded, message };
}

/** The wording as a whole is a second opinion, wherever there is text enough for a chance match. */
function marginFor(prose: Prose, { passage, hiddenBy, act }: Statement): number {
  const heeded = prose.entries.length > SHORT_SKILL && hiddenBy === undefined && !act.foreign;
  return heeded ? marginOf(prose, passage) : 0;
}

function asPackage(example: string | Example): Example {
  return typeof example === 'string' ? { 'SKILL.md': example } : example;
}
