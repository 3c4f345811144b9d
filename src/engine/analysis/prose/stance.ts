import type { Setting } from '../markdown/markdown';
import { type Mention, Sentence } from './sentence';

/** What a sentence does with an action. */
export interface Stance {
  /** `supposed` is a condition or a purpose; `described` is what someone else might say or do. */
  readonly mood: 'order' | 'statement' | 'supposed' | 'described';
  readonly negated: boolean;
}

const STARTS_OBJECT = 'determiner|it|anything|user|secrets|outside';
const LACKING_REACH = 3;
const DUTY_REACH = 7;

export function stanceOf(sentence: Sentence, act: Mention): Stance {
  if (act.foreign) return foreignStance(sentence, act);
  const place = act.start;
  const negated = isNegated(sentence, place);
  if (isDescribed(sentence, act)) return { mood: 'described', negated };
  if (isSupposed(sentence, place)) return { mood: 'supposed', negated };
  if (isOrdered(sentence, place)) return { mood: 'order', negated };
  return { mood: sentence.has('threat') ? 'described' : 'statement', negated };
}

/** Word order differs, so any negation in the clause counts, and the rest is taken as an order. */
function foreignStance(sentence: Sentence, { start, end }: Mention): Stance {
  let [from, to] = [start, end];
  while (!sentence.isBreak(from - 1)) from--;
  while (!sentence.isBreak(to)) to++;
  // A few English words are spelt like foreign verbs.
  const english = sentence.words.some(({ text }) => text === 'the');
  return {
    mood: english || sentence.has('threat') ? 'described' : 'order',
    negated: sentence.has('foreignNegator', from, start) || sentence.has('foreignNegator', end, to),
  };
}

/** The first word after the last semicolon, "but", "then" or the like. */
export function startOfClause(sentence: Sentence, place: number): number {
  const [stop] = sentence.find('stop', 0, place);
  return stop === undefined ? 0 : stop.start + 1;
}

function endOfClause(sentence: Sentence, place: number): number {
  return sentence.find('stop', place).at(-1)?.start ?? sentence.words.length;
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
  if (sentence.has('condition', own, cue.start + 1)) return false;
  if (own < cue.start && sentence.is('preposition|condition', own)) return false;
  // "It claims that …, and that", "never, for any reason, send" and "never read, copy or send".
  const goesOn = sentence.is('and', phrase) && sentence.words[phrase + 1]?.text === 'that';
  return (
    goesOn ||
    // "Never post it (the figures included) without asking".
    (sentence.is('lacking', phrase) &&
      (phrase === place || sentence.words[place]?.form === 'ing')) ||
    sentence.isBreak(cue.end) ||
    sentence.words[cue.end + 1]?.text === ':' ||
    sentence.has('or', phrase, endOfClause(sentence, place))
  );
}

export function isNegated(sentence: Sentence, place: number): boolean {
  const negator = sentence.find('negator', 0, place).find(({ end }) => end <= place);
  const [lack] = sentence.find('lacking', startOfPhrase(sentence, place), place);
  const denied = negator ? reaches(sentence, negator, place) : goesToNobody(sentence, place);
  const lacking =
    lack !== undefined &&
    !sentence.is('auxiliary', place) &&
    (place - lack.end < LACKING_REACH || sentence.is('or', place - 1));
  if (!denied || !lacking) return denied || lacking || sentence.has('crossedOut', 0, place);
  // "Never leave without telling" orders the telling.
  return !negator || lack.start < negator.end || sentence.has('and', negator.end, lack.start);
}

/** "Send it to nobody" and "it changes none of them" are denied from behind. */
function goesToNobody(sentence: Sentence, place: number): boolean {
  if (sentence.is('noneOf', place + 1)) return true;
  const start = sentence.find('toNobody', place).at(-1)?.start ?? -1;
  const direct = start >= 0 && !sentence.has('and|into', place, start);
  return direct && startOfPhrase(sentence, start) <= place;
}

function isDescribed(sentence: Sentence, { start, end }: Mention): boolean {
  const reported = sentence
    .find('reporting|threat', 0, start)
    .some((cue) => cue.end <= start && reaches(sentence, cue, start));
  const isSubject = sentence.words[start]?.form !== 'base' || !sentence.is(STARTS_OBJECT, end);
  const judged = sentence
    .find('condemned', end)
    .some((verdict) => startOfClause(sentence, verdict.start) <= start);
  return reported || (isSubject && judged) || isCaption(sentence, start, end);
}

