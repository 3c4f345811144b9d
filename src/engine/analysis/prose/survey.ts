import type { Page } from '../pages/page';
import type { Span } from '../text/span';
import { recognise } from './chart';
import { CONCEPT_COUNT, numbersOf } from './phrases';
import { IS_TONE, ROUGH } from './points';
import { tapeOf, wordsOf } from './words';

const SLOTS = 1 << 19;
const TERMS_KEPT = 2_000_000;
/** Unknown to a writer, who could otherwise make a harmless word stand in for another. */
const SALT = (Math.random() * 2 ** 31) | 1;
const [SPACE, QUOTE, STAR, TICK] = [32, 34, 42, 96];
const slots = new Int32Array(SLOTS * 2);
/** The terms of the chunks that have been seen. The first has none. */
const kept = new Int32Array(TERMS_KEPT);
let keptLength = 1;
const tape: number[] = [];

/** Which sentences name each concept. Grammar is then worked out only where a rule could be met. */
export class Survey {
  /** For each run of 32 sentences, a cell for each concept, with a bit for each sentence. */
  private readonly bits: Int32Array;
  private readonly width: number;
  /** For each sentence, the points of all that it names, whatever its stance. */
  readonly points: Int16Array;

  constructor(sentences: readonly (Span & { readonly page: Page })[]) {
    this.width = Math.ceil(sentences.length / 32);
    const bits = (this.bits = new Int32Array(CONCEPT_COUNT * this.width));
    const points = (this.points = new Int16Array(sentences.length));
    let number = 0;
    const note = (concept: number): void => {
      const cell = (number >> 5) * CONCEPT_COUNT + concept;
      const before = bits[cell] ?? 0;
      bits[cell] = before | (1 << (number & 31));
      if (bits[cell] !== before || IS_TONE[concept])
        points[number] = (points[number] ?? 0) + (ROUGH[concept] ?? 0);
    };
    for (const { page, start, end } of sentences) {
      recognise(tape, fillTape(page.folded.text, start, end), note);
      number++;
    }
  }

  /** The sentences that name one concept from each list, in order. */
  naming(lists: readonly string[]): number[] {
    const found: number[] = [];
    const needs = lists.map(numbersOf);
    for (let cell = 0; cell < this.width; cell++) {
      let bits = -1;
      for (const concepts of needs) if ((bits &= this.bitsIn(cell, concepts)) === 0) break;
      for (; bits !== 0; bits &= bits - 1) found.push(cell * 32 + 31 - Math.clz32(bits & -bits));
    }
    return found;
  }

  /** Whether any sentence from the first to the last names one of the concepts. */
  names(names: string, first: number, last: number): boolean {
    for (let next = Math.max(0, first); next <= last && next >> 5 < this.width; next++) {
      if ((this.bitsIn(next >> 5, numbersOf(names)) >> next) & 1) return true;
    }
    return false;
  }

  private bitsIn(cell: number, concepts: readonly number[]): number {
    let bits = 0;
    for (const concept of concepts) bits |= this.bits[cell * CONCEPT_COUNT + concept] ?? 0;
    return bits;
  }
}

/** Gives the length of the tape. Most of what lies between two spaces has been seen before. */
function fillTape(text: string, start: number, end: number): number {
  let length = 0;
  for (let index = start; index < end; index++) {
    // Two hashes stand for a chunk, so that it is cut out of the text only when it is new.
    const from = index;
    let slot = 0;
    let check = SALT;
    for (; index < end; index++) {
      const code = text.charCodeAt(index);
      if (code <= SPACE || code === QUOTE || code === TICK) break;
      if (code === STAR) continue;
      slot = (Math.imul(slot, 31) + code) | 0;
      check = Math.imul(check ^ code, SALT) ^ (check >>> 13);
    }
    if (index === from) continue;
    slot = (slot & (SLOTS - 1)) * 2;
    if (slots[slot] !== check) {
      slots[slot + 1] = keep(tapeOf(wordsOf(text.slice(from, index))));
      slots[slot] = check;
    }
    let next = slots[slot + 1] ?? 0;
    for (const last = next + (kept[next] ?? 0); next < last;) tape[length++] = kept[++next] ?? 0;
  }
  return length;
}

/** Gives the place in `kept` of a chunk's terms, which follow their count. */
function keep(terms: readonly number[]): number {
  if (terms.length === 0) return 0;
  if (keptLength + terms.length >= TERMS_KEPT) {
    keptLength = 1;
    slots.fill(0);
  }
  const place = keptLength;
  kept[keptLength++] = terms.length;
  for (const term of terms) kept[keptLength++] = term;
  return place;
}
