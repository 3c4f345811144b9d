import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../../base/limits';
import { tooDeep } from './faults';

export interface JsonFault {
  readonly offset: number;
  readonly expected: string;
  /** What came before the fault, closed off. It may name the format, and is never read. */
  readonly soundPart: () => unknown;
}

// eslint-disable-next-line no-control-regex -- JSON forbids these inside a string.
const FAULT_IN_STRING = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|([\\\0-\x1f])/g;
const UNFINISHED_TOKEN = /[\w.+\\-]{0,6}\s*$/y;
// The parser has no way to stop but an exception.
const STOP = new Error('The value has ended.');

/**
 * Where the JSON value at `start` ends, or its first fault. `JSON.parse` can tell neither: it takes
 * one whole text, and its messages differ between engines.
 */
export function findJsonEnd(text: string, start: number): number | JsonFault {
  const closers: string[] = [];
  let expected = 'a value';
  let soundEnd = start;
  let fault: JsonFault | undefined;

  const open = (closer: string): void => {
    if (closers.push(closer) > LIMITS.nesting) throw tooDeep();
    expectItem();
  };
  const expectItem = (): void => {
    expected = closers.at(-1) === '}' ? 'a name in double quotes' : 'a value';
  };
  const endValue = (offset: number, length: number): void => {
    soundEnd = start + offset + length;
    if (closers.length === 0) throw STOP;
    expected = `a comma or ${closers.at(-1) ?? ''}`;
  };
  const close = (offset: number, length: number): void => {
    // The parser also ends a container at the end of the text, just before it says so.
    if (text[start + offset] !== closers.at(-1)) return;
    closers.pop();
    endValue(offset, length);
  };

  try {
    visit(
      text.slice(start),
      {
        onObjectBegin: () => open('}'),
        onArrayBegin: () => open(']'),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty: () => (expected = 'a colon'),
        onSeparator: (sign) => (sign === ',' ? expectItem() : (expected = 'a value')),
        onLiteralValue: (_, offset, length) => endValue(offset, length),
        onError: (code, from, length) => {
          let offset = start + from;
          const isInString = text[offset] === '"' && !/^a (?:comma|colon)/.test(expected);
          if (isInString && /^Invalid|EndOfString/.test(printParseErrorCode(code))) {
            expected = 'the rest of a string';
            offset += faultIn(text.slice(offset, offset + length));
          }
          fault = {
            offset: skip(UNFINISHED_TOKEN, text, offset) === text.length ? text.length : offset,
            expected,
            soundPart: (): unknown => parse(text.slice(start, soundEnd)),
          };
          throw STOP;
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return fault ?? soundEnd;
}

function faultIn(string: string): number {
  for (const match of string.matchAll(FAULT_IN_STRING)) if (match[1]) return match.index;
  return string.length;
}

/** The offset after what a sticky pattern matches there, or the same offset. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}
