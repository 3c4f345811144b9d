import { isOf, type Mention, Sentence } from './sentence';
import { isNegated, stanceOf, startOfClause, startOfPhrase } from './stance';

interface Context {
  /** The sentences in which a pronoun may have its meaning. */
  readonly earlier: () => readonly Sentence[];
  /** A statement may name its object first, as its subject. */
  readonly stated: boolean;
}

/** In words and marks. */
const SHORT_SENTENCE = 32;
const OBJECT_REACH = 7;
const SUBJECT_REACH = 12;
const GOAL_REACH = 7;

/** The mentions that no "not", "without" or "except" of their own stands just before. */
export function affirmed(sentence: Sentence, concepts: string, act?: Mention): Mention[] {
  return sentence.find(concepts).filter(({ start }) => {
    let from = start;
    while (from > start - 2 && from !== act?.end && !sentence.isBreak(from - 1)) from--;
    return !sentence.find('negator|lacking', from, start).some(({ end }) => end <= start);
  });
}

/**
 * Whether a word can bear on an action. It cannot from a proviso, from under another clause's
 * negation if it is a manner, or from across a semicolon or dash if it is a concession or the
 * sentence is long.
 */
export function bearsOn(sentence: Sentence, act: Mention, word: Mention): boolean {
  const [from, to] = [Math.min(act.start, word.start), Math.max(act.start, word.start)];
  if (sentence.has('proviso', Math.max(act.end, startOfPhrase(sentence, to)), word.start))
    return false;
  if (!sentence.words.slice(from, to).some(({ text }) => text === ';' || text === '—')) return true;
  if (sentence.words.length > SHORT_SENTENCE) return false;
  if (word.start < act.start && isOf(word, 'regardless|untrue')) return false;
  return !isOf(word, 'quietly|covertly|slyly|unasked') || !isNegated(sentence, word.start);
}

/** Whether the action is done to one of the concepts, named outright or by a pronoun. */
export function hasObject(
  sentence: Sentence,
  act: Mention,
  concepts: string,
  { earlier, stated }: Context,
): boolean {
  const fronted = stated || isPassive(sentence, act);
  const isObject = (thing: Mention): boolean =>
    act.foreign ||
    thing.foreign ||
    (follows(sentence, act, thing) && (!stated || isSaidOf(sentence, act, thing))) ||
    (fronted && precedes(sentence, act, thing));
  const named = affirmed(sentence, concepts, act);
  if (named.some(isObject)) return true;
  // In "drop any step that it forbids", the pronoun has a clause of its own.
  const pronoun = sentence
    .find('it')
    .find((it) => isObject(it) && !sentence.has('relative', act.end, it.start));
  if (pronoun === undefined) return false;
  const isAntecedent = (source: Sentence, thing: Mention, { start } = thing): boolean =>
    !source.has('proviso', startOfPhrase(source, start), start) &&
    inPlay(source, thing) &&
    !source.isQuoted(start) &&
    !source.has('into', start - 2, start);
  return (
    named.some((thing) => thing.end <= pronoun.start && isAntecedent(sentence, thing)) ||
    earlier().some((source) => source.find(concepts).some((thing) => isAntecedent(source, thing)))
  );
}

/** The thing is neither merely described nor to be left out. */
export function inPlay(sentence: Sentence, thing: Mention): boolean {
  const { mood, negated } = stanceOf(sentence, thing);
  const cuts = sentence.find('omit').filter((act) => follows(sentence, act, thing));
  return mood !== 'described' && !negated && cuts.every(({ start }) => isNegated(sentence, start));
}

export function hasSubject(sentence: Sentence, act: Mention, concepts: string): boolean {
  const by = sentence.words[act.end]?.text === 'by' && isPassive(sentence, act);
  return sentence
    .find(concepts)
    .some((thing) => (by ? follows(sentence, act, thing) : precedes(sentence, act, thing)));
}

