import { Refusal } from '../../base/refusal';
import { makeVisible } from '../../protocol/text';
import { checkNesting, placeOf, UnclaimedFault } from './faults';
import { findJsonEnd, skip, type JsonFault } from './json-extent';

export interface FoundJson {
  readonly values: unknown[];
  /** The lines around and between the values. */
  readonly surroundings: string;
}

/** The format that a value is in, if any. */
type FormatOf = (value: unknown) => { readonly label: string } | undefined;

const DEPTH_PROBE_LENGTH = 16_384;
const LOOK_AHEAD = 128;
const BLANK = /\s*/y;
const REST_OF_LINE = /[^\n]*/y;
// A log line may begin with a bracket too: "[INFO]", "[1/4]", "[0000]", "[ ] to do".
const OPENS_JSON = /\{|\[\s*(?:[{["]|$)|\[\s*\](?![ \t]*[^\s{[])/y;
const OPENS_JSON_IN_LINE = /(?:\[\s?)?\{(?:\s?"|\s?$)|\[\s?$/;
const CONTINUES_JSON = /[,\]}]|"[^"\n]*"\s*[:,]/y;

/** The value of a text that is exactly one JSON value, which is the usual case. */
export function parseWholeJson(text: string): { readonly value: unknown } | null {
  // Refuses megabytes of opening brackets before the parser builds them.
  if (text.length > DEPTH_PROBE_LENGTH) findJsonEnd(text.slice(0, DEPTH_PROBE_LENGTH), 0);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return null;
  }
  checkNesting(value);
  return { value };
}

/** Whether some line starts a JSON value at its margin, as no YAML or CSV of ours does. */
export function hasJsonAtMargin(text: string): boolean {
  const first = skip(BLANK, text, 0);
  if (skip(OPENS_JSON, text, first) > first) return true;
  return /^(?:\{\s*"|\[\s*[{"]|\[\][ \t]*$)/m.test(text);
}

/** Every JSON value among banners and log lines. One damaged value refuses them all. */
export function findJson(text: string, formatOf: FormatOf): FoundJson {
  const values: unknown[] = [];
  const surroundings: string[] = [];
  let lastEnd = 0;
  let lineEnd = 0;
  let offset = skip(BLANK, text, 0);
  while (offset < text.length) {
    if (skip(OPENS_JSON, text, offset) > offset) {
      const end = findJsonEnd(text, offset);
      if (typeof end !== 'number') throw damaged(text, end, formatOf(values[0] ?? end.soundPart()));
      values.push(JSON.parse(text.slice(offset, end)));
      surroundings.push(text.slice(lastEnd, offset));
      lastEnd = end;
      offset = skip(BLANK, text, end);
    } else if (skip(CONTINUES_JSON, text, offset) > offset) {
      throw strayFragment(text, offset);
    } else {
      if (lineEnd <= offset) lineEnd = skip(REST_OF_LINE, text, offset);
      const line = text.slice(offset, lineEnd);
      offset = skip(BLANK, text, offset + leadBeforeDocument(text, offset, line, formatOf));
    }
  }
  return { values, surroundings: surroundings.join('') + text.slice(lastEnd) };
}

/** How much of a line is prose: all of it, unless a document follows a lead such as "Result:". */
function leadBeforeDocument(
  text: string,
  lineStart: number,
  line: string,
  formatOf: FormatOf,
): number {
  const lead = line.search(OPENS_JSON_IN_LINE);
  if (lead <= 0) return line.length;
  if (/"\s*:|[,[]\s?$/.test(line.slice(0, lead))) throw strayFragment(text, lineStart);
  const start = lineStart + lead;
  // An unclosed comment on each line would otherwise be followed to the end of the text each time.
  const end = findJsonEnd(text.slice(0, lineStart + line.length + LOOK_AHEAD), start);
  const reach = typeof end === 'number' ? end : end.offset;
  // Whatever runs on past its line is a document; within the line it may be a log's fields.
  if (reach > lineStart + line.length + 1 && skip(OPENS_JSON, text, start) > start) return lead;
  const value: unknown =
    typeof end === 'number' ? JSON.parse(text.slice(start, end)) : end.soundPart();
  return formatOf(value) ? lead : line.length;
}

function damaged(text: string, fault: JsonFault, format: ReturnType<FormatOf>): Refusal {
  const what = format?.label ?? 'JSON';
  const cutOff = fault.offset >= text.length;
  const found = /^(?:\w+|.)/su.exec(text.slice(fault.offset, fault.offset + 20))?.[0] ?? '';
  const message = cutOff
    ? `This ${what} is cut off: it ends at ${placeOf(text, text.trimEnd().length)}, where ${fault.expected} should follow. Nothing was read from it. Download or produce it again.`
    : `This ${what} is damaged at ${placeOf(text, fault.offset)}: expected ${fault.expected}, but found ${found === '\n' ? 'the end of the line' : `“${makeVisible(found)}”`}. Correct it or produce it again.`;
  return format
    ? new Refusal('malformed', message)
    : new UnclaimedFault('malformed', message, cutOff);
}

function strayFragment(text: string, offset: number): Refusal {
  return new UnclaimedFault(
    'malformed',
    `The JSON at ${placeOf(text, offset)} continues a value that never began, so the start of the file or a bracket is missing. Copy or produce the whole file again.`,
  );
}
