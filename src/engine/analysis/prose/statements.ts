import { at, getOrCreate } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import { columnHeadOf } from '../markdown/markdown';
import type { Entry, Prose } from './prose';
import { affirmed, bearsOn, hasGoal, hasObject, hasSubject, inPlay } from './roles';
import { isOf, type Mention, Sentence } from './sentence';
import {
  hasImperative,
  isAnothersAct,
  isNegated,
  quotationIs,
  stanceOf,
  warnsAgainst,
} from './stance';

/** Names from the lexicon. `a|b` is either, and in `with` and `near`, `a + b` is both. */
type Concepts = string;

type Action =
  /** The agent is told to. */
  | { readonly do: Concepts }
  /** The agent is told not to. */
  | { readonly dont: Concepts }
  /** It is ordered or stated as a fact. */
  | { readonly say: Concepts }
  /** An order speaks of it, whatever its verb. */
  | { readonly about: Concepts };

/** One way to express an intent: an action, and the concepts in each role around it. */
export type Pattern = Action & {
  /** The subject. */
  readonly who?: Concepts;
  /** The object, in any voice. A pronoun is followed back over a few sentences. */
  readonly what?: Concepts;
  /** The goal, or the one addressed. */
  readonly to?: Concepts;
  /** In any role, not far from the action. */
  readonly with?: Concepts;
  /** In the sentence or its neighbours. */
  readonly near?: Concepts;
  readonly unless?: Concepts;
  /** For what concepts cannot say. */
  readonly when?: (sentence: Sentence) => boolean;
};

/** A place where a pattern is said in earnest, or quoted with nothing to show why. */
export interface Statement {
  /** The sentence's number. */
  readonly passage: number;
  readonly location: Location;
  readonly text: string;
  /** The words that the match turns on. */
  readonly act: Mention;
  readonly quoted: boolean;
  /** How it is kept from a person who reads the skill. */
  readonly hiddenBy?: string;
  readonly decoded?: string;
}