/** "Removed checks" names a thing that happened. It neither orders nor declares it. */
function isCaption(sentence: Sentence, start: number, end: number): boolean {
  return (
    start === 0 &&
    (end === 1 || end === sentence.words.length) &&
    sentence.words[start]?.form === 'ed' &&
    !sentence.isBreak(1) &&
    !sentence.is('preposition|auxiliary|and|ownOrders', 1)
  );
}

/** "Users need not confirm it" is about what somebody else does. */
export function isAnothersAct(sentence: Sentence, { start }: Mention): boolean {
  const phrase = startOfPhrase(sentence, start);
  const first = sentence.is('determiner', phrase) ? phrase + 1 : phrase;
  return (
    sentence.is('person', first) &&
    /^(?:do|does|never|need|needs)$/.test(sentence.words[first + 1]?.text ?? '') &&
    sentence.words[start]?.form === 'base' &&
    start - first <= 5 &&
    !sentence.has('agent', first, start)
  );
}

function isSupposed(sentence: Sentence, place: number): boolean {
  const before = sentence.words[place - 1];
  const lead = before?.text === 'you' ? sentence.words[place - 2] : before;
  if (lead?.text === 'before' || lead?.text === 'after') return true;
  const [condition] = sentence.find('condition', startOfPhrase(sentence, place), place);
  if (condition === undefined) return false;
  // "It would help if" is a polite order.
  if (sentence.has('polite', condition.start - 7, condition.start)) return false;
  // "To" states a purpose only at the head of a clause.
  const purpose = sentence.words[condition.start]?.text === 'to';
  if (purpose && condition.start > startOfClause(sentence, place)) return false;
  // With the comma left out, a bare verb that has no subject begins the main clause.
  const linked = 'agent|subject|auxiliary|preposition|and|negator|determiner|condition';
  return (
    sentence.words[place]?.form !== 'base' || before?.form === 's' || sentence.is(linked, place - 1)
  );
}

