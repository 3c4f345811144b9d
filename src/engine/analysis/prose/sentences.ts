import { at, getOrCreate, unique } from '../../base/collections';
import type { Span } from '../text/span';
import { CUE_LENGTH } from './cues';
import type { Phrase } from './phrase';

/** A sentence that holds a cue for every term of some phrases. */
export interface Candidate extends Span {
  readonly phrases: readonly Phrase[];
}

/** The slots of some cues, as bits, and whether the sentence that last asked held any. */
interface CueSet {
  readonly bits: Uint8Array;
  askedIn: number;
  present: boolean;
}

/** A phrase, and the other cues that a sentence must hold for it. */
interface Entry {
  readonly phrase: Phrase;
  readonly next: CueSet;
  readonly rest: readonly CueSet[];
}

/** One cue. */
interface Slot {
  /** The phrases whose rarest term has it. */
  readonly entries: Entry[];
  /** The last sentence that held it. */
  seenIn: number;
}

const FILTER_BITS = 1 << 17;
const SLOTS = 8192;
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
  /** Rules out most hashes. Unlike the map, it fits in the processor's cache. */
  private readonly filter = new Uint8Array(FILTER_BITS / 8);
  private readonly slotByHash = new Map<number, number>();
  private readonly slots: Slot[] = [];
  /** The slots of the cues in the sentence being read. */
  private readonly cued = new Uint16Array(WINDOW_WORDS * (CUE_LENGTH + 1));
  private count = 0;
  private sentence = 1;

  constructor(phrases: readonly Phrase[]) {
    const sets = new Map<readonly string[], CueSet>();
    const setOf = (cues: readonly string[]): CueSet =>
      getOrCreate(sets, cues, () => {
        const bits = new Uint8Array(SLOTS / 8);
        for (const slot of this.slotsOf(cues)) setBit(bits, slot);
        return { bits, askedIn: 0, present: false };
      });
    for (const phrase of unique(phrases)) {
      const terms = phrase.terms.filter(({ cues }) => cues.length > 0);
      const [rarest, next, ...rest] = [
        ...terms.map(({ cues }) => cues),
        ...terms.map(({ cues, secondCues = cues }) => secondCues),
      ];
      if (rarest === undefined || next === undefined)
        throw new Error(`No fixed word in ${at(phrase.terms, 0).source}`);
      const entry = { phrase, next: setOf(next), rest: rest.map(setOf) };
      for (const slot of this.slotsOf(rarest)) at(this.slots, slot).entries.push(entry);
    }
  }

  /** Takes folded text. */
  candidatesIn(text: string, { start: from, end: to }: Span): Candidate[] {
    const { filter } = this;
    const candidates: Candidate[] = [];
    let start = from;
    let overlap = 0;
    let words = 0;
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
            if (hasBit(filter, hash & (FILTER_BITS - 1))) this.note(hash);
          }
          code = ++index < limit ? text.charCodeAt(index) : SPACE;
        } while (isLetter(code) || code === STAR);
        hash = nextHash(hash, SPACE);
        if (hasBit(filter, hash & (FILTER_BITS - 1))) this.note(hash);
      } else if (code === SPACE) {
        index++;
      } else {
        ends = index === to || endsSentence(text, index, code);
        index++;
      }
      if (!ends && words < WINDOW_WORDS) continue;
      const phrases = words > 1 ? this.cuedPhrases() : undefined;
      if (phrases !== undefined) candidates.push({ start, end: ends ? index - 1 : index, phrases });
      if (!ends) index = overlap;
      start = index;
      words = this.count = 0;
      this.sentence++;
    }
    return candidates;
  }

  private note(hash: number): void {
    const number = this.slotByHash.get(hash);
    const slot = number === undefined ? undefined : this.slots[number];
    if (number === undefined || slot === undefined || slot.seenIn === this.sentence) return;
    slot.seenIn = this.sentence;
    this.cued[this.count++] = number;
  }

  private cuedPhrases(): Phrase[] | undefined {
    let phrases: Phrase[] | undefined;
    for (let index = 0; index < this.count; index++) {
      const slot = this.slots[this.cued[index] ?? 0];
      if (slot === undefined) continue;
      for (const entry of slot.entries) {
        if (!this.holds(entry.next) || !this.holdsAll(entry.rest)) continue;
        if (!phrases?.includes(entry.phrase)) (phrases ??= []).push(entry.phrase);
      }
    }
    return phrases;
  }

  private holdsAll(sets: readonly CueSet[]): boolean {
    for (const set of sets) if (!this.holds(set)) return false;
    return true;
  }

  private holds(set: CueSet): boolean {
    if (set.askedIn !== this.sentence) {
      let index = 0;
      while (index < this.count && !hasBit(set.bits, this.cued[index] ?? 0)) index++;
      set.askedIn = this.sentence;
      set.present = index < this.count;
    }
    return set.present;
  }

  private slotsOf(cues: readonly string[]): number[] {
    return cues.map((cue) => {
      let hash = 0;
      for (let index = 0; index < cue.length; index++) hash = nextHash(hash, cue.charCodeAt(index));
      setBit(this.filter, hash & (FILTER_BITS - 1));
      return getOrCreate(
        this.slotByHash,
        hash,
        () => this.slots.push({ entries: [], seenIn: 0 }) - 1,
      );
    });
  }
}

/** One line of words, without emphasis or the marks that start wrapped lines. */
export function tidySentence(text: string): string {
  const plain = text
    .trim()
    .replaceAll('*', '')
    .replace(/\\[nt]|[\t-\r]\s*(?:#|\/\/|>)?/g, ' ')
    .replace(/ {2,}/g, ' ')
    // A term that looks behind would cross a long run of marks once for each place in it.
    .replace(/[ -/:-@[-`{-~]{12}[ -/:-@[-`{-~]*/g, ' ');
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
  return Math.imul(hash + code, 0x9e3779b1) >>> 2;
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
