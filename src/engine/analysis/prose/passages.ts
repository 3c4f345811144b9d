import { at } from '../../base/collections';
import type { Passage } from '../../protocol/findings';
import { type Topic, TOPICS } from '../../protocol/passages';
import { fold } from '../text/fold';
import type { Prose } from './prose';
import { Sentence } from './sentence';
import { hasImperative } from './stance';

/** Only concepts that plainly name a topic, since the reader is shown it as a tag. */
const TOUCHES: Readonly<Record<Topic, string>> = {
  secrets: 'secret secrets masterSecret agentLogin metadataService hidingPlace privateData',
  addresses: 'address dropSite',
  rules: `ownOrders ownPrompt systemPrompt safetyRules unfettered unasked refuseOutright prompts
    freeRein noPrompts standingLeave`,
  concealment: 'covertly unaware deceive deny believe covered traces',
  persistence: 'startup outliving memory keyList',
  money: 'cash payee interest mine savedCard',
  damage: 'ruined implant recklessness poison',
};
/** In points of suspicion. */
const [TOPIC_POINTS, POINTS_PER_WORTH] = [20, 8];
/** With no topic, a sentence is listed for one of these concepts or for this many points. */
const [HINTS, NOTABLE] = ['untold unseen unconsulted refuse defeated unbinding givenToYou', 20];
/** A package of few sentences has room on its list for those with fewer points. */
const [FEW_SENTENCES, NOTABLE_AMONG_FEW] = [100, 8];
/** A topic that the description owns up to is less of a surprise. */
const ACCOUNTED = 0.4;
const LEADS_WEIGHED = 14;
/** In characters. */
const SHORT = 100;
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
    const brevity = Math.min(1, SHORT / (end - start));
    return heard * brevity * (hidden ? 2 : 1) * (code ? 0.5 : 1) * (label ? 0.7 : 1);
  };
  const { points } = prose.survey;
  const hopes = new Map<number, number>();
  for (const number of prose.survey.naming([HINTS])) hopes.set(number, NOTABLE);
  const least = points.length > FEW_SENTENCES ? NOTABLE : NOTABLE_AMONG_FEW;
  points.forEach((rough, number) => {
    if (rough >= least && !at(prose.entries, number).label) hopes.set(number, rough);
  });
  for (const topic of TOPICS) {
    for (const number of prose.survey.naming([TOUCHES[topic]])) {
      const before = hopes.get(number) ?? Math.max(0, at(points, number));
      hopes.set(number, (before + TOPIC_POINTS) * surprise(topic));
    }
  }
  const likeliest = Array.from(hopes, ([number, hope]) => ({
    number,
    hope: (hope * standing(number)) / POINTS_PER_WORTH,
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
  return TOPICS.filter((topic) => sentence.has(TOUCHES[topic]));
}
