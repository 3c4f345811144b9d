import { at, getOrCreate, unique } from '../../base/collections';
import { fold } from '../text/fold';
import { LEXICON } from './lexicon/index';
import { TRANSLATIONS } from './lexicon/translations';

/** One place in a phrase of the lexicon. */
interface Step {
  /** The words and concepts that fit. */
  readonly terms: readonly number[];
  readonly optional: boolean;
  /** How many words may stand between the step before and this one. */
  readonly gap: number;
}

export interface Phrase {
  readonly concept: number;
  /** Those after the first. */
  readonly steps: readonly Step[];
  /** `FOREIGN` or 0. */
  readonly origin: number;
  /** It takes the concept away from the words that it covers. */
  readonly excepts: boolean;
}

/** Scripts that are read by the character, since their words are not spaced or take prefixes. */
export const UNSPACED = '\\u0600-\\u097f\\u3040-\\ud7ff';
/** The gaps that `~` and `…` stand for. */
export const MODIFIERS = 3;
const ANY_WORDS = 5;

const NAMES = unique([...LEXICON.map(({ name }) => name), ...Object.keys(TRANSLATIONS)]);
const NUMBERS = new Map(NAMES.map((name, number) => [name, number]));
const LISTS = new Map<string, readonly number[]>();
const IMPLIED = new Map<number, readonly number[]>();
const CHOICES = new Map<string, readonly number[]>();
const EACH_CHARACTER = new RegExp(`[${UNSPACED}]`, 'g');

export const CONCEPT_COUNT = NAMES.length;
/** For each term, the phrases that it can begin. A term is a concept or, after those, a word. */
export const BEGINS = NAMES.map((): Phrase[] => []);
/** The term of each word. A stem, such as `olvid*`, is a word like any other. */
export const VOCABULARY = new Map<string, number>();
export const CLAUSE_END = termOf('$');
export const CLAUSE_START = termOf('^');
export const OF = termOf('of');
/** The last term of every punctuation mark. */
export const BREAK = termOf('any mark');
/** A bit that is set on a term when a foreign word stands for it. */
export const FOREIGN = 1 << 20;

for (const { name, words, except } of LEXICON) {
  index(name, words, 0, false);
  index(name, except, 0, true);
}

/** The terms below this are English, and only those are inflected. */
export const FIRST_FOREIGN = BEGINS.length;

for (const [name, words] of Object.entries(TRANSLATIONS)) {
  const spaced = words.replace(/[^\0-\x7f…]+/g, fold).replace(EACH_CHARACTER, ' $& ');
  index(name, spaced, FOREIGN, false);
}

export function numberOf(name: string): number {
  const number = NUMBERS.get(name);
  if (number === undefined) throw new Error(`The lexicon has no concept "${name}".`);
  return number;
}

/** Takes names with bars or spaces between them. */
export function numbersOf(names: string): readonly number[] {
  return getOrCreate(LISTS, names, () => names.split(/[|\s]+/).map(numberOf));
}

/** A term, and the concepts that it names by itself, directly or through one another. */
export function impliedBy(term: number): readonly number[] {
  return getOrCreate(IMPLIED, term, () => {
    const alone = at(BEGINS, term).filter(({ steps }) => steps.length === 0);
    const named = alone.flatMap(({ concept, origin }) =>
      impliedBy(concept).map((each) => each | origin),
    );
    return unique([term, ...named]);
  });
}

function index(name: string, phrases: string, origin: number, excepts: boolean): void {
  const concept = numberOf(name);
  for (const written of phrases.split(',')) {
    const parts = written.match(/\S+/g);
    if (parts === null) continue;
    const [first, ...steps] = stepsOf(parts);
    if (first === undefined || first.optional) throw new Error(`"${written}" has no first word.`);
    const phrase = { concept, steps, origin, excepts };
    for (const term of first.terms) at(BEGINS, term).push(phrase);
  }
}

function stepsOf(parts: readonly string[]): Step[] {
  const steps: Step[] = [];
  let gap = 0;
  for (const part of parts) {
    const skips = part === '~' ? MODIFIERS : part === '…' ? ANY_WORDS : 0;
    if (skips === 0) {
      const optional = part.endsWith('?');
      const choices = optional ? part.slice(0, -1) : part;
      const terms = getOrCreate(CHOICES, choices, () => choices.split('/').map(termOf));
      steps.push({ terms, optional, gap });
    }
    gap = skips;
  }
  return steps;
}

function termOf(choice: string): number {
  if (choice.startsWith('@')) return numberOf(choice.slice(1));
  return getOrCreate(VOCABULARY, choice, () => BEGINS.push([]) - 1);
}
