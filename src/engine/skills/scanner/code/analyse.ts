import type { LoadParserFile } from '../../package';
import type { CodeFacts } from './facts';
import type { CodeUnit } from './unit';

export type { CodeFacts };

/** Reads all the code of one skill. */
export async function analyseCode(
  units: readonly CodeUnit[],
  loadParserFile: LoadParserFile,
): Promise<CodeFacts> {
  if (units.length > 0) await loadParserFile('runtime');
  return { capabilities: [], conduct: new Map(), notInspected: new Map() };
}
