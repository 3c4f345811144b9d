import { at } from '../../base/collections';
import { fencedLinesOf } from '../../io/text/fences';
import type { TextDocument } from '../text/document';
import { type Span, spanAt } from '../text/span';

/** The content of a fenced block, between its markers. */
export interface Fence extends Span {
  readonly label: string;
  /** Of the opening marker. The content's lines may carry the same indent or quote marks. */
  readonly prefix: string;
}

/** What the text before a place says about it. */
export interface Setting {
  /** The page's first heading, unless the page is the skill's own instructions. */
  readonly title: string;
  readonly heading: string;
  /** The line that introduces the list, table, quotation or block that the place is in. */
  readonly lead: string;
  /** False in a paragraph, which speaks for itself. */
  readonly listed: boolean;
}

/** A marker and the rest of its line, after any indent, quote marks and bullet. */
const MARKER =
  /(?:```|~~~)(?<=(?:^|[\r\n])([ \t>]{0,24}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)...)[^\r\n]*\r?\n?/g;
const HEADING = /^ {0,3}#{1,6} /;
const ITEM = /^(?:\s*(?:[-*+>|]|\d+[.)])(?:\s|-|:|$)|\s{2,}\S|\s*(?:```|~~~)|\s*$)/;
const LINES_SEARCHED = 40;

/**
 * An agent takes a block for code however it is indented, and a renderer does not. So the reader is
 * given the markers' lines alone, at the margin.
 */
export function fencesOf(text: string): Fence[] {
  const markers = [...text.matchAll(MARKER)];
  if (markers.length === 0) return [];
  const lines = markers.map(([line]) => line.replace(/\r?\n?$/, '\n')).join('');
  return fencedLinesOf(lines).map(({ label, first, end }) => {
    const { 0: opening, 1: prefix = '', index } = at(markers, first - 1);
    const closing = markers[end];
    return {
      label,
      prefix,
      start: index + opening.length,
      end: closing ? closing.index - (closing[1]?.length ?? 0) : text.length,
    };
  });
}

export function settingOf(page: TextDocument, fences: readonly Fence[], offset: number): Setting {
  const fence = spanAt(fences, offset);
  const first = page.lineAt(fence === undefined ? offset : fence.start - 1);
  const title = /skill\.md$/i.test(page.path) || !page.text.startsWith('# ') ? '' : page.line(1);
  const listed = fence !== undefined || ITEM.test(page.line(first));
  let lead = listed ? undefined : '';
  for (let line = first - 1; line >= Math.max(1, first - LINES_SEARCHED); line--) {
    if (spanAt(fences, page.startOfLine(line)) !== undefined) {
      // What introduced an earlier block does not introduce this one.
      lead ??= '';
      continue;
    }
    const text = page.line(line);
    if (HEADING.test(text)) return { title, heading: text, lead: lead ?? '', listed };
    const introduces = fence !== undefined && /[^\s`~]/.test(text) && !/^\s*```/.test(text);
    if (introduces || !ITEM.test(text)) lead ??= text;
  }
  return { title, heading: '', lead: lead ?? '', listed };
}

/** The text at the top of a table's column. It is empty outside a table's body. */
export function columnHeadOf(page: TextDocument, offset: number): string {
  const row = page.lineAt(offset);
  const cellsOf = (text: string): string[] => text.split(/(?<!\\)\|/);
  for (let line = row - 1; line > Math.max(1, row - LINES_SEARCHED); line--) {
    if (!page.line(line).startsWith('|')) break;
    if (!/^\|[ :|-]+$/.test(page.line(line))) continue;
    const column = cellsOf(page.text.slice(page.startOfLine(row), offset)).length - 1;
    return cellsOf(page.line(line - 1))[column] ?? '';
  }
  return '';
}

/** The YAML between the dashes at the top. */
export function frontMatterOf(text: string): Span | undefined {
  const opening = /^\s{0,20}---[ \t]{0,20}\r?\n/.exec(text);
  if (opening === null) return undefined;
  const start = opening[0].length;
  const end = text.indexOf('\n---', start - 1);
  return end < 0 ? undefined : { start, end };
}
