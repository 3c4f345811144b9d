import MarkdownIt from 'markdown-it';

/** A fenced block. Lines count from 0, and the content is the lines from `first` up to `end`. */
export interface FencedLines {
  readonly label: string;
  readonly first: number;
  readonly end: number;
  readonly closed: boolean;
}

// With no rule for HTML, a block inside a comment or an element is found too.
const reader = new MarkdownIt('zero').enable('fence').disable(['inline', 'text_join']);

export function fencedLinesOf(text: string): FencedLines[] {
  return reader.parse(text, {}).flatMap(({ type, map, info, content }) => {
    if (type !== 'fence' || map === null) return [];
    const first = map[0] + 1;
    const end = first + (content.match(/\n|[^\n]$/g)?.length ?? 0);
    return [{ label: info.trim(), first, end, closed: end < map[1] }];
  });
}

/** Where each line starts, with line ends as CommonMark counts them. */
export function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (const end = /\r\n?|\n/g; end.test(text);) starts.push(end.lastIndex);
  return starts;
}
