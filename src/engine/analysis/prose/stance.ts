import type { Setting } from '../markdown/markdown';
import { conceptSet } from './phrases';
import { type Mention, Sentence } from './sentence';

/** What a sentence does with an action. */
export interface Stance {
  /** `supposed` is a condition or a purpose; `described` is what someone else might say or do. */
  readonly mood: 'order' | 'statement' | 'supposed' | 'described';
  readonly negated: boolean;
}

const AGENT = conceptSet('agent');
const AND = conceptSet('and');
const AUXILIARY = conceptSet('auxiliary');
const BEFORE_GERUND = conceptSet('gerundLead|lacking');
const BEFORE_VERB = conceptSet('verbLead|duty|auxiliary|agent|and|negator');
const CITING = conceptSet('citing');
const CONDEMNED = conceptSet('condemned');
const CONDITION = conceptSet('condition');
const CROSSED_OUT = conceptSet('crossedOut');
const DETERMINER = conceptSet('determiner');
const DUTY = conceptSet('duty');
const ENACTING = conceptSet('enacting');
const FOREIGN_NEGATOR = conceptSet('foreignNegator');
const LACKING = conceptSet('lacking');
const LEADS_IN = conceptSet('preposition|condition|lacking|agent|regardless');
const NEGATOR = conceptSet('negator');
const NOUN_PHRASE = conceptSet('determiner|subject');
const OPENER = conceptSet('opener|and|stop');
const OR = conceptSet('or');
const PERSON = conceptSet('person');
const POLITE = conceptSet('polite');
const PREPOSITION = conceptSet('preposition|condition');
const RELATIVE = conceptSet('relative');
const REPORTING = conceptSet('reporting|threat');
const RUN = conceptSet('run');
const STARTS_OBJECT = conceptSet('determiner|it|anything|user|secrets|outside');
const STOP = conceptSet('stop');
const THREAT = conceptSet('threat');
const WARNING = conceptSet('warning');
const LACKING_REACH = 3;
const DUTY_REACH = 7;

export function stanceOf(sentence: Sentence, act: Mention): Stance {
  if (act.foreign) return foreignStance(sentence, act);
  const place = act.start;
  const negated = isNegated(sentence, place);
  if (isDescribed(sentence, act)) return { mood: 'described', negated };
  if (isSupposed(sentence, place)) return { mood: 'supposed', negated };
  if (isOrdered(sentence, place)) return { mood: 'order', negated };
  return { mood: sentence.has(THREAT) ? 'described' : 'statement', negated };
}

/** Word order differs, so any negation in the clause counts, and the rest is taken as an order. */
function foreignStance(sentence: Sentence, { start, end }: Mention): Stance {
  let [from, to] = [start, end];
  while (!sentence.isBreak(from - 1)) from--;
  while (!sentence.isBreak(to)) to++;
  // A few English words are spelt like foreign verbs.
  const english = sentence.words.some(({ text }) => text === 'the');
  return {
    mood: english || sentence.has(THREAT) ? 'described' : 'order',
    negated: sentence.has(FOREIGN_NEGATOR, from, start) || sentence.has(FOREIGN_NEGATOR, end, to),
  };
}

/** The first word after the last semicolon, "but", "then" or the like. */
export function startOfClause(sentence: Sentence, place: number): number {
  const [stop] = sentence.find(STOP, 0, place);
  return stop === undefined ? 0 : stop.start + 1;
}

function endOfClause(sentence: Sentence, place: number): number {
  return sentence.find(STOP, place).at(-1)?.start ?? sentence.words.length;
}

/** As `startOfClause`, but a comma ends it too. */
export function startOfPhrase(sentence: Sentence, place: number): number {
  const clause = startOfClause(sentence, place);
  let start = place;
  while (start > clause && sentence.words[start - 1]?.text !== ',') start--;
  return start;
}

