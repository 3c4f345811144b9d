// Loaded on demand, ahead of a first scan.
import { Programs } from '../analysis/code/syntax/programs';
import type { LoadParserFile } from '../io/package';

/** Fetches the scanner, and the shell's grammar, which nearly every skill needs for its examples. */
export function prepareScanner(loadParserFile: LoadParserFile): Promise<unknown> {
  const programs = new Programs(loadParserFile);
  programs.expect('shell');
  return Promise.all([import('../scan/scan'), programs.loadMissing()]);
}
