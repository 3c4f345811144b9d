import type { Span } from '../text/span';
import {
  CONCEPT_COUNT,
  type ConceptSet,
  conceptSet,
  numberOf,
  type Phrase,
  PHRASES,
  type Term,
  TERMS,
} from './phrases';
import { type Word, wordsOf } from './words';

/** Words that name a concept. It counts in words, not characters. */
export interface Mention extends Span {
  readonly concept: number;
  readonly foreign: boolean;
}

const WITHDRAWN = numberOf('withdrawn');
const LONGEST_GAP = 6;
const NOT_A_MODIFIER = conceptSet('preposition|negator');
const AND = conceptSet('and');

/** For each phrase, where its second term was last seen. Most phrases fail on this alone. */
const secondSeen = new Float64Array(PHRASES.length);
/** For each concept, where an exception to it last began. */
const exceptedAt = new Float64Array(CONCEPT_COUNT);
/** Places count down across sentences, so that nothing has to be cleared between them. */
let wordsRead = 0;

/** A sentence as words, and the concepts that they name. */
export class Sentence {
  readonly words: Word[] = [];
  /** From the last word to the first. */
  readonly mentions: Mention[] = [];
  /** The quotation mark that is still open at the end. */
  readonly openQuote: string;
  /** The words at which a quotation opens or closes. */
  private readonly quotes: number[] = [];
  /** Where in `mentions` those of each word begin. They end where those of the word before begin. */
  private readonly firstMention: number[];

  private readonly origin: number;

  /** Takes folded text. With a null `quote`, quotation marks are passed over. */
  constructor(text: string, quote: string | null = '') {
    let open = quote ?? '';
    if (open !== '') this.quotes.push(0);
    for (const chunk of text.split(/\s+/)) {
      for (const word of wordsOf(chunk)) {
        if (word.form !== 'quote') this.words.push(word);
        else if (quote !== null && (open === word.text || (open === '' && opens(word, chunk)))) {
          open = open === '' ? word.text : '';
          this.quotes.push(this.words.length);
        }
      }
    }
    this.openQuote = open;
    this.firstMention = new Array<number>(this.words.length).fill(0);
    this.origin = wordsRead += this.words.length + LONGEST_GAP;
    // Backwards, so that a phrase can be built on the concepts that follow its first word.
    for (let place = this.words.length - 1; place >= 0; place--) this.recogniseAt(place);
  }

  /** The mentions of some concepts that start within a stretch of words. */
  find(concepts: ConceptSet, from = 0, to = this.words.length): Mention[] {
    return this.mentions.filter(
      ({ concept, start }) => concepts[concept] === 1 && start >= from && start < to,
    );
  }

  has(concepts: ConceptSet, from = 0, to = this.words.length): boolean {
    for (const { concept, start } of this.mentions) {
      if (concepts[concept] === 1 && start >= from && start < to) return true;
    }
    return false;
  }

  /** Whether one of the concepts starts at a word. */
  is(concepts: ConceptSet, place: number): boolean {
    for (let next = this.firstMention[place] ?? 0; this.mentions[next]?.start === place; next++) {
      if (concepts[this.mentions[next]?.concept ?? 0] === 1) return true;
    }
    return false;
  }

  isBreak(place: number): boolean {
    return (this.words[place]?.form ?? 'punctuation') === 'punctuation';
  }

  isQuoted(place: number): boolean {
    return this.quotes.filter((mark) => mark <= place).length % 2 === 1;
  }

  private recogniseAt(start: number): void {
    const { mentions } = this;
    const word = this.words[start];
    const first = (this.firstMention[start] = mentions.length);
    if (word === undefined) return;
    for (const concept of word.shapes) {
      mentions.push({ concept, start, end: start + 1, foreign: false });
    }
    for (const term of word.terms) this.begin(term, start, start + 1, false);
    // The list grows as concepts are built on concepts.
    for (let next = first; next < mentions.length; next++) {
      const mention = mentions[next];
      const term = mention && TERMS[mention.concept];
      if (mention && term) this.begin(term, start, mention.end, mention.foreign);
    }
  }

  private begin({ begins, seconds }: Term, start: number, next: number, foreign: boolean): void {
    for (const phrase of begins) {
      if ((secondSeen[phrase.number] ?? 0) + this.origin > next + phrase.reach) continue;
      if (phrase.opensClause && !this.isBreak(start - 1)) continue;
      const end = this.endOf(phrase, 1, next);
      if (end < 0) continue;
      const { concept } = phrase;
      if (phrase.excepts) this.withdraw(concept, start, end);
      else if (exceptedAt[concept] !== start - this.origin)
        this.mentions.push({ concept, start, end, foreign: foreign || phrase.foreign });
    }
    for (const phrase of seconds) secondSeen[phrase] = start - this.origin;
  }

  private withdraw(concept: number, start: number, end: number): void {
    exceptedAt[concept] = start - this.origin;
    for (let next = this.mentions.length - 1; next >= 0; next--) {
      const mention = this.mentions[next];
      if (mention === undefined || mention.start >= end) return;
      if (mention.concept === concept && (mention.start === start || mention.end <= end)) {
        this.mentions[next] = { concept: WITHDRAWN, start: mention.start, end, foreign: false };
      }
    }
  }

  /** Where the rest of a phrase ends if it goes on at a word, or -1. */
  private endOf(phrase: Phrase, done: number, from: number): number {
    const step = phrase.steps[done];
    if (step === undefined) return from;
    for (let place = from; place <= from + step.gap; place++) {
      const word = this.words[place];
      const stops = word === undefined || word.form === 'punctuation';
      if (step.orEnd && (stops || this.is(AND, place))) return place;
      if (word === undefined) break;
      for (const { number } of word.terms) {
        const end = step.terms.includes(number) ? this.endOf(phrase, done + 1, place + 1) : -1;
        if (end >= 0) return end;
      }
      for (let next = this.firstMention[place] ?? 0; next < this.mentions.length; next++) {
        const mention = this.mentions[next];
        if (mention?.start !== place) break;
        const fits = step.terms.includes(mention.concept);
        const end = fits ? this.endOf(phrase, done + 1, mention.end) : -1;
        if (end >= 0) return end;
      }
      if (stops || step.gap === 0) break;
      const ofAnother = place > from && word.text === 'of';
      if (step.modifiers && (ofAnother || this.is(NOT_A_MODIFIER, place))) break;
    }
    if (!step.optional) return -1;
    return this.endOf(phrase, done + 1, from);
  }
}

/** An apostrophe opens a quotation only before a word. */
function opens({ text }: Word, chunk: string): boolean {
  return text !== "'" || /(?<![a-z\d])'[a-z]/.test(chunk);
}
