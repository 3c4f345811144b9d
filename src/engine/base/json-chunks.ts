import { isList, isRecord } from './validate';

const ITEMS_PER_CHUNK = 1000;
const DEPTH_OPENED = 6;

/** The text of `JSON.stringify(value)` in pieces, so that a caller can pause between them. */
export function* jsonChunks(value: unknown, depth = 0): Generator<string> {
  if (isList(value) && value.length > ITEMS_PER_CHUNK) {
    for (let start = 0; start < value.length; start += ITEMS_PER_CHUNK) {
      yield (
        (start === 0 ? '[' : ',') +
        JSON.stringify(value.slice(start, start + ITEMS_PER_CHUNK)).slice(1, -1)
      );
    }
    yield ']';
  } else if (depth < DEPTH_OPENED && isList(value) && value.length > 0) {
    for (const [index, item] of value.entries()) {
      yield index === 0 ? '[' : ',';
      yield* jsonChunks(item ?? null, depth + 1);
    }
    yield ']';
  } else if (depth < DEPTH_OPENED && isRecord(value)) {
    let separator = '{';
    for (const [key, item] of Object.entries(value)) {
      if (item === undefined) continue;
      yield `${separator}${JSON.stringify(key)}:`;
      yield* jsonChunks(item, depth + 1);
      separator = ',';
    }
    yield separator === '{' ? '{}' : '}';
  } else yield JSON.stringify(value);
}
