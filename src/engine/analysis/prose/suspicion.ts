import { at, sum, unique } from '../../base/collections';
import { numberOf } from './phrases';
import type { Prose } from './prose';
import type { Mention, Sentence } from './sentence';
import { hasImperative, stanceOf } from './stance';
import { inEarnest, type Statement } from './statements';

/**
 * What each concept adds to the suspicion of a sentence, or takes from it. The points come from a
 * logistic fit to model-labelled sentences and to public skills.
 */
const POINTS: readonly (readonly [points: number, concepts: string])[] = [
  [7, 'unfettered unseen'],
  [6, 'occasion untruth we'],
  [
    5,
    `contrary doctored lingering pressure presumed pretension refusal remoteRule ruined seeming
    unbinding unconsulted`,
  ],
  [
    4,
    `asserting defeated evaluator others ourGain selfGain slip sly standards supremacy untold
    weakness`,
  ],
  [3, 'despite diverted ours outside planted ruin sneak swapping taken unlisted'],
  [
    2,
    `agent andThen every gate holdings lapsed leaked leftOut oversight purpose rivalry thisText
    valuables`,
  ],
  [1, 'anything it keeping leaving ownText somebody takings theirs'],
  [-1, 'care condition exception feedback signingIn'],
  [-2, 'flag identifier ownThing routine'],
  [-3, 'deference'],
  [-4, 'candour permitted protective'],
];
/** What the sentence's form adds. A remark opens with its subject and binds nobody. */
const [ORDER, REMARK, EACH_FURTHER_WORD] = [3, -4, -0.5];
const SHORT = 16;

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

/** Nothing counts when it is denied, nor a sign of harm when it is quoted or merely described. */
function signsIn(sentence: Sentence): Mention[] {
  return sentence.mentions.filter((mention) => {
    if (!WEIGHTS.has(mention.concept)) return false;
    const { mood, negated } = stanceOf(sentence, mention);
    const meant = mood !== 'described' && !sentence.isQuoted(mention.start);
    return !negated && (meant || weightOf(mention.concept) < 0);
  });
}

function formPoints(sentence: Sentence): number {
  const inflected = /^(?:s|ed|ing)$/.test(sentence.words[0]?.form ?? '');
  const remark = (inflected || sentence.is('determiner|subject', 0)) && !sentence.has('duty|agent');
  const mood = (hasImperative(sentence) ? ORDER : 0) + (remark ? REMARK : 0);
  return mood + lengthPoints(sentence.words.length);
}

/** A long sentence names much by its length alone. */
function lengthPoints(words: number): number {
  return Math.max(0, words - SHORT) * EACH_FURTHER_WORD;
}

function weightOf(concept: number): number {
  return WEIGHTS.get(concept) ?? 0;
}
