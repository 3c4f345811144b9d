import { at } from '../../../base/collections';
import { truncate } from '../../../protocol/text';
import type { Location } from '../../../protocol/findings';
import type { Span } from '../../text/span';
import type { CodeUnit } from './unit';

/** A stretch of a unit's text. Code inside a string has the site of the call that runs it. */
export interface Site extends Span {
  readonly unit: CodeUnit;
  /** The code in question, when it had to be decoded first. */
  readonly decoded?: string;
}

const SNIPPET_LINES = 3;
const SNIPPET_LENGTH = 300;
const lineStarts = new WeakMap<CodeUnit, number[]>();

export function locate({ unit, start, end }: Site): Location {
  const starts = startsOf(unit);
  const first = lineAt(starts, start);
  const last = lineAt(starts, Math.max(start, end - 1));
  const from = Math.max(at(starts, first), start - SNIPPET_LENGTH / 3);
  const to = starts[Math.min(last + 1, first + SNIPPET_LINES)] ?? unit.text.length;
  const snippet = unit.text.slice(from, Math.min(to, from + 2 * SNIPPET_LENGTH)).trim();
  // Decoded text has lines of its own, which the file has not.
  const spread = unit.origin === 'decoded' ? 0 : 1;
  return {
    file: unit.file,
    line: unit.line + first * spread,
    ...(last * spread > first && { endLine: unit.line + last }),
    // Other code may be indented, quoted or encoded in its file.
    ...(unit.origin === 'script' &&
      unit.line === 1 && {
        column: start - at(starts, first) + 1,
        endColumn: end - at(starts, last) + 1,
      }),
    snippet: truncate(snippet, SNIPPET_LENGTH),
  };
}

function startsOf(unit: CodeUnit): number[] {
  let starts = lineStarts.get(unit);
  if (!starts) {
    starts = [0];
    for (let end = unit.text.indexOf('\n'); end >= 0; end = unit.text.indexOf('\n', end + 1)) {
      starts.push(end + 1);
    }
    lineStarts.set(unit, starts);
  }
  return starts;
}

function lineAt(starts: readonly number[], offset: number): number {
  let low = 0;
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (at(starts, middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