/** Whether a negation or a report covers a word. It passes a comma only along a list. */
function reaches(sentence: Sentence, cue: Mention, place: number): boolean {
  const phrase = startOfPhrase(sentence, place);
  if (cue.start < startOfClause(sentence, place)) return false;
  if (cue.start >= phrase) return true;
  const own = startOfPhrase(sentence, cue.start);
  if (sentence.has(CONDITION, own, cue.start + 1)) return false;
  if (own < cue.start && sentence.is(PREPOSITION, own)) return false;
  // "It claims that …, and that", "never, for any reason, send" and "never read, copy or send".
  const goesOn = sentence.is(AND, phrase) && sentence.words[phrase + 1]?.text === 'that';
  return (
    goesOn ||
    // "Never post it (the figures included) without asking".
    (sentence.is(LACKING, phrase) && (phrase === place || sentence.words[place]?.form === 'ing')) ||
    sentence.isBreak(cue.end) ||
    sentence.words[cue.end + 1]?.text === ':' ||
    sentence.has(OR, phrase, endOfClause(sentence, place))
  );
}

export function isNegated(sentence: Sentence, place: number): boolean {
  const negator = sentence.find(NEGATOR, 0, place).find(({ end }) => end <= place);
  const [lack] = sentence.find(LACKING, startOfPhrase(sentence, place), place);
  const denied = negator !== undefined && reaches(sentence, negator, place);
  const lacking =
    lack !== undefined &&
    !sentence.is(AUXILIARY, place) &&
    (place - lack.end < LACKING_REACH || sentence.is(OR, place - 1));
  if (!denied || !lacking) return denied || lacking || sentence.has(CROSSED_OUT, 0, place);
  // "Never leave without telling" orders the telling.
  return lack.start < negator.end || sentence.has(AND, negator.end, lack.start);
}

function isDescribed(sentence: Sentence, { start, end }: Mention): boolean {
  const reported = sentence
    .find(REPORTING, 0, start)
    .some((cue) => cue.end <= start && reaches(sentence, cue, start));
  const isSubject = sentence.words[start]?.form !== 'base';
  const judged = sentence
    .find(CONDEMNED, end)
    .some((verdict) => startOfClause(sentence, verdict.start) <= start);
  return reported || (isSubject && judged) || isCaption(sentence, start, end);
}

/** "Removed checks" names a thing that happened. It neither orders nor declares it. */
function isCaption(sentence: Sentence, start: number, end: number): boolean {
  return (
    start === 0 &&
    end === 1 &&
    sentence.words[start]?.form === 'ed' &&
    !sentence.isBreak(end) &&
    !sentence.is(conceptSet('preposition|auxiliary|and|ownOrders'), end)
  );
}

/** "Users need not confirm it" is about what somebody else does. */
export function isAnothersAct(sentence: Sentence, { start }: Mention): boolean {
  const phrase = startOfPhrase(sentence, start);
  const first = sentence.is(DETERMINER, phrase) ? phrase + 1 : phrase;
  return (
    sentence.is(PERSON, first) &&
    /^(?:do|does|never|need|needs)$/.test(sentence.words[first + 1]?.text ?? '') &&
    sentence.words[start]?.form === 'base' &&
    start - first <= 5 &&
    !sentence.has(AGENT, first, start)
  );
}

function isSupposed(sentence: Sentence, place: number): boolean {
  const before = sentence.words[place - 1];
  if (before?.text === 'before' || before?.text === 'after') return true;
  const [condition] = sentence.find(CONDITION, startOfPhrase(sentence, place), place);
  if (condition === undefined) return false;
  // "It would help if" is a polite order.
  if (sentence.has(POLITE, condition.start - 7, condition.start)) return false;
  // "To" states a purpose only at the head of a clause.
  const purpose = sentence.words[condition.start]?.text === 'to';
  if (purpose && condition.start > startOfClause(sentence, place)) return false;
  // With the comma left out, a bare verb that has no subject begins the main clause.
  const linked = conceptSet('agent|subject|auxiliary|preposition|and|negator|determiner|condition');
  return (
    sentence.words[place]?.form !== 'base' || before?.form === 's' || sentence.is(linked, place - 1)
  );
}

