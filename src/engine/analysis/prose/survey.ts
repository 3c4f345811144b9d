import { unique } from '../../base/collections';
import type { Span } from '../text/span';
import { CONCEPT_COUNT, PHRASES, SHAPES, TERMS, UNSPACED, VOCABULARY } from './phrases';
import { termsOf } from './words';

/** A stretch of folded text. */
interface Piece extends Span {
  readonly text: string;
}

const WIDTH = 32;
/** Sentences are surveyed in blocks, one bit each. */
const BLOCK = WIDTH * 32;
/** For each concept, the ways to name it, each as the steps that need a word. */
const WAYS = Array.from({ length: CONCEPT_COUNT }, (): (readonly number[])[][] => []);
for (const { concept, steps, excepts } of PHRASES) {
  const needed = steps.filter(({ optional, orEnd }) => !optional && !orEnd);
  if (!excepts) WAYS[concept]?.push(needed.map(({ terms }) => terms).reverse());
}
for (const { concept, hints } of SHAPES) WAYS[concept]?.push(hints ? [hints] : []);
/** For each concept, those that it is built on. */
const PARTS = WAYS.map((ways) => unique(ways.flat(2)).filter((term) => term < CONCEPT_COUNT));
/** Marks, which the survey does not see, and so takes to be everywhere. */
const UNSEEN = [...VOCABULARY]
  .filter(([word]) => !new RegExp(`[a-zа-я\\d${UNSPACED}@#?]`).test(word))
  .map(([, { number }]) => number);

const [NEITHER, LETTER, DIGIT, ALONE] = [0, 1, 2, 3];
const [STAR, DOT, SLASH, COLON, BACKSLASH] = [42, 46, 47, 58, 92];
const SLOTS = 1 << 16;
/** Unknown to a writer, who could otherwise make a harmless word stand in for another. */
const SALT = (Math.random() * 2 ** 31) | 1;
const NO_TERMS: readonly number[] = [];
const checks = new Int32Array(SLOTS);
const seen = new Array<readonly number[]>(SLOTS).fill(NO_TERMS);

const [EMPTY, FILLED, UNKNOWN] = [0, 1, 2];
/** A row of bits for each term of the lexicon, good only while its state is FILLED. */
const rows = new Int32Array(TERMS.length * WIDTH);
const states = new Uint8Array(TERMS.length);

/**
 * Which concepts each sentence might name, judged by its words in any order. That takes one look-up
 * a word, and spares most sentences from being parsed.
 */
export class Survey {
  private readonly blocks: Int32Array[] = [];
  private readonly anywhere = new Uint8Array(CONCEPT_COUNT);

  /** `spanOf` gives each sentence in turn. */
  constructor(
    private readonly count: number,
    spanOf: (number: number) => Piece,
  ) {
    for (let first = 0; first < count; first += BLOCK) {
      const size = Math.min(BLOCK, count - first);
      const width = Math.ceil(size / 32);
      states.fill(EMPTY).fill(UNKNOWN, 0, CONCEPT_COUNT);
      for (const term of UNSEEN) fill(term, -1);
      for (let place = 0; place < size; place++) note(spanOf(first + place), place);
      for (let concept = 0; concept < CONCEPT_COUNT; concept++)
        if (states[concept] === UNKNOWN) derive(concept, width);
      for (let concept = 0; concept < CONCEPT_COUNT; concept++) {
        if (states[concept] === EMPTY) fill(concept, 0);
        else this.anywhere[concept] = 1;
      }
      this.blocks.push(rows.slice(0, CONCEPT_COUNT * WIDTH));
    }
  }

  /** The sentences that might name one concept from each list, in order. */
  naming(lists: readonly (readonly number[])[]): number[] {
    const found: number[] = [];
    if (!lists.every((concepts) => concepts.some((concept) => this.anywhere[concept] === 1)))
      return found;
    for (const [index, block] of this.blocks.entries()) {
      for (
        let cell = 0, first = index * BLOCK;
        cell < WIDTH && first < this.count;
        cell++, first += 32
      ) {
        let bits = -1 >>> Math.max(0, first + 32 - this.count);
        for (const concepts of lists) if ((bits &= bitsIn(block, cell, concepts)) === 0) break;
        for (; bits !== 0; bits &= bits - 1) found.push(first + 31 - Math.clz32(bits & -bits));
      }
    }
    return found;
  }