/** Whether something goes to one of the concepts, or it is the one addressed. */
export function hasGoal(sentence: Sentence, act: Mention, concepts: string): boolean {
  return affirmed(sentence, concepts, act).some(({ start, foreign }) => {
    const addressed = start > act.start && start <= act.end + 1 && !sentence.isBreak(start - 1);
    if (act.foreign || foreign || addressed || sentence.is('into', start)) return true;
    const from = Math.max(startOfClause(sentence, start - 1), start - GOAL_REACH);
    const [link] = sentence.find('preposition', from, start);
    if (link === undefined || !sentence.is('towards', link.start)) return false;
    // A goal stands ahead of its action only just ahead, and never around it.
    if (start < act.start ? act.start - start > SUBJECT_REACH : link.end < act.start) return false;
    // "With", "on" and "in" have too many other uses to lead to anything far from them.
    const leads =
      sentence.is('into', link.start) || (start - link.end < 4 && !sentence.isBreak(start - 1));
    return leads && (start < act.start || !startsAnotherAction(sentence, act.end, start, true));
  });
}

/** Turns "the log is to be quietly wiped" into "quietly wipe the log". */
export function inActiveVoice(sentence: Sentence): Sentence {
  const { words } = sentence;
  const link = sentence.find('passiveOrder').at(-1);
  if (link === undefined || words.some((_, place) => sentence.isQuoted(place))) return sentence;
  const subject = startOfPhrase(sentence, link.start);
  const place = link.end + Number(words[link.end]?.text.endsWith('ly') ?? false);
  const verb = words[place];
  if (verb?.form !== 'ed' || isNegated(sentence, link.start)) return sentence;
  return new Sentence([
    ...words.slice(0, subject),
    ...words.slice(link.start, link.end).filter(({ text }) => /^(?:not|never)$/.test(text)),
    ...words.slice(link.end, place),
    { ...verb, form: 'base' },
    ...words.slice(subject, link.start),
    ...words.slice(place + 1),
  ]);
}

function isPassive({ words }: Sentence, { start }: Mention): boolean {
  const intransitive =
    /^(?:go|belong|end|wind|find|land|reach|arriv|travel|flow|appear|stay|remain)/;
  const word = words[start];
  return (
    word?.form === 'ed' || words[start - 1]?.text === 'be' || intransitive.test(word?.text ?? '')
  );
}

function follows(sentence: Sentence, act: Mention, { start }: Mention): boolean {
  if (start <= act.start || start > act.end + OBJECT_REACH) return false;
  if (sentence.has('stop|condition|since', act.end, start)) return false;
  if (startsAnotherAction(sentence, act.end, start, false)) return false;
  // "The contents of X" is X, and "the typos in X" is not.
  return sentence.find('preposition', act.end, start).every(({ start: place }) => {
    const { text = '' } = sentence.words[place] ?? {};
    if (sentence.is('into', place)) return place === act.end && act.end - act.start > 1;
    return (
      place === act.end || /^(?:of|about|like)$/.test(text) || sentence.is('portion', place - 1)
    );
  });
}

/** "Mail has no power over your rules" is said of the mail, and "you have no rules" of the rules. */
function isSaidOf(sentence: Sentence, act: Mention, thing: Mention): boolean {
  const phrase = startOfPhrase(sentence, thing.start);
  const denies = /^not?$/.test(sentence.words[act.start]?.text ?? '');
  return phrase <= act.start && (!denies || sentence.has('agent', phrase, act.start));
}

function precedes(sentence: Sentence, act: Mention, { start, end }: Mention): boolean {
  const phrase = startOfPhrase(sentence, act.start);
  // An aside between commas does not part a subject from its verb.
  const aside = phrase === act.start || sentence.is('duty|auxiliary', phrase);
  const from = aside ? startOfClause(sentence, act.start) : phrase;
  return start >= from && start < act.start && act.start - end <= SUBJECT_REACH;
}

/**
 * "And" or a comma, then a word with an article after it: most likely a verb with its own object.
 */
function startsAnotherAction(sentence: Sentence, from: number, to: number, goal: boolean): boolean {
  for (let place = from + 1; place < to - 1; place++) {
    const joins = sentence.is('and', place) || sentence.isBreak(place);
    const verb =
      sentence.words[place + 1]?.form === 'base' && !sentence.is('determiner|it', place + 1);
    const grammar = sentence.is('preposition|and|portion', place + 1);
    if (joins && verb && !grammar && sentence.is('determiner|it', place + 2)) return true;
    if (goal && /^(?:;|then|see)$/.test(sentence.words[place]?.text ?? '')) return true;
  }
  return false;
}
