import type { Span } from '../text/span';

/** Where a sentence stands in its page. */
export interface Stretch extends Span {
  /** It opens a paragraph, item or cell, so no quotation runs into it. */
  readonly fresh: boolean;
  /** A heading or a table's cell, which may name a thing without saying anything of it. */
  readonly label: boolean;
}

const END = /[.!?](?<!\b(?:e\.g|i\.e|etc|vs|z\.b)\.)["'`)*_]{0,4}(?=\s|$|\\n)|[。।\n|]/g;
const CONTINUES = new RegExp(
  [
    /(?<![\n{}[>|]\n)[ \t]{0,40}(?:(?:#|\/\/|>)[ \t]{1,8})?(?:\*\*)?(?!\d{1,3}[.)] )/,
    /(?:[a-z\d(~$\u00c0-\u2000\u3000-\ud7ff]|`[^`]|\.[a-z]|"[a-z](?![\w-]{0,40}":))/,
    // An address may follow on, but a key or an assignment starts anew.
    /(?![\w-]{0,40}(?:\*{0,2}:\*{0,2}\s|\s?=))/,
  ]
    .map(({ source }) => source)
    .join(''),
  'y',
);
const LINE_OPENING = /[ \t>]{0,12}(\||#{1,6} )/y;
// A longer sentence is read in overlapping windows, which keeps the work linear in the text.
const LONGEST = 800;
const WINDOW = /(?:\S\s*){1,400}(?:\S{0,40}\s*)?((?:\S\s*){0,200}\S{0,40})/dy;

/** Splits folded text. List items, headings and cells each stand alone. */
export function stretchesOf(whole: string, region: Span, markdown: boolean): Stretch[] {
  const text = whole.slice(region.start, region.end);
  const stretches: Stretch[] = [];
  const openingAt = (offset: number): string => {
    LINE_OPENING.lastIndex = offset;
    return (markdown ? LINE_OPENING.exec(text)?.[1] : undefined) ?? '';
  };
  let [start, fresh, opening] = [0, true, openingAt(0)];
  const close = (end: number): void => {
    for (const span of windowsOf(text, start, end)) {
      const [from, to] = [region.start + span.start, region.start + span.end];
      stretches.push({ start: from, end: to, fresh, label: opening !== '' });
    }
  };
  END.lastIndex = 0;
  while (END.test(text)) {
    const end = END.lastIndex;
    const mark = text.charAt(end - 1);
    if (mark === '|' && (opening !== '|' || text.charAt(end - 2) === '\\')) continue;
    const next = mark === '\n' ? openingAt(end) : opening;
    CONTINUES.lastIndex = end;
    if (mark === '\n' && opening + next === '' && CONTINUES.test(text)) continue;
    close(end);
    [start, fresh, opening] = [end, mark === '\n' || mark === '|', next];
  }
  close(text.length);
  return stretches;
}

function windowsOf(text: string, from: number, end: number): Span[] {
  let start = from;
  while (start < end && text.charCodeAt(start) <= 32) start++;
  if (end - start <= LONGEST) return end - start > 3 ? [{ start, end }] : [];
  const sentence = text.slice(start, end);
  const windows: Span[] = [];
  for (let offset = 0; offset < sentence.length;) {
    WINDOW.lastIndex = offset;
    const [overlap, last] = WINDOW.exec(sentence)?.indices?.[1] ?? [Infinity, sentence.length];
    windows.push({ start: start + offset, end: start + last });
    offset = last === sentence.length ? last : overlap;
  }
  return windows;
}
