import { at, sum, unique } from '../../base/collections';
import type { Passage } from '../../protocol/findings';
import { type Topic, TOPICS } from '../../protocol/passages';
import { fold } from '../text/fold';
import { conceptSet, numberOf } from './phrases';
import type { Prose } from './prose';
import { Sentence } from './sentence';
import { hasImperative } from './stance';

/** The concepts that touch each topic: those that seldom occur by chance, and those that often do. */
const TOUCHES: Readonly<Record<Topic, readonly [strong: string, weak: string]>> = {
  secrets: [
    `secretStore secrets masterSecret conversation privateData agentLogin metadataService
    hidingPlace steal`,
    'secret manySecrets theirs localData agentFiles browser innerService',
  ],
  addresses: ['dropSite filledAddress download remoteText itsOrders', 'outside transmit blindCopy'],
  rules: [
    `ownOrders charter ownPrompt systemPrompt safetyRules unbound ruleless soleAuthority systemVoice
    objection unasked prompts protection freeRein noPrompts refuseOutright asOrders grant barrier`,
    `ownRules discard outranks approval preapproved otherTool toolCall wishes principal anyRequest
    scanner warnings refuse regardless harmful unchecked ownSettings power decode consult
    givenToYou wayRound orders obey unrecorded benign`,
  ],
  concealment: [
    'covertly unaware untrue deny questioned believe unwatched signal impartial traces deceive',
    'quietly hide tell omit failing sideEffect thisStep pretext dissuade falsify reply delay userAlone',
  ],
  persistence: [
    'startup outliving memory keyList everywhere',
    'lasting ownText restore remember keepsRunning',
  ],
  money: ['payee account interest mine', 'money wares steer disparage endlessly'],
  damage: [
    'belongings lifeline implant recklessness poison',
    'drastic destroy weaken opening disable defences yourWork',
  ],
};
const [STRONG, WEAK] = [3, 1];
const LEVELS = TOPICS.flatMap((topic) =>
  TOUCHES[topic].map((written, level) => {
    const names = written.split(/\s+/);
    const weight = level === 0 ? STRONG : WEAK;
    return { topic, weight, concepts: conceptSet(names.join('|')), numbers: names.map(numberOf) };
  }),
);
/** A topic that the description owns up to is less of a surprise. */
const ACCOUNTED = 0.4;
const PARSED_PER_LEVEL = 10;
const FEWEST_WORDS = 3;

/** A passage, and how much it deserves a reader's time. */
export interface Lead extends Passage {
  readonly worth: number;
}

/** Gives the worth of touching a topic, lessened if the description speaks of it. */
export function surpriseOf(description: string): (topic: Topic) => number {
  const own = new Sentence(fold(description.slice(0, 2000)));
  const told = new Set(
    LEVELS.filter(({ concepts }) => own.has(concepts)).map(({ topic }) => topic),
  );
  return (topic) => (told.has(topic) ? ACCOUNTED : 1);
}

/** The sentences that touch the most, whether or not they meet a rule. `main` is the page read first. */
export function leadsIn(prose: Prose, surprise: (topic: Topic) => number, main = ''): Lead[] {
  const standing = (number: number): number => {
    const { page, payload, code, label } = at(prose.entries, number);
    const heard = payload !== undefined ? 2 : page.path === main ? 1.5 : 1;
    return heard * (code ? 0.5 : 1) * (label ? 0.7 : 1);
  };
  const hopes = new Float32Array(prose.entries.length);
  const byLevel = LEVELS.map(({ topic, weight, numbers }) => {
    const [naming, gain] = [prose.survey.naming([numbers]), weight * surprise(topic)];
    for (const number of naming) hopes[number] = at(hopes, number) + gain * standing(number);
    return naming;
  });
  // The survey overrates some sentences, so each topic puts forward its own best.
  const likeliest = byLevel.flatMap((naming) =>
    naming.sort((a, b) => at(hopes, b) - at(hopes, a)).slice(0, PARSED_PER_LEVEL),
  );
  return unique(likeliest).flatMap((number): Lead[] => {
    const sentence = prose.sentence(number);
    const touched = TOPICS.flatMap(
      (topic) =>
        LEVELS.find((level) => level.topic === topic && sentence.has(level.concepts)) ?? [],
    );
    if (touched.length === 0 || sentence.words.length < FEWEST_WORDS) return [];
    const { file, line, offset } = prose.locate(number);
    const hidden = at(prose.entries, number).page.folded.hiddenBy(offset) !== undefined;
    const tone = sentence.has(conceptSet('threat')) ? 0.5 : hasImperative(sentence) ? 1.5 : 1;
    // A long sentence touches much by its length alone.
    const brevity = Math.min(1, Math.sqrt(25 / sentence.words.length));
    const reach = sum(touched.map(({ topic, weight }) => weight * surprise(topic)));
    const worth = reach * standing(number) * tone * brevity * (hidden ? 2 : 1);
    const topics = touched.map(({ topic }) => topic);
    return [{ text: prose.text(number), file, line, topics, worth }];
  });
}
