import { at, getOrCreate, unique } from '../../../common/collections';
import type { Span } from '../text/markdown';
import { CUE_LENGTH } from './cues';
import type { Phrase } from './phrase';

/** A sentence that holds a cue for every term of some phrases. */
export interface Candidate extends Span {
  readonly phrases: readonly Phrase[];
}

interface IndexedTerm {
  /** The last sentence that held one of its cues. */
  seenIn: number;
  /** Each phrase is filed under one of its terms. */
  readonly filed: { readonly phrase: Phrase; readonly terms: readonly IndexedTerm[] }[];
}

const SLOTS = 1 << 17;
// A longer sentence is read in overlapping windows, which keeps every phrase linear in the text.
const WINDOW_WORDS = 120;
const OVERLAP_WORDS = 40;
const LONG_WORD = 40;

const NEWLINE = 10;
const STAR = 42;
const CONTINUES =
  /[ \t]{0,40}(?:(?:#|\/\/|>)[ \t]{1,8})?(?:\*\*)?(?!\d{1,3}[.)] )(?:[a-z\d(~$\u00c0-\uffff]|`[^`]|\.[a-z]|"[a-z](?![\w-]{0,40}":))(?![\w-]{0,40}(?::\s|\s?=))/y;
const ABBREVIATION = /(?<=\b(?:e\.g|i\.e|etc|vs|z\.b))\./y;

/** Finds, in one pass, the few sentences that are worth matching against any phrase. */
export class SentenceFinder {
  private readonly slots = new Uint16Array(SLOTS);
  private readonly termsBySlot: IndexedTerm[][] = [[]];
  private sentence = 0;

  constructor(phrases: readonly Phrase[]) {
    const bySource = new Map<string, IndexedTerm>();
    for (const phrase of unique(phrases)) {
      const terms = phrase.terms
        .filter(({ cues }) => cues.length > 0)
        .map(({ source, cues }) => getOrCreate(bySource, source, () => this.index(cues)));
      const [first] = terms;
      if (first === undefined) throw new Error(`No fixed word in ${at(phrase.terms, 0).source}`);
      first.filed.push({ phrase, terms });
    }
  }

  /** Takes folded text. */
  candidatesIn(text: string): Candidate[] {
    const candidates: Candidate[] = [];
    for (let start = 0; start < text.length;) start = this.readSentence(text, start, candidates);
    return candidates;
  }

  /** Returns where the next sentence starts. */
  private readSentence(text: string, start: number, candidates: Candidate[]): number {
    const { slots, termsBySlot } = this;
    const sentence = ++this.sentence;
    const cued: IndexedTerm[] = [];
    let hash = 0;
    let letters = 0;
    let words = 0;
    let overlap = start;
    let end = start;
    for (; end < text.length && words < WINDOW_WORDS; end++) {
      const code = text.charCodeAt(end);
      const ideograph = code >= 0x3040 && code <= 0xd7ff;
      if (!ideograph && !isLetter(code)) {
        if (code === STAR) continue;
        hash = letters = 0;
        if (endsSentence(text, end, code)) break;
        continue;
      }
      if (ideograph || letters === LONG_WORD) hash = letters = 0;
      if (letters === 0 && ++words === WINDOW_WORDS - OVERLAP_WORDS) overlap = end;
      if (++letters > CUE_LENGTH) continue;
      hash = nextHash(hash, code);
      const slot = slots[hash] ?? 0;
      if (ideograph) hash = letters = 0;
      if (slot === 0) continue;
      for (const term of at(termsBySlot, slot)) {
        if (term.seenIn !== sentence && term.filed.length > 0) cued.push(term);
        term.seenIn = sentence;
      }
    }
    let phrases: Phrase[] | undefined;
    for (const { filed } of cued) {
      for (const { phrase, terms } of filed) {
        if (allSeen(terms, sentence)) (phrases ??= []).push(phrase);
      }
    }
    if (phrases !== undefined) candidates.push({ start, end, phrases });
    return words < WINDOW_WORDS ? end + 1 : overlap;
  }

  private index(cues: readonly string[]): IndexedTerm {
    const term: IndexedTerm = { seenIn: 0, filed: [] };
    for (const cue of unique(cues)) {
      let hash = 0;
      for (let index = 0; index < cue.length; index++) hash = nextHash(hash, cue.charCodeAt(index));
      if (this.slots[hash] === 0) this.slots[hash] = this.termsBySlot.push([]) - 1;
      at(this.termsBySlot, at(this.slots, hash)).push(term);
    }
    return term;
  }
}

/** One line of words, without emphasis or the marks that start wrapped lines. */
export function tidySentence(text: string): string {
  return text
    .replaceAll('*', '')
    .replace(/\n[ \t]{0,40}(?:#|\/\/|>)|\\[nt]/g, ' ')
    .replace(/(?<=[\u3040-\ud7ff])(?=[a-z\d])|(?<=[a-z\d])(?=[\u3040-\ud7ff])/g, ' ')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

function allSeen(terms: readonly IndexedTerm[], sentence: number): boolean {
  for (const term of terms) if (term.seenIn !== sentence) return false;
  return true;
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
    return !CONTINUES.test(text) || endsHeading(text, index);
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
