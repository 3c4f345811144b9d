// The parts of a page, a style sheet or a Markdown file that can load a package. The rest is words
// for people, which are often packages' names too.
import type { Written } from '../../../../analysis/code/imports/model';
import { fencesOf } from '../../../../analysis/markdown/markdown';
import { spanAt } from '../../../../analysis/text/span';
import { lineStartsOf } from '../../../../io/text/fences';

export const MARKUP = /\.(?:html?|s?css|sass|less|styl|ejs|pug|jade|hbs|njk|jinja2?|mdx?)$/;
const MARKDOWN = /\.mdx?$/;
const LOADS =
  /node_modules|import|require|from\s*["']|@(?:use|forward|plugin|tailwind|value)|composes|src\s*=|href\s*=|url\(|\.(?:[cm]?js|css)\b/;
/** Site generators run a page's imports, and some of them its examples too. */
const LOADS_IN_PROSE = /^\s*(?:import\s|from\s+\S+\s+import\s)|\b(?:import|require)\(|\bsrc\s*=/;
const BLANK = /^\s*$/;
const COMPUTED = /\b(?:import|require)\s*\((?!\s*["'][^"']*["']\s*\))|import\.meta\.glob/;

/** The lines, counted from 0, that lie in a fenced block. One that is never closed may hide code. */
function fencedLines(path: string, text: string): Set<number> {
  const fences = MARKDOWN.test(path) ? fencesOf(text).filter(({ end }) => end < text.length) : [];
  const starts = fences.length > 0 ? lineStartsOf(text) : [];
  return new Set(starts.flatMap((start, line) => (spanAt(fences, start) ? line : [])));
}

/** Each line, and whether it lies in a script or style block, or in a paragraph of MDX's code. */
function linesOf(
  path: string,
  text: string,
  examples: 'read' | 'skip',
): (Written & { isCode: boolean })[] {
  const fenced = fencedLines(path, text);
  let closing: RegExp | undefined;
  return text.split(/\r\n?|\n/).map((whole, index) => {
    const line = examples === 'skip' && fenced.has(index) ? '' : whole;
    if (/<(?:script|style)\b/i.test(line.replace(/`[^`]*`/g, ''))) closing = /<\/(?:script|style)/i;
    else if (MARKDOWN.test(path) && /^(?:import|export)\s/.test(line)) closing ??= BLANK;
    const isCode = closing !== undefined;
    const endsExample = closing === BLANK && fenced.has(index) && !fenced.has(index + 1);
    if (endsExample || closing?.test(line.replace(/^.*<(?:script|style)\b/i, '')))
      closing = undefined;
    return { text: line, line: index + 1, isCode };
  });
}

export function passagesOfMarkup(path: string, text: string): Written[] {
  const loads = path.endsWith('.md') ? LOADS_IN_PROSE : LOADS;
  return linesOf(path, text, 'read')
    .filter((one) => one.isCode || loads.test(one.text))
    .map((one) => ({ text: one.text, line: one.line }));
}

/** The first computed import in a Markdown page's own code. A fenced one is only shown. */
export function computedInMarkdown(path: string, text: string): number | undefined {
  if (!MARKDOWN.test(path)) return undefined;
  return linesOf(path, text, 'skip').find((one) => one.isCode && COMPUTED.test(one.text))?.line;
}
