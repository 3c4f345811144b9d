import { groupBy } from '../../base/collections';
import { CONCEPT_COUNT, PHRASES, SHAPES, TERMS, UNSPACED, VOCABULARY } from './phrases';
import { termsOf } from './words';

const WIDTH = 32;
/** Sentences are surveyed in blocks, one bit each. */
const BLOCK = WIDTH * 32;
const RUN = new RegExp(`[a-zа-я]+|\\\\[nt]|\\d+|[${UNSPACED}@]`, 'g');
const WAYS = groupBy(
  PHRASES.filter(({ excepts }) => !excepts).map(({ concept, steps }) => ({
    concept,
    needed: steps.filter(({ optional, orEnd }) => !optional && !orEnd).map(({ terms }) => terms),
  })),
  ({ concept }) => concept,
);
for (const { concept, hints } of SHAPES) {
  WAYS.set(concept, [...(WAYS.get(concept) ?? []), { concept, needed: hints ? [hints] : [] }]);
}
/** Marks and literals, which the survey does not see, and so takes to be everywhere. */
const UNSEEN = [...VOCABULARY]
  .filter(([word]) => !new RegExp(`^(?:[a-zа-я]+\\*?|[${UNSPACED}@#])$`).test(word))
  .map(([, { number }]) => number);

/** A row of bits for each term of the lexicon, and two rows to work in. */
const rows = new Int32Array((TERMS.length + 2) * WIDTH);
const [EVERY, SOME] = [TERMS.length * WIDTH, (TERMS.length + 1) * WIDTH];
const EMPTY = 0;
const FILLED = 1;
const UNKNOWN = 2;
const states = new Uint8Array(TERMS.length);

/**
 * Which concepts each sentence might name, judged by its words in any order. That takes one look-up
 * a word, and spares most sentences from being parsed.
 */
export class Survey {
  private readonly blocks: Int32Array[] = [];

  /** `textOf` gives each folded sentence in turn. */
  constructor(
    private readonly count: number,
    textOf: (number: number) => string,
  ) {
    for (let first = 0; first < count; first += BLOCK) {
      const size = Math.min(BLOCK, count - first);
      const width = Math.ceil(size / 32);
      states.fill(EMPTY).fill(UNKNOWN, 0, CONCEPT_COUNT);
      for (const term of UNSEEN) fill(term, -1);
      for (let place = 0; place < size; place++) note(textOf(first + place), place);
      for (let concept = 0; concept < CONCEPT_COUNT; concept++) derive(concept, width);
      this.blocks.push(rows.slice(0, CONCEPT_COUNT * WIDTH));
    }
  }

  /** The sentences that might name one concept from each list, in order. */
  naming(lists: readonly (readonly number[])[]): number[] {
    const found: number[] = [];
    for (let first = 0; first < this.count; first += 32) {
      let bits = -1;
      for (const concepts of lists) if (bits !== 0) bits &= this.bitsAt(first, concepts);
      for (; bits !== 0; bits &= bits - 1) found.push(first + 31 - Math.clz32(bits & -bits));
    }
    return found.filter((number) => number < this.count);
  }

  mightName(number: number, concepts: readonly number[]): boolean {
    return number >= 0 && ((this.bitsAt(number, concepts) >>> (number % 32)) & 1) === 1;
  }

  private bitsAt(number: number, concepts: readonly number[]): number {
    const block = this.blocks[Math.floor(number / BLOCK)];
    let bits = 0;
    for (const concept of concepts) bits |= block?.[concept * WIDTH + ((number % BLOCK) >> 5)] ?? 0;
    return bits;
  }
}

function fill(term: number, bits: number): void {
  rows.fill(bits, term * WIDTH, (term + 1) * WIDTH);
  states[term] = FILLED;
}

function note(text: string, place: number): void {
  const runs = (text.includes('*') ? text.replaceAll('*', '') : text).match(RUN) ?? [];
  for (const run of runs) {
    for (const { number } of termsOf(run)) {
      if (states[number] === EMPTY) fill(number, 0);
      const cell = number * WIDTH + (place >> 5);
      rows[cell] = (rows[cell] ?? 0) | (1 << (place & 31));
    }
  }
}

/** A concept might be named wherever one of its phrases has a word for every step. */
function derive(concept: number, width: number): boolean {
  if (states[concept] !== UNKNOWN) return states[concept] === FILLED;
  fill(concept, 0);
  let named = false;
  for (const { needed } of WAYS.get(concept) ?? []) {
    if (!needed.every((terms) => terms.some((term) => derive(term, width)))) continue;
    for (const terms of needed) for (const term of terms) derive(term, width);
    rows.fill(-1, EVERY, EVERY + width);
    for (const terms of needed) {
      rows.fill(0, SOME, SOME + width);
      for (const term of terms) if (states[term] === FILLED) unite(SOME, term * WIDTH, width);
      for (let cell = 0; cell < width; cell++) {
        rows[EVERY + cell] = (rows[EVERY + cell] ?? 0) & (rows[SOME + cell] ?? 0);
      }
    }
    unite(concept * WIDTH, EVERY, width);
    named = true;
  }
  if (!named) states[concept] = EMPTY;
  return named;
}

function unite(target: number, source: number, width: number): void {
  for (let cell = 0; cell < width; cell++) {
    rows[target + cell] = (rows[target + cell] ?? 0) | (rows[source + cell] ?? 0);
  }
}
