// JSON that is written a piece at a time.

/** What `JSON.stringify` lets through, though a terminal or an editor would act on it. */
const STEERING = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function compactJson(value: unknown): string {
  return JSON.stringify(value).replace(STEERING, escapeUnit);
}

function newLine(depth: number): string {
  return `\n${'  '.repeat(depth)}`;
}

/** An indented value that stands `depth` levels into the document. */
function pretty(value: unknown, depth: number): string {
  return JSON.stringify(value, null, 2)
    .replace(STEERING, escapeUnit)
    .replaceAll('\n', newLine(depth));
}

/** A member's value as pieces of text that are already JSON. */
export class Streamed {
  constructor(readonly pieces: (depth: number) => Iterable<string>) {}
}

function* streamObject(
  members: Readonly<Record<string, unknown>>,
  depth: number,
): Generator<string> {
  let lead = '{';
  for (const [key, value] of Object.entries(members)) {
    if (value === undefined) continue;
    yield `${lead}${newLine(depth + 1)}${compactJson(key)}: `;
    if (value instanceof Streamed) yield* value.pieces(depth + 1);
    else yield pretty(value, depth + 1);
    lead = ',';
  }
  yield lead === '{' ? '{}' : `${newLine(depth)}}`;
}

/** An array of objects, each of which may have streamed members. */
export function streamedObjects(items: Iterable<Readonly<Record<string, unknown>>>): Streamed {
  return new Streamed(function* (depth) {
    let lead = '[';
    for (const item of items) {
      yield lead + newLine(depth + 1);
      yield* streamObject(item, depth + 1);
      lead = ',';
    }
    yield lead === '[' ? '[]' : `${newLine(depth)}]`;
  });
}

/** An array, or with `{}` an object, from entries made by `compactJson`: one on each line. */
export function streamedLines(brackets: '[]' | '{}', lines: Iterable<string>): Streamed {
  return new Streamed(function* (depth) {
    const between = `,${newLine(depth + 1)}`;
    let lead = brackets.charAt(0) + newLine(depth + 1);
    for (const line of lines) {
      yield lead + line;
      lead = between;
    }
    yield lead === between ? newLine(depth) + brackets.charAt(1) : brackets;
  });
}

export function* jsonDocument(members: Readonly<Record<string, unknown>>): Generator<string> {
  yield* inChunks(streamObject(members, 0));
  yield '\n';
}

const CHUNK_LENGTH = 1 << 16;

/** Joins many small pieces into few large ones, which are far cheaper to write. */
export function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}