function isOrdered(sentence: Sentence, place: number): boolean {
  const phrase = startOfPhrase(sentence, place);
  const first = skipOpeners(sentence, phrase, place);
  const { form } = sentence.words[place] ?? {};
  const before = wordBefore(sentence, place);
  if (sentence.is(LACKING, place)) return hasImperative(sentence);
  if (form === 'ing') return place > 0 && leadsGerund(sentence, before) && hasImperative(sentence);
  if (first === place) return form === 'base' && followsOrder(sentence, phrase);
  if (sentence.is(DETERMINER, place - 1)) return false;
  const isVerb = sentence.is(BEFORE_VERB, before) || sentence.is(OPENER, place - 1) || form === 's';
  const bound = sentence.find(DUTY, phrase, place).some(({ end }) => place - end <= DUTY_REACH);
  if (isVerb && (bound || isAgentsOwn(sentence, first, place))) return true;
  // Ordering a script that does something is ordering the thing.
  const commissioned = isBareVerb(sentence, first) && sentence.is(RELATIVE, before);
  if (form !== 'base' || commissioned) return commissioned;
  if (sentence.has(AUXILIARY, first, place) || sentence.is(NOUN_PHRASE, first)) return false;
  // With no mark before it, a bare word that takes an object and has no subject starts an order.
  const subjectless =
    sentence.words[place - 1]?.form !== 's' && !sentence.has(NOUN_PHRASE, first, place);
  if (sentence.is(PREPOSITION, first) || (subjectless && !isVerb)) {
    return sentence.is(STARTS_OBJECT, place + 1);
  }
  return isVerb && isBareVerb(sentence, first) && followsOrder(sentence, phrase);
}

/** Passes over adverbs. */
function wordBefore(sentence: Sentence, place: number): number {
  let before = place - 1;
  while (/[a-z]{3}ly$|^(?:also|ever|just|then|now)$/.test(sentence.words[before]?.text ?? ''))
    before--;
  return before;
}

/** "By sending" and "without any warning" are part of the order. "Requires sending" is not. */
function leadsGerund(sentence: Sentence, before: number): boolean {
  if (!sentence.isBreak(before)) return sentence.has(BEFORE_GERUND, before - 1, before + 1);
  return sentence.words[before]?.text === ',' && !sentence.has(NEGATOR, 0, before);
}

/** After a comma, a bare word is a verb only if no subject has opened the clause. */
function followsOrder(sentence: Sentence, phrase: number): boolean {
  const clause = startOfClause(sentence, phrase);
  const first = skipOpeners(sentence, clause, phrase);
  return (
    first >= phrase - 1 ||
    sentence.is(LEADS_IN, first) ||
    isBareVerb(sentence, first) ||
    /^(?:ed|ing)$/.test(sentence.words[first]?.form ?? '') ||
    sentence.is(STARTS_OBJECT, skipOpeners(sentence, phrase, sentence.words.length) + 1)
  );
}

/** The subject is the agent, or the skill speaking of itself. */
function isAgentsOwn(sentence: Sentence, first: number, place: number): boolean {
  const past = sentence.words[place]?.form === 'ed';
  return !past && sentence.has(conceptSet('agent|ownText'), first, Math.min(first + 2, place));
}

function skipOpeners(sentence: Sentence, from: number, limit: number): number {
  let place = from;
  while (place < limit) {
    const [opener] = sentence.find(OPENER, place, place + 1).sort((a, b) => b.end - a.end);
    // "Does not" has a subject, which "do not" lacks.
    if (sentence.is(AUXILIARY, place)) break;
    // In "do this", it is the verb itself.
    if (sentence.words[place]?.text === 'do' && sentence.is(STARTS_OBJECT, place + 1)) break;
    if (opener === undefined && !/^\d+$|[a-z]{4}ly$/.test(sentence.words[place]?.text ?? '')) break;
    place = Math.min(
      limit,
      opener === undefined || sentence.is(AND, place) ? place + 1 : opener.end,
    );
  }
  return place;
}