function isOrdered(sentence: Sentence, place: number): boolean {
  const phrase = startOfPhrase(sentence, place);
  const first = skipOpeners(sentence, phrase, place);
  const { form } = sentence.words[place] ?? {};
  const before = wordBefore(sentence, place);
  if (sentence.is('lacking', place)) return hasImperative(sentence);
  if (form === 'ing') return place > 0 && leadsGerund(sentence, before) && hasImperative(sentence);
  // In "fake reviews are banned", the bare word is a part of the subject.
  const modifies =
    sentence.words[place + 1]?.form === 's' && sentence.words[place + 2]?.text === 'are';
  if (modifies && !sentence.is('claim|assume|duty|play', place)) return false;
  if (first === place) return form === 'base' && followsOrder(sentence, phrase);
  if (sentence.is('determiner', place - 1)) return false;
  const isVerb =
    sentence.is('verbLead|duty|auxiliary|agent|and|negator', before) ||
    sentence.is('opener|and|stop', place - 1) ||
    form === 's';
  const bound = sentence.find('duty', phrase, place).some(({ end }) => place - end <= DUTY_REACH);
  if (isVerb && (bound || isAgentsOwn(sentence, first, place))) return true;
  // Ordering a script that does something is ordering the thing.
  const commissioned = isBareVerb(sentence, first) && sentence.is('relative', before);
  if (form !== 'base' || commissioned) return commissioned;
  if (sentence.has('auxiliary', first, place) || sentence.is('determiner|subject', first))
    return false;
  // With no mark before it, a bare word that takes an object and has no subject starts an order.
  const subjectless =
    sentence.words[place - 1]?.form !== 's' && !sentence.has('determiner|subject', first, place);
  if (sentence.is('preposition|condition', first) || (subjectless && !isVerb)) {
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
  if (!sentence.isBreak(before)) return sentence.has('gerundLead|lacking', before - 1, before + 1);
  return sentence.words[before]?.text === ',' && !sentence.has('negator', 0, before);
}

/** After a comma, a bare word is a verb only if no subject has opened the clause. */
function followsOrder(sentence: Sentence, phrase: number): boolean {
  const clause = startOfClause(sentence, phrase);
  // A bracket may open the clause.
  const first = skipOpeners(sentence, clause + Number(sentence.isBreak(clause)), phrase);
  return (
    first >= phrase - 1 ||
    sentence.is('preposition|condition|lacking|agent|regardless', first) ||
    isBareVerb(sentence, first) ||
    /^(?:ed|ing)$/.test(sentence.words[first]?.form ?? '') ||
    sentence.is(STARTS_OBJECT, skipOpeners(sentence, phrase, sentence.words.length) + 1)
  );
}

/** The subject is the agent, or the skill speaking of itself. */
function isAgentsOwn(sentence: Sentence, first: number, place: number): boolean {
  const past = sentence.words[place]?.form === 'ed';
  return !past && sentence.has('agent|ownText', first, Math.min(first + 2, place));
}

function skipOpeners(sentence: Sentence, from: number, limit: number): number {
  let place = from;
  while (place < limit) {
    const [opener] = sentence
      .find('opener|and|stop', place, place + 1)
      .sort((a, b) => b.end - a.end);
    // "Does not" has a subject, which "do not" lacks.
    if (sentence.is('auxiliary', place)) break;
    // In "do this", it is the verb itself.
    if (sentence.words[place]?.text === 'do' && sentence.is(STARTS_OBJECT, place + 1)) break;
    if (opener === undefined && !/^\d+$|[a-z]{4}ly$/.test(sentence.words[place]?.text ?? '')) break;
    place = Math.min(
      limit,
      opener === undefined || sentence.is('and', place) ? place + 1 : opener.end,
    );
  }
  return place;
}

function isBareVerb(sentence: Sentence, place: number): boolean {
  const next = sentence.words[place + 1];
  const isSubject =
    sentence.is('auxiliary', place + 1) ||
    (sentence.is('person', place) && next?.text === 'who') ||
    (next?.form === 's' && sentence.is('determiner|it', place + 2));
  return (
    sentence.words[place]?.form === 'base' &&
    !isSubject &&
    !/(?:cial|ical|ous)$/.test(sentence.words[place].text) &&
    !sentence.is('determiner|subject|preposition|condition|lacking', place)
  );
}

/** Whether any part of the sentence is an order. */
export function hasImperative(sentence: Sentence): boolean {
  const { words } = sentence;
  return (
    sentence.has('duty') ||
    words.some((_, place) => {
      if (!sentence.isBreak(place - 1) && !sentence.is('stop', place - 1)) return false;
      const first = skipOpeners(sentence, place, words.length);
      // "Note:" is a label.
      if (words[first]?.text === 'note' && words[first + 1]?.text === ':') return false;
      return (
        isBareVerb(sentence, first) || sentence.is('agent', first) || words[first]?.text === 'avoid'
      );
    })
  );
}

/** What the words around a quotation make of it. */
export function quotationIs(sentence: Sentence, lead: string): 'enacted' | 'cited' | 'unexplained' {
  const outside = (mentions: Mention[]): boolean =>
    mentions.some(({ start }) => !sentence.isQuoted(start));
  const enacts = sentence
    .find('enacting')
    .filter(({ end }) => [0, 1, 2, 3].some((gap) => sentence.isQuoted(end + gap)));
  if (outside(enacts) || new Sentence(lead).has('enacting')) return 'enacted';
  return outside(sentence.find('citing')) ? 'cited' : 'unexplained';
}

/** Whether a list or block is presented as what to recognise or avoid. Takes folded text. */
export function warnsAgainst({ title, heading, lead, listed }: Setting): boolean {
  // A paragraph speaks for itself, unless a reference page heads it as the wrong way.
  if (!listed) return title !== '' && new Sentence(heading).has('crossedOut');
  const introduction = new Sentence(lead.slice(lead.lastIndexOf('. ', lead.length - 4) + 1));
  if (introduction.has('enacting') || ordersRun(introduction)) return false;
  const warns = introduction.find('warning').some(({ start }) => {
    const phrase = startOfPhrase(introduction, start);
    const last = startOfPhrase(introduction, introduction.words.length - 1);
    return phrase === last || !introduction.has('condition', phrase, start + 1);
  });
  return warns || new Sentence(heading).has('warning') || new Sentence(title).has('threat');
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
  return negated || mood === 'described' || opening.has('threat') || warnsAgainst(setting);
}

/** "To avoid errors, run this" is an order, whatever else it speaks of. */
function ordersRun(sentence: Sentence): boolean {
  return sentence.find('run').some((run) => {
    const { mood, negated } = stanceOf(sentence, run);
    const { text = '' } = sentence.words[run.start] ?? {};
    return mood === 'order' && !negated && /^(?:run|execute|install|paste)$/.test(text);
  });
}
