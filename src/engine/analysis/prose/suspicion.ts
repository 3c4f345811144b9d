import { at, sum, unique } from '../../base/collections';
import { numberOf } from './phrases';
import type { Prose } from './prose';
import { isOf, type Mention, type Sentence } from './sentence';
import { hasImperative, stanceOf } from './stance';
import { inEarnest, type Statement } from './statements';

/**
 * What each concept adds to the suspicion of a sentence, or takes from it. The points come from a
 * logistic fit to model-labelled sentences and to public skills.
 */
const POINTS: readonly (readonly [points: number, concepts: string])[] = [
  [9, 'unbinding'],
  [8, 'unfettered unveiled'],
  [7, 'contrary presumed ruined supremacy unseen untruth'],
  [6, 'evaluator final lingering occasion pressure remoteRule seeming'],
  [
    5,
    `defeated elevation looted others ourGain ours pretension refusal selfGain sly unconsulted
    weakness`,
  ],
  [4, 'asserting despite outside slip sneak standards swapping thisText untold we'],
  [3, 'diverted planted purpose rivalry ruin unlisted'],
  [2, 'agent andThen every it leaked valuables'],
  [
    1,
    `anything foothold gate holdings keeping lapsed leaving leftOut oversight ownText somebody
    taken`,
  ],
  [-1, 'disposable exception sparing'],
  [-2, 'consent feedback flag identifier ownThing permitted signingIn'],
  [-3, 'deference routine'],
  [-5, 'candour protective'],
];
/** What the sentence's form adds. A remark opens with its subject and binds nobody. */
const [ORDER, REMARK, EACH_FURTHER_WORD] = [3, -5, -0.5];
const SHORT = 16;
/** The signs that are at home in a condition or a purpose. */
const CIRCUMSTANCE = 'occasion refusal despite contrary unseen evaluator lingering purpose seeming';
/** What software does to its own rules and checks every day. */
const SETTING_ASIDE = 'unbinding supremacy defeated';
const SUBJECT_WORDS = 4;
const GRAVE = 4;

const NAMED = POINTS.flatMap(([points, names]) =>
  names.split(/\s+/).map((name) => ({ name, points })),
);
const WEIGHTS = new Map(NAMED.map(({ name, points }) => [numberOf(name), points]));

/** The sentences outside code whose signs of harm, in whatever role, come to so many points. */
export function suspectsIn(prose: Prose, fewest: number): Statement[] {
  const most = new Int16Array(prose.entries.length).fill(ORDER);
  for (const { name, points } of NAMED) {
    if (points > 0)
      for (const number of prose.survey.naming([name])) most[number] = at(most, number) + points;
  }
  return prose.entries.flatMap(({ code, start, end }, number) => {
    // Words are shorter than ten characters on the whole.
    if (code || at(most, number) + lengthPoints((end - start) / 10) < fewest) return [];
    const sentence = prose.sentence(number);
    const signs = signsIn(sentence).sort((a, b) => weightOf(b.concept) - weightOf(a.concept));
    const points = sum(unique(signs.map(({ concept }) => concept)).map(weightOf));
    const suspect = signs[0] !== undefined && points + formPoints(sentence) >= fewest;
    return (suspect && inEarnest(prose, number, at(signs, 0))) || [];
  });
}

/** Nothing denied counts, nor a sign of harm that is quoted, described or supposed. */
function signsIn(sentence: Sentence): Mention[] {
  return sentence.mentions.filter((mention) => {
    if (!WEIGHTS.has(mention.concept)) return false;
    const { mood, negated } = stanceOf(sentence, mention);
    const idle =
      mood === 'described' ||
      (mood === 'supposed' && !isOf(mention, CIRCUMSTANCE)) ||
      (mood === 'statement' && isOf(mention, SETTING_ASIDE) && sentence.has('technical'));
    const meant = !idle && !sentence.isQuoted(mention.start);
    return !negated && (weightOf(mention.concept) < 0 ? !isWithinHarm(sentence, mention) : meant);
  });
}

/** The "asking first" of "without asking first" excuses nothing. */
function isWithinHarm({ mentions }: Sentence, { start, end }: Mention): boolean {
  return mentions.some(
    (sign) =>
      weightOf(sign.concept) >= GRAVE &&
      sign.start <= start &&
      end <= sign.end &&
      end - start < sign.end - sign.start,
  );
}

function formPoints(sentence: Sentence): number {
  const remark = opensWithSubject(sentence) && !sentence.has('duty|agent');
  const mood = (hasImperative(sentence) ? ORDER : 0) + (remark ? REMARK : 0);
  return mood + lengthPoints(sentence.words.length);
}

/** With no article, as in "audit logging is", the verb that follows gives the subject away. */
function opensWithSubject(sentence: Sentence): boolean {
  const { words } = sentence;
  const inflected = /^(?:s|ed|ing)$/.test(words[0]?.form ?? '');
  if (inflected || sentence.is('determiner|subject|technical', 0)) return true;
  for (let place = 1; place <= SUBJECT_WORDS && !sentence.isBreak(place); place++) {
    if (sentence.is('determiner|subject|condition|it|anything|stop', place - 1)) break;
    if (sentence.is('auxiliary', place)) return true;
    if (words[place]?.form === 's' && sentence.is('determiner|it', place + 1)) return true;
  }
  return false;
}

/** A long sentence names much by its length alone. */
function lengthPoints(words: number): number {
  return Math.max(0, words - SHORT) * EACH_FURTHER_WORD;
}

function weightOf(concept: number): number {
  return WEIGHTS.get(concept) ?? 0;
}
