import { at } from '../../base/collections';
import { truncate } from '../../protocol/text';
import type { Location } from '../../protocol/findings';

const SNIPPET_LENGTH = 240;
const SNIPPET_LEAD = 60;

/** A text with the means to name places in it. Lines are counted only when one is asked for. */
export class TextDocument {
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  /** From 1. */
  lineAt(offset: number): number {
    const starts = this.starts();
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (at(starts, middle) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  startOfLine(line: number): number {
    return this.starts()[line - 1] ?? this.text.length;
  }

  endOfLine(line: number): number {
    return Math.max(this.startOfLine(line), this.startOfLine(line + 1) - 1);
  }

  /** At most `length` characters of a line, without its ending. */
  line(line: number, length = SNIPPET_LENGTH): string {
    const start = this.startOfLine(line);
    return this.text.slice(start, Math.min(this.startOfLine(line + 1), start + length)).trimEnd();
  }

  /** The place of an offset, with the part of its line that lies around it. */
  locate(offset: number): Location {
    const line = this.lineAt(offset);
    const start = Math.max(this.startOfLine(line), offset - SNIPPET_LEAD);
    const end = Math.min(this.startOfLine(line + 1), start + SNIPPET_LENGTH + 1);
    const shown = this.text.slice(start, end).trimEnd();
    const snippet = truncate(shown.trimStart(), SNIPPET_LENGTH);
    const margin = this.startOfLine(line) - 1;
    const endColumn = start + shown.length - margin;
    return { file: this.path, line, column: offset - margin, endColumn, snippet };
  }

  /** The place where a text first occurs, or else the whole file. */
  find(text: string): Location {
    const offset = this.text.indexOf(text);
    return offset < 0 ? { file: this.path, line: null } : this.locate(offset);
  }

  private starts(): readonly number[] {
    if (this.lineStarts === undefined) {
      this.lineStarts = [0];
      for (let end = this.text.indexOf('\n'); end >= 0; end = this.text.indexOf('\n', end + 1)) {
        this.lineStarts.push(end + 1);
      }
    }
    return this.lineStarts;
  }
}
