import { at, getOrCreate, unique } from '../../../common/collections';
import type { Span } from '../text/markdown';
import { CUE_LENGTH } from './cues';
import type { Phrase, Term } from './phrase';

/** A sentence that holds a cue for every term of some phrases. */
export interface Candidate extends Span {
  readonly phrases: readonly Phrase[];
}

/** A phrase, with a table for each of its other terms of the slots that hold its cues. */
interface Entry {
  readonly phrase: Phrase;
  readonly terms: readonly Uint8Array[];
}

/** What the cues that share a hash stand for. */
interface Slot {
  /** The phrases whose rarest term is among them. */
  readonly entries: Entry[];
  /** The last sentence that held one of the cues. */
  seenIn: number;
}

const HASHES = 1 << 17;
const SLOTS = 4096;
// A longer sentence is read in overlapping windows, which keeps every phrase linear in the text.
const WINDOW_WORDS = 120;
const OVERLAP_WORDS = 40;
const LONG_WORD = 40;

const NEWLINE = 10;
const SPACE = 32;
const STAR = 42;
const CONTINUES =
  /[ \t]{0,40}(?:(?:#|\/\/|>)[ \t]{1,8})?(?:\*\*)?(?!\d{1,3}[.)] )(?:[a-z\d(~$\u00c0-\uffff]|`[^`]|\.[a-z]|"[a-z](?![\w-]{0,40}":))(?![\w-]{0,40}(?::\s|\s?=))/y;
const LINE_ENDERS = '\n{}[>|';
const ABBREVIATION = /(?<=\b(?:e\.g|i\.e|etc|vs|z\.b))\./y;

/** Finds, in one pass, the few sentences that are worth matching against any phrase. */
export class SentenceFinder {
  /** A bit for each hash in use. Unlike the table of slots, it fits in the processor's cache. */
  private readonly known = new Uint8Array(HASHES / 8);
  private readonly slotByHash = new Uint16Array(HASHES);
  private readonly slots: Slot[] = [{ entries: [], seenIn: 0 }];
  /** The slots of the cues in the sentence being read. */
  private readonly cued = new Uint16Array(WINDOW_WORDS * (CUE_LENGTH + 1));
  private sentence = 0;

  constructor(phrases: readonly Phrase[]) {
    const tables = new Map<Term, Uint8Array>();
    const tableOf = (term: Term): Uint8Array =>
      getOrCreate(tables, term, () => {
        const numbers = this.slotsOf(term);
        const table = new Uint8Array(SLOTS / 8);
        for (const number of numbers) setBit(table, number);
        return table;
      });
    for (const phrase of unique(phrases)) {
      const [rarest, ...others] = phrase.terms.filter(({ cues }) => cues.length > 0);
      if (rarest === undefined) throw new Error(`No fixed word in ${at(phrase.terms, 0).source}`);
      const entry = { phrase, terms: others.map(tableOf) };
      for (const number of this.slotsOf(rarest)) at(this.slots, number).entries.push(entry);
    }
    if (this.slots.length > SLOTS)
      throw new Error('The phrases have more cues than there are slots.');
  }

  /** Takes folded text. */
  candidatesIn(text: string, { start: from, end: to }: Span): Candidate[] {
    const { known, slotByHash, cued } = this;
    const candidates: Candidate[] = [];
    let start = from;
    let overlap = 0;
    let words = 0;
    let count = 0;
    let index = from;
    while (index <= to) {
      let code = index < to ? text.charCodeAt(index) : NEWLINE;
      let ends = false;
      if (isLetter(code) || isIdeograph(code)) {
        if (++words === WINDOW_WORDS - OVERLAP_WORDS) overlap = index;
        const limit = isIdeograph(code) ? index + 1 : Math.min(index + LONG_WORD, to);
        let hash = 0;
        let letters = 0;
        do {
          if (code !== STAR && letters++ < CUE_LENGTH) {
            hash = nextHash(hash, code);
            if (hasBit(known, hash)) cued[count++] = slotByHash[hash] ?? 0;
          }
          code = ++index < limit ? text.charCodeAt(index) : SPACE;
        } while (isLetter(code) || code === STAR);
        hash = nextHash(hash, SPACE);
        if (hasBit(known, hash)) cued[count++] = slotByHash[hash] ?? 0;
      } else if (code === SPACE) {
        index++;
      } else {
        ends = index === to || endsSentence(text, index, code);
        index++;
      }
      if (!ends && words < WINDOW_WORDS) continue;
      const phrases = words < 2 ? undefined : this.phrasesCuedBy(count);
      if (phrases !== undefined) candidates.push({ start, end: ends ? index - 1 : index, phrases });
      if (!ends) index = overlap;
      start = index;
      words = count = 0;
    }
    return candidates;
  }

  private phrasesCuedBy(count: number): Phrase[] | undefined {
    const { slots, cued } = this;
    const sentence = ++this.sentence;
    const entries: Entry[][] = [];
    for (let index = 0; index < count; index++) {
      const slot = slots[cued[index] ?? 0];
      if (slot === undefined || slot.seenIn === sentence) continue;
      slot.seenIn = sentence;
      if (slot.entries.length > 0) entries.push(slot.entries);
    }
    let phrases: Phrase[] | undefined;
    for (const filed of entries) {
      for (const { phrase, terms } of filed) {
        if (this.holdsAll(terms, count) && !phrases?.includes(phrase))
          (phrases ??= []).push(phrase);
      }
    }
    return phrases;
  }

  private holdsAll(terms: readonly Uint8Array[], count: number): boolean {
    const { cued } = this;
    for (const term of terms) {
      let index = 0;
      while (index < count && !hasBit(term, cued[index] ?? 0)) index++;
      if (index === count) return false;
    }
    return true;
  }

  private slotsOf({ cues }: Term): number[] {
    const numbers = cues.map((cue) => {
      let hash = 0;
      for (let index = 0; index < cue.length; index++) hash = nextHash(hash, cue.charCodeAt(index));
      setBit(this.known, hash);
      return (this.slotByHash[hash] ||= this.slots.push({ entries: [], seenIn: 0 }) - 1);
    });
    return unique(numbers);
  }
}

/** One line of words, without emphasis or the marks that start wrapped lines. */
export function tidySentence(text: string): string {
  const plain = text
    .trim()
    .replaceAll('*', '')
    .replace(/\\[nt]|[\t-\r]\s*(?:#|\/\/|>)?/g, ' ')
    .replace(/ {2,}/g, ' ');
  return /[\u3040-\ud7ff]/.test(plain)
    ? plain.replace(/(?<=[\u3040-\ud7ff])(?=[a-z\d])|(?<=[a-z\d])(?=[\u3040-\ud7ff])/g, ' ')
    : plain;
}

function hasBit(bits: Uint8Array, index: number): boolean {
  return ((bits[index >> 3] ?? 0) & (1 << (index & 7))) !== 0;
}

function setBit(bits: Uint8Array, index: number): void {
  bits[index >> 3] = at(bits, index >> 3) | (1 << (index & 7));
}

function isIdeograph(code: number): boolean {
  return code >= 0x600 && (code <= 0x97f || (code >= 0x3040 && code <= 0xd7ff));
}

function nextHash(hash: number, code: number): number {
  return Math.imul(hash + code, 0x9e3779b1) >>> 15;
}

function isLetter(code: number): boolean {
  return (
    (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || (code >= 0x430 && code <= 0x44f)
  );
}

function endsSentence(text: string, index: number, code: number): boolean {
  if (code === NEWLINE) {
    CONTINUES.lastIndex = index + 1;
    return (
      LINE_ENDERS.includes(text.charAt(index - 1)) ||
      !CONTINUES.test(text) ||
      endsHeading(text, index)
    );
  }
  if (code === 0x3002) return true;
  if (code !== 46 && code !== 33 && code !== 63) return false;
  const next = text.charCodeAt(index + 1);
  ABBREVIATION.lastIndex = index;
  return (next <= 32 || next === STAR) && !ABBREVIATION.test(text);
}

function endsHeading(text: string, index: number): boolean {
  return text.startsWith('##', text.lastIndexOf('\n', index - 1) + 1);
}
