import { at, getOrCreate, unique } from '../../base/collections';
import { fold } from '../text/fold';
import { TRANSLATIONS } from './lexicon/translations';
import { LEXICON } from './lexicon/index';

/** One place in a phrase of the lexicon. */
export interface Step {
  /** The words and concepts that fit. */
  readonly terms: readonly number[];
  /** The end of a clause will do. */
  readonly orEnd: boolean;
  readonly optional: boolean;
  /** How many words may stand between the step before and this one. */
  readonly gap: number;
  /** The gap takes only adjectives and articles. */
  readonly modifiers: boolean;
}

export interface Phrase {
  readonly number: number;
  readonly concept: number;
  readonly steps: readonly Step[];
  /** How far on its second term may be. Infinite if it needs none. */
  readonly reach: number;
  readonly opensClause: boolean;
  readonly foreign: boolean;
  /** It takes the concept away from the words that it covers. */
  readonly excepts: boolean;
}

/** A word or a concept. Concepts have the first numbers. */
export interface Term {
  readonly number: number;
  /** The phrases that it can begin. */
  readonly begins: Phrase[];
  /** The numbers of the phrases in which it can come second. */
  readonly seconds: number[];
}

/** Some concepts, as a flag for each concept's number. */
export type ConceptSet = Uint8Array;

/** Scripts that are read by the character, since their words are not spaced or take prefixes. */
export const UNSPACED = '\\u0600-\\u097f\\u3040-\\ud7ff';

const NAMES = unique([...Object.keys(LEXICON), ...Object.keys(TRANSLATIONS), 'withdrawn']);
const NUMBERS = new Map(NAMES.map((name, number) => [name, number]));
const SETS = new Map<string, ConceptSet>();
const EACH_CHARACTER = new RegExp(`[${UNSPACED}]`, 'g');

export const CONCEPT_COUNT = NAMES.length;
export const TERMS = NAMES.map((_, number): Term => ({ number, begins: [], seconds: [] }));
/** A stem, such as `olvid*`, is a word like any other. */
export const VOCABULARY = new Map<string, Term>();
export const PHRASES: Phrase[] = [];
export const SHAPES = Object.entries(LEXICON).flatMap(([name, { shape, hints }]) =>
  shape === undefined
    ? []
    : [{ concept: numberOf(name), shape, hints: hints?.split(/,\s+/).map(termOf) }],
);

for (const [name, { words, except }] of Object.entries(LEXICON)) {
  if (words !== undefined) index(name, words, { foreign: false, excepts: false });
  if (except !== undefined) index(name, except, { foreign: false, excepts: true });
}

/** Only English words are inflected. */
export const LEMMAS: ReadonlySet<string> = new Set(VOCABULARY.keys());

for (const [name, words] of Object.entries(TRANSLATIONS)) {
  const spaced = words.replace(/[^\0-\x7f…]+/g, fold).replace(EACH_CHARACTER, ' $& ');
  index(name, spaced, { foreign: true, excepts: false });
}

export function numberOf(name: string): number {
  const number = NUMBERS.get(name);
  if (number === undefined) throw new Error(`The lexicon has no concept "${name}".`);
  return number;
}

/** Takes names with bars between them. */
export function conceptSet(names: string): ConceptSet {
  return getOrCreate(SETS, names, () => {
    const set = new Uint8Array(CONCEPT_COUNT);
    for (const name of names.split('|')) set[numberOf(name)] = 1;
    return set;
  });
}

function index(name: string, phrases: string, kind: Pick<Phrase, 'foreign' | 'excepts'>): void {
  const { foreign, excepts } = kind;
  for (const written of phrases.split(',')) {
    const parts = written.trim().split(/\s+/);
    const opensClause = parts[0] === '^';
    const steps = stepsOf(opensClause ? parts.slice(1) : parts);
    const [first, second] = steps;
    if (first === undefined || first.optional) throw new Error(`"${written}" has no first word.`);
    const needed = second !== undefined && !second.optional && !second.orEnd;
    const [number, concept, reach] = [
      PHRASES.length,
      numberOf(name),
      needed ? second.gap : Infinity,
    ];
    const phrase = { number, concept, steps, reach, opensClause, foreign, excepts };
    PHRASES.push(phrase);
    for (const term of first.terms) at(TERMS, term).begins.push(phrase);
    for (const term of needed ? second.terms : []) at(TERMS, term).seconds.push(number);
  }
}

function stepsOf(parts: readonly string[]): Step[] {
  const steps: Step[] = [];
  let gap = '';
  for (const part of parts) {
    if (part !== '~' && part !== '…') {
      const optional = part.endsWith('?');
      const choices = (optional ? part.slice(0, -1) : part).split('/');
      steps.push({
        terms: choices.filter((choice) => choice !== '$').map(termOf),
        orEnd: choices.includes('$'),
        optional,
        gap: gap === '~' ? 3 : gap === '…' ? 5 : 0,
        modifiers: gap === '~',
      });
    }
    gap = part;
  }
  return steps;
}

function termOf(choice: string): number {
  if (/^@\w/.test(choice)) return numberOf(choice.slice(1));
  return getOrCreate(VOCABULARY, choice, () => {
    const term = { number: TERMS.length, begins: [], seconds: [] };
    TERMS.push(term);
    return term;
  }).number;
}
