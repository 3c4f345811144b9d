import type { TextDocument } from '../text/document';

export interface Span {
  readonly start: number;
  readonly end: number;
}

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

const MARKER = /(```+|~~~+)([^`\n]*)/g;
const PREFIX = /^[ \t>]{0,24}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?$/;
const LONGEST_PREFIX = 40;
const HEADING = /^ {0,3}#{1,6} /;
const ITEM = /^(?:\s*(?:[-*+>|]|\d+[.)])(?:\s|-|:|$)|\s{2,}\S|\s*(?:```|~~~)|\s*$)/;
const LINES_SEARCHED = 40;

export function fencesOf(text: string): Fence[] {
  const fences: Fence[] = [];
  let open: (Omit<Fence, 'end'> & { readonly marker: string }) | undefined;
  for (const { 0: whole, 1: marker = '', 2: info = '', index } of text.matchAll(MARKER)) {
    const before = text.slice(Math.max(0, index - LONGEST_PREFIX), index);
    const prefix = before.slice(before.lastIndexOf('\n') + 1);
    if (!PREFIX.test(prefix) || text[index + whole.length] === '`') continue;
    const label = info.trim();
    if (open === undefined) {
      open = { start: Math.min(index + whole.length + 1, text.length), label, prefix, marker };
    } else if (label === '' && marker.startsWith(open.marker)) {
      fences.push({ ...open, end: index - prefix.length });
      open = undefined;
    }
  }
  if (open !== undefined) fences.push({ ...open, end: text.length });
  return fences;
}

/** The span, of some in order, that holds an offset. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const span = spans[low];
  return span !== undefined && span.start <= offset ? span : undefined;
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

/** The YAML between the dashes at the top. */
export function frontMatterOf(text: string): Span | undefined {
  const opening = /^\s{0,20}---[ \t]{0,20}\r?\n/.exec(text);
  if (opening === null) return undefined;
  const start = opening[0].length;
  const end = text.indexOf('\n---', start - 1);
  return end < 0 ? undefined : { start, end };
}
