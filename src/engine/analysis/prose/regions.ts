import { regex } from '../../base/regex';
import { languageOfFence } from '../files/language';
import type { Page } from '../pages/page';
import type { Span } from '../text/span';

export interface Region extends Span {
  /** A script, a data file or a fenced block of either. */
  readonly code: boolean;
}

const DATA_LABEL = /^(?:json|ya?ml|toml|xml|\w*sql|graphql|kql|kusto|cypher|hcl|bicep|s?css)/i;
/** Three words in a row that are not plainly JavaScript, or any letter of another script. */
const WORDY = regex('g')`
  [a-z] [a-z]{2,14} (?<! (?:await|extends|function|instanceof|typeof) |(?:return|throw) new )[^ ]|
  [\u0430-\u044f\u0600-\u097f\u3040-\ud7ff]`;

/** How much of a very long line, such as a bundle's, is read on either side of such words. */
const REACH = 200;

/** The parts of a folded page that could hold a sentence. Most lines of code cannot. */
export function regionsOf(page: Page): Region[] {
  const marked = page.markdown
    ? page.fences.filter(
        ({ label }) => languageOfFence(label) !== undefined || DATA_LABEL.test(label),
      )
    : page.hidden;
  const regions: Region[] = [];
  const add = (start: number, end: number, code: boolean): void => {
    if (!code) regions.push({ start, end, code });
    else for (const lines of wordyLines(page.text, start, end)) regions.push(lines);
  };
  let reached = 0;
  for (const { start, end } of marked) {
    add(reached, start, !page.markdown);
    add(start, end, page.markdown);
    reached = end;
  }
  add(reached, page.text.length, !page.markdown);
  return regions;
}

/** Each stretch takes in the line after it, where a wrapped sentence may end. */
function wordyLines(whole: string, from: number, to: number): Region[] {
  const text = whole.slice(from, to);
  const endOfLine = (offset: number): number =>
    offset + text.slice(offset, offset + REACH).search(/\n|$/);
  const stretches: { start: number; end: number; code: true }[] = [];
  WORDY.lastIndex = 0;
  while (WORDY.test(text)) {
    const lead = Math.max(0, WORDY.lastIndex - REACH);
    const start = from + lead + text.slice(lead, WORDY.lastIndex - 1).lastIndexOf('\n') + 1;
    WORDY.lastIndex = endOfLine(WORDY.lastIndex - 1);
    const wraps = /^(?:[a-z]|[^][^\n])/.test(text.slice(WORDY.lastIndex - 1, WORDY.lastIndex + 1));
    const end = from + (wraps ? endOfLine(WORDY.lastIndex + 1) : WORDY.lastIndex);
    const last = stretches.at(-1);
    if (last !== undefined && start <= last.end + 1) last.end = end;
    else stretches.push({ start, end, code: true });
  }
  return stretches;
}
