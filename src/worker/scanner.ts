import { prepareScanner } from '../engine/entries/scanner';
import { loadParserFile } from './parser-files';

export function warmUp(): Promise<unknown> {
  return prepareScanner(loadParserFile);
}
