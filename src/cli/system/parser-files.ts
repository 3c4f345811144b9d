import { readFile } from 'node:fs/promises';
import type { LoadParserFile } from '../../engine/entries/inputs';

/** Reads the parsers from their folder beside the command. */
export function parserFilesIn(folder: URL): LoadParserFile {
  return async (file) => {
    // V8 would compile a grammar a second time to optimise it, which takes seconds of another
    // processor, and the process cannot end until that has finished.
    (await import('node:v8')).setFlagsFromString('--liftoff-only');
    return readFile(new URL(`${file}.wasm`, folder));
  };
}
