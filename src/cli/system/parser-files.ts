import { readFile } from 'node:fs/promises';
import { isMainThread } from 'node:worker_threads';
import type { LoadParserFile } from '../../engine/entries/inputs';

/** Reads the parsers from their folder beside the command. */
export function parserFilesIn(folder: URL): LoadParserFile {
  return async (file) => {
    // V8 would compile a grammar a second time to optimise it, and the process cannot end until
    // that has finished. It pays only on an input that is large enough for helpers.
    if (isMainThread) process.getBuiltinModule('node:v8').setFlagsFromString('--liftoff-only');
    return readFile(new URL(`${file}.wasm`, folder));
  };
}
