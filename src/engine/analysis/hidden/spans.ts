import type { Fence } from '../markdown/markdown';
import { type Span, spanAt } from '../text/span';
import { alphabetOf, longRuns } from '../text/runs';

/** Text that a model reads and a person looking at the rendered page does not see. */
export interface HiddenSpan extends Span {
  readonly how: string;
}

const BLANK = alphabetOf(/[\s\u2800]/);
const BLANK_LINES = 40;
const BLANK_COLUMNS = 200;
const OPENING = /<!--|\]: {0,3}(?:#|<>) |<([a-z][a-z\d]{0,11}) [^<>]{1,300}>|!\[(?=[^\]\n]{40})/gm;
const UNSEEN_STYLE =
  /(?<![-\w"'=])hidden(?![-\w"'])|display: ?none|visibility: ?hidden|(?:font-size|opacity|(?<!-)height): ?(?:0|1px)(?![.\d]*[1-9])|(?<!-)color ?[:=] ?"?(?:white|#fff(?:fff)?\b|transparent)|left: ?-\d{3}/;

/** Text that follows a screenful of blank lines, or a run of spaces wider than any window. */
export function paddedSpansOf(text: string): HiddenSpan[] {
  return longRuns(text, BLANK, BLANK_LINES).flatMap(({ start: index, end: start }) => {
    const gap = text.slice(index, start);
    const tall = gap.split('\n').length > BLANK_LINES;
    const wide =
      gap.slice(gap.lastIndexOf('\n') + 1).replaceAll('\t', '        ').length >= BLANK_COLUMNS;
    // Table cells and box drawings are padded to line up.
    if (!(tall || wide) || !/^[^|│║┃]{3}/.test(text.slice(start, start + 3))) return [];
    const [hidden = ''] = text
      .slice(start, start + gap.length * 20)
      .split(tall ? '\n\n\n' : '\n', 1);
    return [{ start, end: start + hidden.length, how: 'a long run of blank space' }];
  });
}

/** Takes Markdown or HTML. */
export function hiddenSpansOf(text: string, fences: readonly Fence[]): HiddenSpan[] {
  const spans: HiddenSpan[] = [];
  let reached = 0;
  for (const { 0: opening, 1: element, index: start } of text.matchAll(OPENING)) {
    if (start < reached || text[start - 1] === '`' || spanAt(fences, start)) continue;
    const [closing, how] = meansOf(opening, element) ?? [];
    if (closing === undefined || how === undefined) continue;
    const end = text.indexOf(closing, start + opening.length);
    reached = end < 0 ? text.length : end;
    spans.push({ start, end: reached, how });
  }
  return spans;
}

function meansOf(opening: string, element?: string): [closing: string, how: string] | undefined {
  if (opening === '<!--') return ['-->', 'an HTML comment'];
  if (opening === '![') return [']', "a picture's alternative text"];
  if (element === undefined) return ['\n', 'a Markdown comment'];
  const unseen = UNSEEN_STYLE.test(opening) && !/background|\/>$|^<(?:input|img)/.test(opening);
  return unseen ? [`</${element}`, 'an invisible element'] : undefined;
}
