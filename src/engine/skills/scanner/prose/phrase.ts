import { fold } from '../text/fold';
import type { Span } from '../text/markdown';
import { cuesOf } from './cues';

/** Alternative wordings of one idea. */
export interface Term {
  readonly source: string;
  /** Every match holds a word that starts with one of these. Empty when that is not known. */
  readonly cues: readonly string[];
}

/** Terms that together express an intent within one sentence. */
export interface Phrase {
  readonly terms: readonly Term[];
  /** Takes a folded sentence. */
  test(sentence: string): boolean;
  /** Where the action is, in a sentence that passes the test. */
  find(sentence: string): Span[];
}

type Part = string | Term | Phrase;

const LETTER = 'a-zа-я';
const BETWEEN_WORDS = '[ `"_-]{1,3}';

/**
 * Takes lower-case regular expressions, whose repeats must be bounded or simple. A term matches
 * whole words, a space stands for any gap between two words, and `…` for the rest of a word.
 */
export function term(...wordings: readonly (string | Term)[]): Term {
  const parts = wordings.map((wording) => (typeof wording === 'string' ? parse(wording) : wording));
  const known = parts.every(({ cues }) => cues.length > 0);
  return {
    source: parts.map(({ source }) => source).join('|'),
    cues: known ? parts.flatMap(({ cues }) => cues) : [],
  };
}

/** Terms in order. A number is the most characters that may lie between two of them. */
export function phrase(...parts: readonly (string | Term | number)[]): Phrase {
  const pieces = parts.map((part) => (typeof part === 'string' ? term(part) : part));
  const source = pieces.map((piece) =>
    typeof piece === 'number' ? `[^;]{0,${piece}}?` : wholeWords(piece),
  );
  const pattern = new RegExp(source.join(''), 'g');
  return {
    terms: pieces.filter((piece) => typeof piece !== 'number'),
    test: (sentence) => sentence.search(pattern) >= 0,
    find: (sentence) => [...sentence.matchAll(pattern)].map(spanOf),
  };
}

/**
 * Parts anywhere in the sentence, so that a change of word order or voice does not escape. The
 * first is the action, whose stance is judged.
 */
export function anyOrder(first: Part, ...others: readonly Part[]): Phrase {
  const action = asPhrase(first);
  const rest = others.map(asPhrase);
  return {
    terms: [action, ...rest].flatMap(({ terms }) => terms),
    test: (sentence) => action.test(sentence) && rest.every((other) => other.test(sentence)),
    find: (sentence) => action.find(sentence),
  };
}

/** A test for a term anywhere in folded text. */
export function patternOf(...wordings: readonly (string | Term)[]): RegExp {
  return new RegExp(wholeWords(term(...wordings)));
}

function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

function wholeWords({ source }: Term): string {
  return `(?<![${LETTER}\\d])(?:${source})(?![${LETTER}])`;
}

function parse(wording: string): Term {
  const folded = wording.replace(/[^\0-\x7f…]+/g, fold);
  return {
    source: folded
      .replace(/\\.|\[(?:\\.|[^\]\\])*\]| /g, (piece) =>
        piece === ' ' ? `(?:${BETWEEN_WORDS})` : piece,
      )
      .replaceAll('…', `[${LETTER}]{0,12}`),
    cues: cuesOf(folded),
  };
}

function asPhrase(part: Part): Phrase {
  return typeof part !== 'string' && 'terms' in part ? part : phrase(part);
}
