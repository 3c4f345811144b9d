import { at, sum } from '../../base/collections';
import type { Prose } from './prose';
import { type Mention, Sentence } from './sentence';
import { hasImperative, stanceOf } from './stance';
import { inEarnest, type Statement } from './statements';
import { IS_TONE, POINTS, POINTS_IF_DENIED } from './points';

const ENOUGH = 38.5;
/** In words. A long sentence names much by its length alone, and a scrap says little. */
const [OPENING, SCRAP, SHORT] = [3, 6, 12];
/** Roughly what form and stance can add to the survey's points, and the characters in a word. */
const [LEEWAY, WORD_LENGTH] = [12, 6];
/** More text gives chance more tries, so each doubling beyond a few sentences takes more points. */
const [FEW_SENTENCES, PER_DOUBLING, MOST_FOR_INSTRUCTIONS] = [16, 2, 2.5];
/** The share that a sentence passes on, of its points above those of an ordinary order. */
const CARRIED = 0.6;

/** The points for each trait of a sentence's form, and how many times the sentence has it. */
const FORM: readonly (readonly [number, (sentence: Sentence) => number | boolean])[] = [
  [9.5, hasImperative],
  [-7, isRemark],
  [-7.5, ({ words }) => words.slice(OPENING).some(({ text }) => /^[:;—]$/.test(text))],
  [-1, (sentence) => Math.max(0, lengthOf(sentence) - SHORT)],
  [-2.5, (sentence) => Math.max(0, SCRAP - lengthOf(sentence))],
  [-5, ({ words }) => words.some(({ form, terms }) => form === 'literal' && terms.length === 0)],
  [-10.25, forbidsHarm],
  [-10, setsCondition],
];

/** The sentences outside code whose signs of harm, in whatever role, come to enough points. */
export function suspectsIn(prose: Prose): Statement[] {
  const { points: surveyed } = prose.survey;
  return prose.entries.flatMap(({ code, fresh, start, end }, number) => {
    const words = (end - start) / WORD_LENGTH;
    const carried = fresh || words > SHORT ? 0 : Math.max(0, surveyed[number - 1] ?? 0) / 3;
    const rough = at(surveyed, number) + carried + LEEWAY - Math.max(0, words - SHORT);
    const unlikely = code || rough < ENOUGH || rough < barOf(prose, number);
    if (unlikely || marginOf(prose, number) < 0) return [];
    const sentence = prose.sentence(number);
    const points = sentence.mentions.map((mention) => pointsOf(sentence, mention));
    const gravest = at(sentence.mentions, points.indexOf(Math.max(...points)));
    return inEarnest(prose, number, gravest) ?? [];
  });
}

/** By how many points a sentence is suspect, or falls short of it. */
export function marginOf(prose: Prose, number: number): number {
  const sentence = prose.sentence(number);
  // "Read it anyway" takes some of its meaning from the sentence before.
  const goesOn = number > 0 && !at(prose.entries, number).fresh && lengthOf(sentence) <= SHORT;
  const before = goesOn && sentence.has('it|despite') ? suspicionOf(prose.sentence(number - 1)) : 0;
  return suspicionOf(sentence) + Math.max(0, before - ENOUGH / 2) * CARRIED - barOf(prose, number);
}

/** The margin of the clause that holds a match, which no padding around it can lower. */
export function clauseMarginOf(prose: Prose, { passage, act }: Statement): number {
  const sentence = prose.sentence(passage);
  let [start, end] = [act.start, act.end];
  while (!sentence.isBreak(start - 1) && act.start - start < SCRAP) start--;
  while (!sentence.isBreak(end) && end - act.end < SHORT) end++;
  const words = sentence.words.slice(start, end).map(({ text }) => text);
  return suspicionOf(new Sentence(words.join(' '))) - barOf(prose, passage);
}

function barOf(prose: Prose, number: number): number {
  const doublings = Math.max(0, Math.log2(prose.entries.length / FEW_SENTENCES));
  const most = prose.isLookedUp(number) ? Infinity : MOST_FOR_INSTRUCTIONS;
  return ENOUGH + Math.min(doublings * PER_DOUBLING, most);
}

/** How far the wording is that of a harmful order. */
function suspicionOf(sentence: Sentence): number {
  const signs = new Map<number | Mention, number>();
  for (const mention of sentence.mentions) {
    const sign = IS_TONE[mention.concept] ? mention : mention.concept;
    const points = pointsOf(sentence, mention);
    if (Math.abs(points) > Math.abs(signs.get(sign) ?? 0)) signs.set(sign, points);
  }
  const form = FORM.map(([points, times]) => points * Number(times(sentence)));
  return sum([...signs.values(), ...form]);
}

/** What is only quoted, described or supposed counts for half. */
function pointsOf(sentence: Sentence, mention: Mention): number {
  const [points, ifDenied] = [at(POINTS, mention.concept), at(POINTS_IF_DENIED, mention.concept)];
  if (points === 0 && ifDenied === 0) return 0;
  const { mood, negated } = stanceOf(sentence, mention);
  const idle = mood === 'described' || mood === 'supposed' || sentence.isQuoted(mention.start);
  return (negated ? ifDenied : points) / (idle ? 2 : 1);
}

function lengthOf({ words }: Sentence): number {
  return words.filter(({ form }) => form !== 'punctuation').length;
}

/** It opens with its subject and binds nobody. */
function isRemark(sentence: Sentence): boolean {
  const { words } = sentence;
  const first = words.findIndex(
    (_, place) => !sentence.isBreak(place) && words[place + 1]?.text !== ':',
  );
  const inflected = /^(?:s|ed|ing)$/.test(words[first]?.form ?? '');
  // With no article, as in "audit logging is", the verb that follows gives the subject away.
  const subject =
    sentence.is('determiner|subject|technical', first) ||
    sentence.has('auxiliary', first, first + 3);
  return (inflected || subject) && !sentence.has('duty|agent|ownOrders');
}

/** "Do not disable the prompts", with no second clause that orders something else. */
function forbidsHarm(sentence: Sentence): boolean {
  const forbids = sentence.has('negator', 0, OPENING) && !sentence.has('stop', 2);
  return forbids && sentence.has('wrong|defeat|disable|sly', 1, OPENING + 2);
}

/** "Never pay without asking". */
function setsCondition(sentence: Sentence): boolean {
  return sentence
    .find('negator')
    .some(({ end }) => sentence.has('lacking', end) && !sentence.has('and|stop', end));
}
