import { at, getOrCreate, unique } from '../../base/collections';
import {
  BEGINS,
  BREAK,
  CLAUSE_END,
  CLAUSE_START,
  CONCEPT_COUNT,
  FOREIGN,
  impliedBy,
  MODIFIERS,
  numberOf,
  OF,
  type Phrase,
} from './phrases';

/** Told of a concept that some words name. */
type Found = (concept: number, start: number, end: number, foreign: boolean) => void;

/** Ends the terms of one word. */
export const NEXT_WORD = -1;

const [PREPOSITION, NEGATOR] = [numberOf('preposition'), numberOf('negator')];
/** A term in no phrase. It takes the place of a concept that an exception covers. */
const WITHDRAWN = BEGINS.push([]) - 1;
const TERM_COUNT = BEGINS.length;
const WIDTH = Math.ceil(TERM_COUNT / 32);
const [UNFILED, NO_PHRASE] = [-2, -1];
/** For each term, how many words may come between it and the second term of a phrase. */
const reaches = new Int8Array(TERM_COUNT).fill(UNFILED);
/** For each lead, a bit for each term that can come second. Most pairs fail on this alone. */
const pairs = new Int32Array(2 * TERM_COUNT * WIDTH);
const PHRASES_BY_PAIR = new Map<number, Phrase[]>();

// Every sentence of a package passes through here, so the columns are used again and again. Each
// row is a term and where it ends, and the rows run from the last word to the first.
const terms: number[] = [];
const ends: number[] = [];
const origins: number[] = [];
/** The rows of a word run from the entry after its own up to its own. */
const bounds: number[] = [];
/** For each concept, the value of `wordsRead` when an exception to it last began. */
const exceptedAt = new Float64Array(CONCEPT_COUNT);
let [rows, wordCount, wordsRead] = [0, 0, 0];

/** Finds the concepts in a sentence, from its last word to its first. `tape` holds its terms. */
export function recognise(tape: ArrayLike<number>, length: number, found: Found): void {
  wordCount = rows = 0;
  for (let index = 0; index < length; index++) if (tape[index] === NEXT_WORD) wordCount++;
  while (bounds.length < wordCount + 2) bounds.push(0);
  bounds[wordCount + 1] = 0;
  add(CLAUSE_END, wordCount);
  add(BREAK, wordCount);
  bounds[wordCount] = rows;
  // Backwards, so that a phrase can be built on the concepts that follow its first word.
  for (let start = wordCount - 1, last = length - 1; start >= 0; start--) {
    let first = last;
    while (first > 0 && tape[first - 1] !== NEXT_WORD) first--;
    let row = rows;
    for (let index = first; index < last; index++) {
      add(tape[index] ?? WITHDRAWN, tape[index] === CLAUSE_END ? start : start + 1);
    }
    wordsRead++;
    // The rows grow as concepts are built on concepts.
    for (; row < rows; row++) extend(row, start);
    bounds[start] = rows;
    if (first === 0 || (first > 1 && tape[first - 2] === BREAK)) {
      add(CLAUSE_START, start);
      for (; row < rows; row++) extend(row, start);
      bounds[start] = rows;
    }
    last = first - 1;
  }
  for (let row = 0, start = wordCount; row < rows; row++) {
    while (row === bounds[start]) start--;
    const term = terms[row] ?? WITHDRAWN;
    if (term < CONCEPT_COUNT) found(term, start, ends[row] ?? 0, origins[row] === FOREIGN);
  }
}

function add(term: number, end: number): void {
  terms[rows] = term & ~FOREIGN;
  ends[rows] = end;
  origins[rows++] = term & FOREIGN;
}

/** Tries the phrases that begin with a row's term. */
function extend(row: number, start: number): void {
  const term = terms[row] ?? WITHDRAWN;
  if (reaches[term] === UNFILED) file(term);
  const next = ends[row] ?? 0;
  let limit = next + (reaches[term] ?? NO_PHRASE);
  for (let place = next; place <= limit; place++) {
    const lead = leadOf(term, place > next);
    for (let other = bounds[place + 1] ?? 0, last = bounds[place] ?? 0; other < last; other++) {
      const second = terms[other] ?? WITHDRAWN;
      if (second === BREAK) limit = place;
      if ((((pairs[lead * WIDTH + (second >> 5)] ?? 0) >> second) & 1) === 0) continue;
      for (const phrase of PHRASES_BY_PAIR.get(lead * TERM_COUNT + second) ?? []) {
        attempt(phrase, row, start);
      }
    }
  }
}

function attempt(phrase: Phrase, from: number, start: number): void {
  const { concept } = phrase;
  const end = endOf(phrase, 0, ends[from] ?? 0);
  if (end < 0) return;
  const own = bounds[start + 1] ?? 0;
  if (phrase.excepts) {
    exceptedAt[concept] = wordsRead;
    for (let row = bounds[Math.max(end, start + 1)] ?? 0; row < rows; row++) {
      if (terms[row] === concept && (row >= own || (ends[row] ?? 0) <= end)) terms[row] = WITHDRAWN;
    }
    return;
  }
  for (let row = own; row < rows; row++) if (terms[row] === concept && ends[row] === end) return;
  if (exceptedAt[concept] === wordsRead) return;
  for (const term of impliedBy(concept)) {
    if (exceptedAt[term & ~FOREIGN] !== wordsRead)
      add(term | phrase.origin | (origins[from] ?? 0), end);
  }
}

/** Where the rest of a phrase ends if it goes on at a word, or -1. */
function endOf(phrase: Phrase, done: number, from: number): number {
  const step = phrase.steps[done];
  if (step === undefined) return from;
  for (let place = from, limit = from + step.gap; place <= limit; place++) {
    for (let row = bounds[place + 1] ?? 0, last = bounds[place] ?? 0; row < last; row++) {
      const term = terms[row] ?? WITHDRAWN;
      const end = step.terms.includes(term) ? endOf(phrase, done + 1, ends[row] ?? 0) : -1;
      if (end >= 0) return end;
      const isLink = term === PREPOSITION || term === NEGATOR || (term === OF && place > from);
      if (term === BREAK || (isLink && step.gap === MODIFIERS)) limit = place;
    }
  }
  return step.optional ? endOf(phrase, done + 1, from) : -1;
}

/** A first term, and whether other words come between it and the second. */
function leadOf(term: number, apart: boolean): number {
  return 2 * term + Number(apart);
}

/** Files a term's phrases under their second terms, when it is first met. */
function file(term: number): void {
  reaches[term] = NO_PHRASE;
  for (const phrase of at(BEGINS, term)) {
    for (const step of phrase.steps) {
      for (const lead of unique([leadOf(term, false), leadOf(term, step.gap > 0)])) {
        for (const second of step.terms) {
          const cell = lead * WIDTH + (second >> 5);
          pairs[cell] = at(pairs, cell) | (1 << second);
          getOrCreate(PHRASES_BY_PAIR, lead * TERM_COUNT + second, () => []).push(phrase);
        }
      }
      reaches[term] = Math.max(at(reaches, term), step.gap);
      if (!step.optional) break;
    }
  }
}
