import type { LoadParserFile } from '../../io/package';
import type { CodeFacts } from './facts';
import { noEffects } from './world/effects';
import { type Entries, NO_ENTRIES } from './flow/handlers';
import { Reader } from './flow/reader';
import { capabilitiesOf, conductOf } from './inventory';
import { canMatter } from './source/prefilter';
import { Programs } from './syntax/programs';
import type { CodeUnit } from './source/unit';

export type { CodeFacts };

/** Reads all the code of one skill, except what its pages show as a thing not to do. */
export async function analyseCode(
  units: readonly CodeUnit[],
  loadParserFile: LoadParserFile,
  entries: Entries = NO_ENTRIES,
): Promise<CodeFacts> {
  const [first, ...rest] = units.filter(canMatter);
  if (!first)
    return {
      effects: noEffects(),
      suppositions: noEffects(),
      capabilities: [],
      conduct: new Map(),
      notInspected: new Map(),
      handled: new Map(),
    };
  const programs = new Programs(loadParserFile, entries.parsed);
  for (const { language, origin } of units) if (origin === 'script') programs.expect(language);
  // Reading cannot wait for a grammar, so it starts again if a block or a string needs another.
  for (;;) {
    await programs.loadMissing();
    const reader = new Reader([first, ...rest], programs, entries);
    reader.readAll();
    if (programs.isMissingAny) continue;
    const { effects, suppositions } = reader.world;
    return {
      effects,
      suppositions,
      capabilities: capabilitiesOf(effects),
      conduct: conductOf(effects),
      notInspected: reader.notInspected,
      handled: reader.handled,
    };
  }
}