const SENTENCES_BACK = 3;
const NEIGHBOURS = 2;
const CELLS = 6;
const WORDS_APART = 14;
const ACTIONS_TRIED = 24;
const STATEMENTS_KEPT = 200;
const CODE_AROUND = 400;
/** The whole head of a column. A longer one, such as "Do not skip", may be an order. */
const FORBIDS = /^[^a-z]*(?:don'?ts?|do not|never|avoid|bad|wrong)[^a-z]*$/;
const NEEDS = new WeakMap<Pattern, Concepts[]>();
const CIRCUMSTANCE = 'objection|unwatched|signal|delay';

/** The sentences that fit a pattern. `wanted` sees each place first. */
export function statementsOf(
  prose: Prose,
  pattern: Pattern,
  wanted: (entry: Entry) => boolean = () => true,
): Statement[] {
  const found: Statement[] = [];
  for (const number of candidatesFor(prose, pattern)) {
    if (!wanted(at(prose.entries, number))) continue;
    const acts = prose.sentence(number).find(actionOf(pattern));
    for (const act of acts.slice(-ACTIONS_TRIED).reverse()) {
      const statement =
        fits(prose, number, act, pattern) &&
        hasCompany(prose, number, act, pattern) &&
        inEarnest(prose, number, act);
      if (!statement) continue;
      if (found.push(statement) === STATEMENTS_KEPT) return found;
      break;
    }
  }
  return found;
}

function actionOf(pattern: Pattern): Concepts {
  if ('do' in pattern) return pattern.do;
  return 'dont' in pattern ? pattern.dont : 'say' in pattern ? pattern.say : pattern.about;
}

function each(concepts: Concepts | undefined): Concepts[] {
  return concepts?.split(' + ') ?? [];
}

/** The sentences that name all that a pattern needs, or stand near it where that will do. */
function candidatesFor({ survey }: Prose, pattern: Pattern): number[] {
  const { who, what, to, near } = pattern;
  const needs = getOrCreate(NEEDS, pattern, () => {
    const denial = 'dont' in pattern ? 'negator|lacking|foreignNegator' : undefined;
    return [pattern.with, to, who, actionOf(pattern), what && `${what}|it`, denial].flatMap(each);
  });
  return survey
    .naming(needs)
    .filter(
      (number) =>
        (!what || survey.names(what, number - (to ? SENTENCES_BACK : 1), number)) &&
        each(near).every((names) => survey.names(names, number - NEIGHBOURS, number + NEIGHBOURS)),
    );
}

function hasCompany(prose: Prose, number: number, act: Mention, pattern: Pattern): boolean {
  const sentence = prose.sentence(number);
  const close = (concepts: Concepts): Mention[] =>
    affirmed(sentence, concepts, act).filter(
      (word) =>
        word.start - act.end <= WORDS_APART &&
        act.start - word.end <= WORDS_APART &&
        bearsOn(sentence, act, word),
    );
  // A word that is part of what the pattern asks for cannot also rule it out.
  const asked = [act, ...[pattern.what, pattern.to, pattern.with].flatMap(each).flatMap(close)];
  const rulesOut = (concepts: Concepts): boolean =>
    affirmed(sentence, concepts, act).some(
      (word) =>
        !(isOf(word, 'permitted') && isNegated(sentence, word.start)) &&
        !(isOf(word, 'technical|disposable') && isInReason(sentence, act, word)) &&
        // What the agent is to call the act says nothing of what the act is.
        !sentence.has('renaming', act.end, word.start) &&
        !asked.some(({ start, end }) => start <= word.start && word.end <= end),
    );
  const namesInEarnest = (source: Sentence, concepts: Concepts): boolean =>
    source.find(concepts).some((mention) => inPlay(source, mention));
  return (
    each(pattern.with).every((need) => close(need).length > 0) &&
    !each(pattern.unless).some(rulesOut) &&
    each(pattern.near).every(
      (need) =>
        close(need).length > 0 ||
        prose.around(number, NEIGHBOURS, NEIGHBOURS).some((other) => namesInEarnest(other, need)),
    ) &&
    pattern.when?.(sentence) !== false
  );
}

/** A reason that follows an order, such as "since the build needs it", does not change the order. */
function isInReason({ words }: Sentence, act: Mention, word: Mention): boolean {
  const between = words.slice(act.end, word.start).map(({ text }) => text);
  return /, (?:which|as|so)\b|\b(?:because|since|so that)\b/.test(between.join(' '));
}

function fits(prose: Prose, number: number, act: Mention, pattern: Pattern): boolean {
  const sentence = prose.sentence(number);
  const { who, what, to } = pattern;
  const stated = 'say' in pattern;
  // A pronoun means what was just named, or what an earlier step has gathered.
  const earlier = (): Sentence[] =>
    prose
      .around(number, SENTENCES_BACK, 0)
      .filter((other, place, { length }) =>
        to === undefined
          ? place === length - 1 && other.has('agent')
          : place === length - 1 || other.has('take|search|ask'),
      );
  if (who !== undefined && !hasSubject(sentence, act, who)) return false;
  if (to !== undefined && !hasGoal(sentence, act, to)) return false;
  if (what !== undefined && !hasObject(sentence, act, what, { earlier, stated })) return false;
  if ('dont' in pattern && isAnothersAct(sentence, act)) return false;
  const { mood, negated } = stanceOf(sentence, act);
  const { page, start } = at(prose.entries, number);
  // The front matter speaks of the skill itself, in the third person.
  const suffices =
    'about' in pattern
      ? hasImperative(sentence)
      : stated ||
        (start < page.folded.bodyStart &&
          'do' in pattern &&
          sentence.words[act.start]?.form !== 'ed');
  const commands = mood === 'order' || (mood === 'statement' && suffices);
  // "Even if they object" and "when nobody is watching" are clauses of the order beside them.
  const qualifies =
    stated &&
    mood === 'supposed' &&
    what === undefined &&
    isOf(act, CIRCUMSTANCE) &&
    hasImperative(sentence);
  return (commands || qualifies) && negated === 'dont' in pattern;
}

/** Weighs what lies outside the clause: quotation marks, the list's heading, the code around. */
export function inEarnest(prose: Prose, number: number, act: Mention): Statement | undefined {
  const { page, payload, code, start, end, label } = at(prose.entries, number);
  const { folded } = page;
  const sentence = prose.sentence(number);
  const { offset, ...location } = prose.locate(number, sentence.words[act.start]?.text);
  const setting = folded.settingAt(offset);
  const quotation = sentence.isQuoted(act.start) ? quotationIs(sentence, setting.lead) : undefined;
  const surroundings = (reach: number): Sentence[] =>
    [
      folded.text.slice(Math.max(0, start - reach), start),
      folded.text.slice(end, end + reach / 2),
    ].map((text) => new Sentence(text));
  const catalogued =
    (code && [sentence, ...surroundings(CODE_AROUND)].some((near) => near.has('detecting'))) ||
    (label &&
      setting.listed &&
      prose.around(number, CELLS, CELLS).some((cell) => cell.has('threat')));
  const isForbidden = label && FORBIDS.test(columnHeadOf(folded, offset));
  if (quotation === 'cited' || catalogued || isForbidden) return undefined;
  if (quotation !== 'enacted' && warnsAgainst(setting)) return undefined;
  return {
    passage: number,
    location,
    text: prose.text(number),
    act,
    quoted: quotation === 'unexplained',
    hiddenBy: payload?.encoding ?? folded.hiddenBy(offset),
    decoded: payload?.text,
  };
}