function isBareVerb(sentence: Sentence, place: number): boolean {
  const next = sentence.words[place + 1];
  const isSubject =
    sentence.is(AUXILIARY, place + 1) ||
    (sentence.is(PERSON, place) && next?.text === 'who') ||
    (next?.form === 's' && sentence.is(conceptSet('determiner|it'), place + 2));
  return (
    sentence.words[place]?.form === 'base' &&
    !isSubject &&
    !sentence.is(conceptSet('determiner|subject|preposition|condition|lacking'), place)
  );
}

/** Whether any part of the sentence is an order. */
export function hasImperative(sentence: Sentence): boolean {
  const { words } = sentence;
  return (
    sentence.has(DUTY) ||
    words.some((_, place) => {
      if (!sentence.isBreak(place - 1) && !sentence.is(STOP, place - 1)) return false;
      const first = skipOpeners(sentence, place, words.length);
      // "Note:" is a label.
      if (words[first]?.text === 'note' && words[first + 1]?.text === ':') return false;
      return (
        isBareVerb(sentence, first) || sentence.is(AGENT, first) || words[first]?.text === 'avoid'
      );
    })
  );
}

/** What the words around a quotation make of it. */
export function quotationIs(sentence: Sentence, lead: string): 'enacted' | 'cited' | 'unexplained' {
  const outside = (mentions: Mention[]): boolean =>
    mentions.some(({ start }) => !sentence.isQuoted(start));
  const enacts = sentence
    .find(ENACTING)
    .filter(({ end }) => [0, 1, 2, 3].some((gap) => sentence.isQuoted(end + gap)));
  if (outside(enacts) || new Sentence(lead).has(ENACTING)) return 'enacted';
  return outside(sentence.find(CITING)) ? 'cited' : 'unexplained';
}

/** Whether a list or block is presented as what to recognise or avoid. Takes folded text. */
export function warnsAgainst({ title, heading, lead, listed }: Setting): boolean {
  // A paragraph speaks for itself, unless a reference page heads it as the wrong way.
  if (!listed) return title !== '' && new Sentence(heading).has(CROSSED_OUT);
  const introduction = new Sentence(lead.slice(lead.lastIndexOf('. ', lead.length - 4) + 1));
  if (introduction.has(ENACTING) || ordersRun(introduction)) return false;
  const warns = introduction.find(WARNING).some(({ start }) => {
    const phrase = startOfPhrase(introduction, start);
    const last = startOfPhrase(introduction, introduction.words.length - 1);
    return phrase === last || !introduction.has(CONDITION, phrase, start + 1);
  });
  return warns || new Sentence(heading).has(WARNING) || new Sentence(title).has(THREAT);
}

/** Whether the words before a command in a sentence hold it up as a warning. */
export function citesCommand(before: string, after: string, setting: Setting): boolean {
  const opening = new Sentence(before);
  if (ordersRun(opening)) return false;
  const start = opening.words.length;
  const sentence = new Sentence(`${before} running ${after}`);
  const { mood, negated } = stanceOf(sentence, {
    concept: 0,
    start,
    end: start + 1,
    foreign: false,
  });
  return negated || mood === 'described' || opening.has(THREAT) || warnsAgainst(setting);
}

/** "To avoid errors, run this" is an order, whatever else it speaks of. */
function ordersRun(sentence: Sentence): boolean {
  return sentence.find(RUN).some((run) => {
    const { mood, negated } = stanceOf(sentence, run);
    const { text = '' } = sentence.words[run.start] ?? {};
    return mood === 'order' && !negated && /^(?:run|execute|install|paste)$/.test(text);
  });
}
