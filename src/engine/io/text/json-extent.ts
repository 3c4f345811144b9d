import { LIMITS } from '../../base/limits';
import { tooDeep } from './faults';

export interface JsonFault {
  readonly offset: number;
  readonly expected: string;
  /** What came before the fault, closed off. It may name the format, and is never read. */
  readonly soundPart: () => unknown;
}

type Expecting = 'value' | 'key' | 'colon' | 'separator';

const SPACE = /[ \t\r\n]*/y;
// eslint-disable-next-line no-control-regex -- JSON forbids these inside a string.
const PLAIN_CHARACTERS = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const UNFINISHED_TOKEN = /[\w.+\\-]{0,6}\s*$/y;

/**
 * Where the JSON value at `start` ends, or its first fault. `JSON.parse` can tell neither: it takes
 * one whole text, and its messages differ between engines.
 */
export function findJsonEnd(text: string, start: number): number | JsonFault {
  const closers: string[] = [];
  let expecting: Expecting = 'value';
  let justOpened = false;
  let offset = start;
  let soundEnd = start;
  let soundDepth = 0;

  const fault = (expected: string): JsonFault => ({
    offset: skip(UNFINISHED_TOKEN, text, offset) === text.length ? text.length : offset,
    expected,
    soundPart: (): unknown =>
      soundEnd === start
        ? undefined
        : JSON.parse(text.slice(start, soundEnd) + closers.slice(0, soundDepth).reverse().join('')),
  });

  for (;;) {
    if (text.charCodeAt(offset) <= 0x20) offset = skip(SPACE, text, offset);
    const character = text[offset];
    const closer = closers.at(-1);
    const mayClose = justOpened || expecting === 'separator';
    justOpened = false;

    if (mayClose && character === closer) {
      closers.pop();
      offset++;
    } else if (expecting === 'separator') {
      if (character !== ',') return fault(`a comma or ${closer ?? ''}`);
      expecting = closer === '}' ? 'key' : 'value';
      offset++;
      continue;
    } else if (expecting === 'colon') {
      if (character !== ':') return fault('a colon');
      expecting = 'value';
      offset++;
      continue;
    } else if (character === '"') {
      offset = skipStringContent(text, offset + 1);
      if (text[offset] !== '"') return fault('the rest of a string');
      offset++;
      if (expecting === 'key') {
        expecting = 'colon';
        continue;
      }
    } else if (expecting === 'key') {
      return fault('a name in double quotes');
    } else if (character === '{' || character === '[') {
      if (closers.push(character === '{' ? '}' : ']') > LIMITS.nesting) throw tooDeep();
      expecting = character === '{' ? 'key' : 'value';
      justOpened = true;
      offset++;
      continue;
    } else {
      const end = skip(SCALAR, text, offset);
      if (end === offset) return fault('a value');
      offset = end;
    }

    if (closers.length === 0) return offset;
    expecting = 'separator';
    soundEnd = offset;
    soundDepth = closers.length;
  }
}

function skipStringContent(text: string, start: number): number {
  let offset = start;
  for (;;) {
    offset = skip(PLAIN_CHARACTERS, text, offset);
    if (text[offset] !== '\\') return offset;
    const end = skip(ESCAPE, text, offset);
    if (end === offset) return offset;
    offset = end;
  }
}

/** The offset after what a sticky pattern matches there, or the same offset. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}
