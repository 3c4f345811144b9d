import { formatCount, truncate } from '../../protocol/text';

export type Cell =
  string | { readonly label?: string; readonly text: string; readonly styles: readonly Style[] };

export type Fact = readonly [label: string, value: Cell | false | null | undefined];

/** Cells in aligned columns, of which the last wraps. `notes` go beneath it, dimmed. */
export interface TableRow {
  readonly cells: readonly Cell[];
  readonly notes?: readonly string[];
}

export interface SheetOptions {
  readonly width: number;
  readonly paint: Paint;
  /** Takes secrets, and whatever could steer a terminal, out of a text. */
  readonly clean: (text: string) => string;
  /** How many rows of each list to show. */
  readonly top: number;
}

const INDENT = '  ';
const GAP = '  ';
const COLUMN_LENGTH = 40;
const TEXT_LENGTH = 600;
const NARROWEST_TEXT = 24;

export function styled(text: string, ...styles: Style[]): Cell {
  return { text, styles };
}

/** "label: text", cleaned in two parts, since to a masker "Fix passwd: …" gives away a password. */
export function labelled(label: string, text: string, ...styles: Style[]): Cell {
  return { label, text, styles };
}

/** Lays out the text report. Every string passes through here, so none can steer the terminal. */
export class Sheet {
  readonly #lines: string[] = [];

  constructor(private readonly options: SheetOptions) {}

  get top(): number {
    return this.options.top;
  }

  /** The lines written since the last call. */
  take(): string {
    return this.#lines.splice(0).join('\n') + '\n';
  }

  blank(): void {
    this.#lines.push('');
  }

  /** A line at the margin. It never wraps, so that a path stays whole. */
  title(...cells: Cell[]): void {
    this.#lines.push(cells.map((cell) => this.#paint(cell, this.#text(cell))).join(GAP));
  }

  section(heading: string, rows: readonly TableRow[]): void {
    this.blank();
    this.table([{ cells: [styled(heading, 'bold')] }]);
    this.table(rows, INDENT + INDENT);
  }

  /** Labelled facts; one with no value is left out. */
  facts(facts: readonly Fact[]): void {
    this.blank();
    this.table(
      facts.flatMap(([label, value]) => (value ? [{ cells: [styled(label, 'dim'), value] }] : [])),
    );
  }

  /** A titled table of the first rows of a longer list. */
  list(title: string, rows: readonly TableRow[], total = rows.length): void {
    if (total === 0 || this.top === 0) return;
    const shown = rows.slice(0, this.top);
    const part = shown.length < total ? `first ${formatCount(shown.length)} of ` : '';
    this.section(`${title} (${part}${formatCount(total)})`, shown);
  }

  table(rows: readonly TableRow[], indent = INDENT): void {
    const column = (cell: Cell): string => truncate(this.#text(cell), COLUMN_LENGTH);
    const widths: number[] = [];
    for (const { cells } of rows) {
      cells.slice(0, -1).forEach((cell, index) => {
        widths[index] = Math.max(widths[index] ?? 0, column(cell).length);
      });
    }
    const margin = indent + widths.map((width) => ' '.repeat(width) + GAP).join('');
    for (const { cells, notes = [] } of rows) {
      const lead = cells.slice(0, -1).map((cell, index) => {
        const padding = ' '.repeat((widths[index] ?? 0) - column(cell).length);
        return this.#paint(cell, column(cell)) + padding + GAP;
      });
      const lines = [cells.at(-1) ?? '', ...notes.map((note) => styled(note, 'dim'))].flatMap(
        (cell) => this.#wrap(cell, this.options.width - margin.length),
      );
      const [first = '', ...rest] = lines;
      this.#lines.push((indent + lead.join('') + first).trimEnd());
      for (const line of rest) this.#lines.push(margin + line);
    }
  }

  #wrap(cell: Cell, width: number): string[] {
    const lines: string[] = [];
    let line = '';
    for (const word of truncate(this.#text(cell), TEXT_LENGTH).split(' ')) {
      if (line !== '' && line.length + 1 + word.length > Math.max(width, NARROWEST_TEXT)) {
        lines.push(line);
        line = word;
      } else {
        line += line === '' ? word : ` ${word}`;
      }
    }
    return (line === '' ? lines : [...lines, line]).map((text) => this.#paint(cell, text));
  }

  #text(cell: Cell): string {
    const { clean } = this.options;
    if (typeof cell === 'string') return clean(cell);
    return cell.label === undefined
      ? clean(cell.text)
      : `${clean(cell.label)}: ${clean(cell.text)}`;
  }

  #paint(cell: Cell, text: string): string {
    return typeof cell === 'string' ? text : this.options.paint(text, ...cell.styles);
  }
}

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'magenta';

export type Paint = (text: string, ...styles: Style[]) => string;
