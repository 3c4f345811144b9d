import Papa from 'papaparse';
import { Refusal } from '../../base/refusal';

export interface Header {
  /** Column names in lower case, with only their letters, digits and percent signs. */
  readonly names: readonly string[];
  readonly delimiter: string;
  /** Titles and comments above the header. */
  readonly preamble: string;
  /** Where the rows start in the text, and how many lines come before them. */
  readonly offset: number;
  readonly lines: number;
  /** A spreadsheet that did not split the columns saves each whole row as one cell. */
  readonly isUnsplit: boolean;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 30;
const HEADER_WITHIN_CHARACTERS = 16_384;

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

function unwrap(line: string): string {
  return /^"([^"]*(?:""[^"]*)*)"[;\t]*$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line;
}

function namesIn(line: string, delimiter: string): string[] {
  const cells = parse(line, delimiter).data[0] ?? [];
  return cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\d%]/gu, ''));
}

/** Finds the header under any title rows, and with it the delimiter. */
export function findHeader(
  text: string,
  isHeader: (names: readonly string[], preamble: string) => boolean,
): Header | null {
  const lines = text.slice(0, HEADER_WITHIN_CHARACTERS).split('\n', HEADER_WITHIN_LINES);
  let start = 0;
  for (const [index, line] of lines.entries()) {
    for (const candidate of new Set([line, unwrap(line)])) {
      const present = DELIMITERS.filter((delimiter) => candidate.includes(delimiter));
      for (const delimiter of present.length > 0 ? present : [',']) {
        const names = namesIn(candidate, delimiter);
        const preamble = text.slice(0, start);
        if (!isHeader(names, preamble)) continue;
        return {
          names,
          delimiter,
          preamble,
          offset: start + line.length + 1,
          lines: index + 1,
          isUnsplit: candidate !== line,
        };
      }
    }
    start += line.length + 1;
  }
  return null;
}

/** The first column with one of these names, or -1. */
export function columnOf({ names }: Pick<Header, 'names'>, ...wanted: readonly string[]): number {
  return wanted.map((name) => names.indexOf(name)).find((column) => column !== -1) ?? -1;
}

/** The rows under the header, without empty ones. `what` is e.g. "KEV file". */
export function readRows(text: string, header: Header, what: string): Row[] {
  const rest = text.slice(header.offset);
  const body = header.isUnsplit ? rest.split('\n').map(unwrap).join('\n') : rest;
  const { data, errors } = parse(body, header.delimiter);
  const refuse = (index: number, fault: string): Refusal =>
    new Refusal('malformed', `Row ${header.lines + index + 1} of this ${what} ${fault}`);
  if (errors[0]) {
    throw refuse(
      errors[0].row ?? 0,
      'has an unclosed quotation mark. It may be cut off: save it again.',
    );
  }
  const rows: Row[] = [];
  data.forEach((raw, index) => {
    const cells = raw.map((cell) => cell.trim());
    if (cells.every((cell) => cell === '') || cells[0]?.startsWith('#')) return;
    if (cells.length > header.names.length && cells.slice(header.names.length).some(Boolean)) {
      throw refuse(
        index,
        `has ${cells.length} cells under ${header.names.length} headings, so its columns cannot be told apart. Unquoted decimal commas do this: save it with semicolons or decimal points.`,
      );
    }
    rows.push({ number: header.lines + index + 1, cells });
  });
  return rows;
}
