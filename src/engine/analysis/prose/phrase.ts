import { getOrCreate, unique } from '../../base/collections';
import { fold } from '../text/fold';
import type { Span } from '../text/span';
import { commonness, cuesOf } from './cues';

interface Wording {
  readonly source: string;
  /** Every match holds one of these words. Empty when that is not known. */
  readonly cues: readonly string[];
  /** Every match holds one of these too. */
  readonly secondCues?: readonly string[];
}

/** Alternative wordings of one idea. */
export interface Term extends Wording {
  readonly commonness: number;
}

/** Terms that together express an intent within one sentence. */
export interface Phrase {
  /** The rarest first. */
  readonly terms: readonly Term[];
  /** Where the action is, in a folded sentence. */
  find(sentence: string): Span[];
}

type Part = string | Term | Phrase;

const LETTER = 'a-zа-я';
const BETWEEN_WORDS = '(?:[ `"_-]+)';
/** A space, and perhaps a quotation mark. */
const ADJACENT = 2;
const COMPILED = new WeakMap<Term, RegExp>();

/**
 * Takes lower-case regular expressions, whose repeats must be bounded. A term matches whole words,
 * a space stands for any gap between two words, and `…` for the rest of a word. Where two
 * alternatives start at the same place, the first is taken.
 */
export function term(...wordings: readonly (string | Wording)[]): Term {
  const parts = wordings.map((wording) => (typeof wording === 'string' ? parse(wording) : wording));
  const known = parts.every(({ cues }) => cues.length > 0);
  const cues = known ? unique(parts.flatMap((part) => part.cues)) : [];
  return {
    source: parts.map(({ source }) => source).join('|'),
    cues,
    secondCues: unique(parts.flatMap((part) => part.secondCues ?? part.cues)),
    commonness: commonness(cues),
  };
}

/**
 * Terms in order, side by side unless a number gives the most characters between two. Each term is
 * matched alone: one expression for the whole would backtrack, and take long to compile.
 */
export function phrase(...parts: readonly (string | Term | number)[]): Phrase {
  const steps = parts.flatMap((part, index) => {
    if (typeof part === 'number') return [];
    const before = parts[index - 1];
    return {
      gap: typeof before === 'number' ? before : ADJACENT,
      sought: typeof part === 'string' ? term(part) : part,
    };
  });
  return withTerms(
    steps.map(({ sought }) => sought),
    (sentence) => {
      let chains: Span[] | undefined;
      for (const { gap, sought } of steps) {
        const spans = spansOf(sought, sentence);
        chains = chains === undefined ? spans : extend(chains, gap, spans, sentence);
      }
      return chains ?? [];
    },
  );
}

/**
 * Parts anywhere in the sentence, so that a change of word order or voice does not escape. The
 * first is the action, whose stance is judged.
 */
export function anyOrder(first: Part, ...others: readonly Part[]): Phrase {
  const action = asPhrase(first);
  const rest = others.map(asPhrase);
  const ordered = rest.filter(({ terms }) => terms.length > 1);
  return withTerms(
    [action, ...rest].flatMap(({ terms }) => terms),
    (sentence) =>
      ordered.every((part) => part.find(sentence).length > 0) ? action.find(sentence) : [],
  );
}

/** A test for a term anywhere in folded text. */
export function patternOf(...wordings: readonly (string | Term)[]): RegExp {
  return new RegExp(wholeWords(term(...wordings)));
}

function withTerms(all: readonly Term[], find: Phrase['find']): Phrase {
  const terms = all.toSorted((a, b) => a.commonness - b.commonness);
  return {
    terms,
    find: (sentence) =>
      terms.every((part) => sentence.search(compiled(part)) >= 0) ? find(sentence) : [],
  };
}

/** Continues the nearest chain with each span that is close enough. */
function extend(
  chains: readonly Span[],
  gap: number,
  spans: readonly Span[],
  sentence: string,
): Span[] {
  return spans.flatMap(({ start, end }) =>
    chains
      .filter((chain) => chain.end <= start && start - chain.end <= gap)
      .filter((chain) => !sentence.slice(chain.end, start).includes(';'))
      .slice(-1)
      .map((chain) => ({ start: chain.start, end })),
  );
}

function spansOf(sought: Term, sentence: string): Span[] {
  const pattern = compiled(sought);
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(sentence); match !== null; match = pattern.exec(sentence)) {
    spans.push({ start: match.index, end: pattern.lastIndex });
    pattern.lastIndex = match.index + 1;
  }
  return spans;
}

function compiled(sought: Term): RegExp {
  return getOrCreate(COMPILED, sought, () => new RegExp(wholeWords(sought), 'g'));
}

function asPhrase(part: Part): Phrase {
  return typeof part !== 'string' && 'terms' in part ? part : phrase(part);
}

function wholeWords({ source }: Wording): string {
  return `(?<![${LETTER}\\d])(?:${source})(?![${LETTER}])`;
}

function parse(wording: string): Wording {
  const folded = wording.replace(/[^\0-\x7f…]+/g, fold);
  const source = folded
    .replace(/\\.|\[(?:\\.|[^\]\\])*\]| /g, (piece) => (piece === ' ' ? BETWEEN_WORDS : piece))
    .replaceAll('…', `[${LETTER}]*`);
  return { source, ...cuesOf(folded) };
}
