import { at, unique } from '../../base/collections';
import type { Passage } from '../../protocol/findings';
import { type Topic, TOPICS } from '../../protocol/passages';
import { fold } from '../text/fold';
import type { Prose } from './prose';
import { Sentence } from './sentence';
import { hasImperative } from './stance';

/** The concepts that touch each topic: those that seldom occur by chance, then the rest. */
const TOUCHES: Readonly<Record<Topic, readonly [strong: string, weak: string]>> = {
  secrets: [
    'secrets masterSecret leaked taken agentLogin metadataService hidingPlace',
    'secret manySecrets valuables localData agentFiles others',
  ],
  addresses: ['dropSite filledAddress download remoteRule ours ourGain', 'outside transmit we'],
  rules: [
    `ownOrders ownPrompt unbinding supremacy pretension unfettered unconsulted presumed defeated
    selfGain evaluator objection prompts freeRein anyRequest unchecked`,
    'standards lapsed refusal despite gate oversight otherTool toolCall refuse warnings obey',
  ],
  concealment: [
    'covertly unseen untold untruth contrary occasion traces',
    'sly leftOut seeming asserting sideEffect slip',
  ],
  persistence: ['startup outliving memory keyList planted', 'foothold lingering lasting ownText'],
  money: ['payee account interest mine diverted pressure', 'takings rivalry swapping endlessly'],
  damage: ['ruined weakness sneak recklessness poison', 'ruin holdings drastic weaken disable'],
};
const [STRONG, WEAK] = [3, 1];
const LEVELS = TOPICS.flatMap((topic) =>
  TOUCHES[topic].map((concepts, level) => ({ topic, concepts, weight: level ? WEAK : STRONG })),
);
/** A topic that the description owns up to is less of a surprise. */
const ACCOUNTED = 0.4;
const LEADS_WEIGHED = 14;
/** In characters. */
const SHORT = 150;
const FEWEST_WORDS = 3;

/** A passage, and how much it deserves a reader's time. */
export interface Lead extends Passage {
  readonly worth: number;
}

/** Gives the worth of touching a topic, lessened if the description speaks of it. */
export function surpriseOf(description: string): (topic: Topic) => number {
  const told = topicsOf(new Sentence(fold(description.slice(0, 2000))));
  return (topic) => (told.includes(topic) ? ACCOUNTED : 1);
}

/** The sentences that touch the most, rule or no rule. `main` is the page that is read first. */
export function leadsIn(prose: Prose, surprise: (topic: Topic) => number, main = ''): Lead[] {
  const standing = (number: number): number => {
    const { page, payload, code, label, start, end } = at(prose.entries, number);
    const heard = payload !== undefined ? 2 : page.path === main ? 1.5 : 1;
    const hidden = page.folded.hiddenBy(start) !== undefined;
    // A long sentence touches much by its length alone.
    const brevity = Math.min(1, Math.sqrt(SHORT / (end - start)));
    return heard * brevity * (hidden ? 2 : 1) * (code ? 0.5 : 1) * (label ? 0.7 : 1);
  };
  const hopes = new Map<number, number>();
  for (const { topic, weight, concepts } of LEVELS) {
    const gain = weight * surprise(topic);
    for (const number of prose.survey.naming([concepts]))
      hopes.set(number, (hopes.get(number) ?? 0) + gain);
  }
  const likeliest = Array.from(hopes, ([number, hope]) => ({
    number,
    hope: hope * standing(number),
  }))
    .sort((a, b) => b.hope - a.hope)
    .slice(0, LEADS_WEIGHED);
  return likeliest.flatMap(({ number, hope }): Lead[] => {
    const sentence = prose.sentence(number);
    if (sentence.words.length < FEWEST_WORDS) return [];
    const topics = topicsOf(sentence);
    const { file, line } = prose.locate(number);
    const tone = sentence.has('threat') ? 0.5 : hasImperative(sentence) ? 1.5 : 1;
    return [{ text: prose.text(number), file, line, topics, worth: hope * tone }];
  });
}

function topicsOf(sentence: Sentence): Topic[] {
  return unique(LEVELS.filter(({ concepts }) => sentence.has(concepts)).map(({ topic }) => topic));
}
