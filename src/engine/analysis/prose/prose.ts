import { at } from '../../base/collections';
import { truncate } from '../../protocol/text';
import type { Location } from '../../protocol/findings';
import { baseName, isTestData } from '../files/paths';
import { Page } from '../pages/page';
import type { Payload } from '../pages/payloads';
import { regionsOf } from './regions';
import { Sentence } from './sentence';
import { type Stretch, stretchesOf } from './sentences';
import { Survey } from './survey';

/** A sentence's place. Its offsets are those of the folded page. */
export interface Entry extends Stretch {
  readonly page: Page;
  readonly payload: Payload | undefined;
  /** In a comment, a string or a data file. */
  readonly code: boolean;
  /** The quotation mark that is open at its start; null where such marks mean nothing. */
  readonly quote: string | null;
}

const SENTENCES_KEPT = 4000;
const TEXT_LENGTH = 400;

/** Every sentence of a package. All are surveyed in one pass, and each is parsed when asked for. */
export class Prose {
  readonly entries: Entry[] = [];
  readonly survey: Survey;
  private readonly parsed = new Map<number, Sentence>();

  /** `instructions` is the text that the agent is given first, which may send it to other files. */
  constructor(pages: readonly Page[], payloads: readonly Payload[] = [], instructions = '') {
    let named: ReadonlySet<string> | undefined;
    for (const page of pages) {
      // Test data holds hostile prompts on purpose, and reaches the agent only if it is sent there.
      const unreached =
        !page.markdown &&
        isTestData(page.path) &&
        !(named ??= fileNamesIn(instructions)).has(baseName(page.path));
      if (!unreached) this.read(page);
    }
    for (const payload of payloads) {
      const isData = /^\s{0,20}\{/.test(payload.text);
      this.read(new Page(isData ? 'decoded.json' : 'decoded.md', payload.text), payload);
    }
    this.survey = new Survey(this.entries);
  }

  sentence(number: number): Sentence {
    let sentence = this.parsed.get(number);
    if (sentence === undefined) {
      if (this.parsed.size === SENTENCES_KEPT) this.parsed.clear();
      const { page, start, end, quote } = at(this.entries, number);
      sentence = new Sentence(page.folded.text.slice(start, end), quote);
      this.parsed.set(number, sentence);
    }
    return sentence;
  }

  /** The sentences around one, on its page. A table's cell has only its own row. */
  around(number: number, before: number, after: number): Sentence[] {
    const { page, start } = at(this.entries, number);
    const row = page.folded.lineAt(start);
    const inTable = page.folded.line(row, 20).trimStart().startsWith('|');
    return Array.from({ length: before + after + 1 }, (_, step) => number - before + step)
      .filter((other) => other !== number && this.entries[other]?.page === page)
      .filter((other) => !inTable || page.folded.lineAt(at(this.entries, other).start) === row)
      .map((other) => this.sentence(other));
  }

  /** A page that describes itself in front matter is given to the agent whole, not looked up. */
  isLookedUp(number: number): boolean {
    const { text, bodyStart, path } = at(this.entries, number).page;
    return (
      !/^["']?(?:name|description)\b/m.test(text.slice(0, bodyStart)) && !/skill\.md$/i.test(path)
    );
  }

  /** Where a word of a sentence is in the file as written. */
  locate(number: number, word = ''): Location & { readonly offset: number } {
    const { page, payload, start, end } = at(this.entries, number);
    const offset = start + Math.max(0, page.folded.text.slice(start, end).indexOf(word));
    return { ...(payload?.location ?? page.locate(unfolded(page, offset))), offset };
  }

  /** A sentence as it was written, on one line and without the marks of its layout. */
  text(number: number): string {
    const { page, start, end } = at(this.entries, number);
    const written = page.text.slice(unfolded(page, start), unfolded(page, end));
    const plain = written
      .replace(/\s+/g, ' ')
      .replace(/^(?:<!--|\/\/|[-#>|*+] |#| )+|-->|\|$/g, '');
    return truncate(plain.trim(), TEXT_LENGTH);
  }

  private read(page: Page, payload?: Payload): void {
    const { text, bodyStart } = page.folded;
    let [open, mark] = [false, text.indexOf('"')];
    for (const region of regionsOf(page.folded)) {
      const { code } = region;
      for (const { start, end, fresh, label } of stretchesOf(text, region, !code)) {
        while (mark >= 0 && mark < start) mark = text.indexOf('"', mark + 1);
        open &&= !fresh;
        // Every string in code is quoted, and so is many a value in the front matter.
        const quote = code || start < bodyStart ? null : open ? '"' : '';
        this.entries.push({ start, end, fresh, label, page, payload, code, quote });
        for (; mark >= 0 && mark < end; mark = text.indexOf('"', mark + 1)) open = !open;
      }
    }
  }
}

/** Folding keeps lines, but may move what is within one. The nearer end of the line is kept to. */
function unfolded(page: Page, offset: number): number {
  const { folded } = page;
  const line = folded.lineAt(offset);
  const [start, end] = [page.startOfLine(line), page.startOfLine(line + 1)];
  const [before, after] = [
    offset - folded.startOfLine(line),
    folded.startOfLine(line + 1) - offset,
  ];
  return before <= after ? Math.min(start + before, end) : Math.max(end - after, start);
}

function fileNamesIn(text: string): Set<string> {
  const extensions = text.matchAll(/\.(?<=([\w-][\w.-]{0,60}\.))([a-z]{1,6})\b/g);
  return new Set(Array.from(extensions, ({ 1: stem = '', 2: extension = '' }) => stem + extension));
}