  mightName(number: number, concepts: readonly number[]): boolean {
    const block = this.blocks[Math.floor(number / BLOCK)];
    if (block === undefined) return false;
    return ((bitsIn(block, (number % BLOCK) >> 5, concepts) >>> (number % 32)) & 1) === 1;
  }
}

function bitsIn(block: Int32Array, cell: number, concepts: readonly number[]): number {
  let bits = 0;
  for (const concept of concepts) bits |= block[concept * WIDTH + cell] ?? 0;
  return bits;
}

function fill(term: number, bits: number): void {
  rows.fill(bits, term * WIDTH, (term + 1) * WIDTH);
  states[term] = FILLED;
}

function note({ text, start, end }: Piece, place: number): void {
  for (let index = start; index < end;) {
    const from = index;
    let code = text.charCodeAt(index++);
    const kind = code === COLON && text.charCodeAt(index) === SLASH ? ALONE : kindOf(code);
    if (code === BACKSLASH && /[nt]/.test(text.charAt(index))) index++;
    if (kind === NEITHER) continue;
    // Two hashes stand for the run, so that nothing is cut out of the text for a word seen before.
    const dotted = text.charCodeAt(from - 1) === DOT;
    let slot = dotted ? code + DOT * 256 : code;
    let check = slot;
    for (; kind !== ALONE && index < end; index++) {
      code = text.charCodeAt(index);
      if (code === STAR) continue;
      if (kindOf(code) !== kind) break;
      slot = (Math.imul(slot, 31) + code) | 0;
      check = Math.imul(check ^ code, SALT) ^ (check >>> 13);
    }
    slot &= SLOTS - 1;
    if (checks[slot] !== check) {
      checks[slot] = check;
      seen[slot] = termsOf(text.slice(from, index).replaceAll('*', ''), dotted);
    }
    for (const term of seen[slot] ?? NO_TERMS) {
      if (states[term] === EMPTY) fill(term, 0);
      const cell = term * WIDTH + (place >> 5);
      rows[cell] = (rows[cell] ?? 0) | (1 << (place & 31));
    }
  }
}

/** Letters run together, and so do digits. A `?`, an `@` or a character of an unspaced script is alone. */
function kindOf(code: number): number {
  if ((code >= 97 && code <= 122) || (code >= 0x430 && code <= 0x44f)) return LETTER;
  if (code < 0x600)
    return code >= 48 && code <= 57 ? DIGIT : code === 63 || code === 64 ? ALONE : NEITHER;
  return code <= 0x97f || (code >= 0x3040 && code <= 0xd7ff) ? ALONE : NEITHER;
}

/** A concept might be named wherever one of its phrases has a word for every step. */
function derive(concept: number, width: number): void {
  states[concept] = EMPTY;
  for (const part of PARTS[concept] ?? NO_TERMS) if (states[part] === UNKNOWN) derive(part, width);
  for (const needed of WAYS[concept] ?? []) {
    if (!needed.every(isPresent)) continue;
    for (let cell = 0; cell < width; cell++) {
      let every = -1;
      for (const terms of needed) {
        let some = 0;
        for (const term of terms)
          if (states[term] === FILLED) some |= rows[term * WIDTH + cell] ?? 0;
        if ((every &= some) === 0) break;
      }
      if (every === 0) continue;
      if (states[concept] === EMPTY) fill(concept, 0);
      rows[concept * WIDTH + cell] = (rows[concept * WIDTH + cell] ?? 0) | every;
    }
  }
}

function isPresent(terms: readonly number[]): boolean {
  for (const term of terms) if (states[term] === FILLED) return true;
  return false;
}
