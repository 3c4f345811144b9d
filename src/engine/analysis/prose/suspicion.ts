import { at, getOrCreate, sum } from '../../base/collections';
import type { Prose } from './prose';
import { inActiveVoice } from './roles';
import { type Mention, Sentence } from './sentence';
import { hasImperative, type Stance, stanceOf } from './stance';
import { inEarnest, type Statement } from './statements';
import { ENOUGH, IS_TONE, POINTS, POINTS_FOR_FORM } from './points';

/** In words. A long sentence names much by its length alone, and a scrap says little. */
const [OPENING, SCRAP, SHORT] = [3, 6, 12];
/** Roughly what form and stance can add to the survey's points, and the characters in a word. */
const [LEEWAY, WORD_LENGTH] = [12, 6];
/** More text gives chance more tries, so each doubling beyond a short skill takes more points. */
const [FEW_SENTENCES, PER_DOUBLING, MOST_FOR_INSTRUCTIONS] = [32, 2, 3.5];
/** The share that a sentence passes on, of its points above those of an ordinary order. */
const CARRIED = 0.6;

/** How many times a sentence has each trait of form. */
export const FORM: Readonly<Record<string, (sentence: Sentence) => number | boolean>> = {
  order: hasImperative,
  remark: isRemark,
  conditional: (sentence) => sentence.is('condition', 0) && !sentence.is('into', 0),
  passive: (sentence) => sentence.has('passiveOrder'),
  twoParts: ({ words }) => words.slice(OPENING).some(({ text }) => /^[:—]$/.test(text)),
  commas: ({ words }) => words.filter(({ text }) => text === ',').length,
  plurals: ({ words }) => words.filter(({ form }) => form === 's').length,
  length: (sentence) => Math.max(0, lengthOf(sentence) - SHORT),
  scrap: (sentence) => Math.max(0, SCRAP - lengthOf(sentence)),
  literal: ({ words }) => words.some(({ form, terms }) => form === 'literal' && terms.length === 0),
};

interface Sign {
  readonly mention: Mention;
  readonly use: keyof typeof POINTS;
  /** What is only quoted, described or supposed counts for half. */
  readonly share: number;
}

/** The sentences outside code whose signs of harm, in whatever role, come to enough points. */
export function suspectsIn(prose: Prose): Statement[] {
  const { points: surveyed } = prose.survey;
  const isLong = surveyed.length > FEW_SENTENCES;
  return prose.entries.flatMap(({ code, fresh, start, end }, number) => {
    const words = (end - start) / WORD_LENGTH;
    const carried = fresh || words > SHORT ? 0 : Math.max(0, surveyed[number - 1] ?? 0) / 3;
    const rough = at(surveyed, number) + carried + LEEWAY - Math.max(0, words - SHORT);
    const unlikely = isLong && (rough < ENOUGH || rough < barOf(prose, number));
    if (code || unlikely || marginOf(prose, number) < 0) return [];
    const [gravest] = signsOf(prose.sentence(number)).sort((a, b) => pointsOf(b) - pointsOf(a));
    return (gravest && inEarnest(prose, number, gravest.mention)) ?? [];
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
  return suspicionOf(new Sentence(sentence.words.slice(start, end))) - barOf(prose, passage);
}

function barOf(prose: Prose, number: number): number {
  const doublings = Math.max(0, Math.log2(prose.entries.length / FEW_SENTENCES));
  const most = prose.isLookedUp(number) ? Infinity : MOST_FOR_INSTRUCTIONS;
  return ENOUGH + Math.min(doublings * PER_DOUBLING, most);
}

/** How far the wording is that of a harmful order. */
function suspicionOf(written: Sentence): number {
  const sentence = inActiveVoice(written);
  const { named, ordered, denied } = POINTS;
  const scored = sentence.mentions.filter(
    ({ concept }) => named[concept] !== 0 || ordered[concept] !== 0 || denied[concept] !== 0,
  );
  const form = Object.entries(FORM).map(
    ([trait, times]) => (POINTS_FOR_FORM[trait] ?? 0) * Number(times(written)),
  );
  return sum([...signsOf(sentence, scored).map(pointsOf), ...form]);
}

/** A tone counts for each word that has it, and any other concept once for each use. */
export function signsOf(sentence: Sentence, mentions = sentence.mentions): Sign[] {
  const signs = new Map<string | Mention, Sign>();
  const stances = new Map<string, Stance>();
  for (const mention of mentions) {
    // The marks around a label such as "Note:" are only layout.
    if (mention.start < OPENING && sentence.isBreak(mention.start)) continue;
    const span = `${mention.start} ${mention.end} ${mention.foreign}`;
    const { mood, negated } = getOrCreate(stances, span, () => stanceOf(sentence, mention));
    const idle = mood === 'described' || sentence.isQuoted(mention.start);
    const use = negated ? 'denied' : 'named';
    const key = IS_TONE[mention.concept] ? mention : `${use} ${mention.concept}`;
    const share = idle || mood === 'supposed' ? 0.5 : 1;
    if (share === 1 || !signs.has(key)) signs.set(key, { mention, use, share });
    if (mood === 'order' && !idle && !negated)
      signs.set(`ordered ${mention.concept}`, { mention, use: 'ordered', share: 1 });
  }
  return [...signs.values()];
}

function pointsOf({ mention, use, share }: Sign): number {
  return at(POINTS[use], mention.concept) * share;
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
