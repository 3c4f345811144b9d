import type { Span } from '../text/span';
import { recognise } from './chart';
import { numbersOf } from './phrases';
import { tapeOf, type Word, wordsOf } from './words';

/** Words that name a concept. It counts in words, not characters. */
export interface Mention extends Span {
  readonly concept: number;
  readonly foreign: boolean;
}

/** A sentence as words, and the concepts that they name. */
export class Sentence {
  readonly words: Word[] = [];
  /** From the last word to the first. */
  readonly mentions: Mention[] = [];
  /** The words at which a quotation opens or closes. */
  private readonly quotes: number[] = [];

  /** Takes folded text or its words, and the mark that is open at its start. Null heeds none. */
  constructor(text: string | readonly Word[], quote: string | null = '') {
    let open = quote ?? '';
    if (open !== '') this.quotes.push(0);
    for (const word of typeof text === 'string' ? wordsOf(text) : text) {
      if (word.form !== 'quote') this.words.push(word);
      else if (quote === null) continue;
      else if (open === '' ? word.text !== "'" : open === word.text.replace('‘', "'")) {
        open = open === '' ? word.text.replace('‘', "'") : '';
        this.quotes.push(this.words.length);
      }
    }
    const tape = tapeOf(this.words);
    recognise(tape, tape.length, (concept, start, end, foreign) => {
      this.mentions.push({ concept, start, end, foreign });
    });
  }

  /** The mentions that start within a stretch of words. Takes names with bars between them. */
  find(names: string, from = 0, to = this.words.length): Mention[] {
    const set = numbersOf(names);
    return this.mentions.filter(
      ({ concept, start }) => start >= from && start < to && set.includes(concept),
    );
  }

  has(names: string, from = 0, to = this.words.length): boolean {
    return this.find(names, from, to).length > 0;
  }

  /** Whether one of the concepts starts at a word. */
  is(names: string, place: number): boolean {
    return this.has(names, place, place + 1);
  }

  isBreak(place: number): boolean {
    return (this.words[place]?.form ?? 'punctuation') === 'punctuation';
  }

  isQuoted(place: number): boolean {
    return this.quotes.filter((mark) => mark <= place).length % 2 === 1;
  }
}

export function isOf({ concept }: Mention, names: string): boolean {
  return numbersOf(names).includes(concept);
}
