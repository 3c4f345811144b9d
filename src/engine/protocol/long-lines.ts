/** A line longer than this is shown only around its matches. */
const LONG_LINE = 600;
const MARGIN = 120;

/** Cuts a minified line down to the parts around these snippets. Any other line stays whole. */
export function aroundMatches(line: string, snippets: readonly string[]): string {
  if (line.length <= LONG_LINE) return line;
  const spans = snippets
    .map((snippet) => snippet.replace(/…$|[\r\n][^]*/, '').trim())
    .map((text) => ({ start: text === '' ? -1 : line.indexOf(text), length: text.length }))
    .filter(({ start }) => start >= 0)
    .sort((a, b) => a.start - b.start);
  if (spans.length === 0) return line;
  const gap = (length: number): string => (length > 0 ? `⟨${length} characters⟩` : '');
  let shown = '';
  let end = 0;
  for (const { start, length } of spans) {
    const from = Math.max(end, start - MARGIN);
    const to = Math.max(end, Math.min(line.length, start + length + MARGIN));
    shown += gap(from - end) + line.slice(from, to);
    end = to;
  }
  return shown + gap(line.length - end);
}
