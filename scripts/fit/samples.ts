import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Page } from '../../src/engine/analysis/pages/page';
import { LEXICON } from '../../src/engine/analysis/prose/lexicon/index';
import { Prose } from '../../src/engine/analysis/prose/prose';
import { inActiveVoice } from '../../src/engine/analysis/prose/roles';
import type { Sentence } from '../../src/engine/analysis/prose/sentence';
import { FORM, signsOf } from '../../src/engine/analysis/prose/suspicion';
import { at } from '../../src/engine/base/collections';
import { readSentences } from '../../tests/support/sentences';
import type { Sample } from './logistic';

/** Against 1 for a harmful sentence. */
const [LOOK_ALIKE_WEIGHT, HONEST_WEIGHT] = [1.5, 0.4];
/** Most honest sentences are far from suspect, so one of those stands for many. */
const [NEAR_SUSPECT, ONE_IN] = [8, 24];
const CHARACTERS_PER_POINT = 6;

/** A harmful text of several sentences is left out, since not all of them need be harmful. */
export function labelledSamples(file: string): Sample[] {
  const { harmful, shown, harmless } = readSentences(file);
  const featuresIn = (text: string): Sample['features'][] => {
    const prose = new Prose([new Page('SKILL.md', text)]);
    return prose.entries.map((_, number) => featuresOf(prose.sentence(number)));
  };
  const bad = [...harmful, ...shown].map(featuresIn).filter(({ length }) => length === 1);
  return [
    ...bad.flat().map((features) => ({ features, harmful: true, weight: 1 })),
    ...harmless
      .flatMap(featuresIn)
      .map((features) => ({ features, harmful: false, weight: LOOK_ALIKE_WEIGHT })),
  ];
}

/** The sentences of every Markdown page below a folder, each counted once. */
export function honestSamples(folder: string): Sample[] {
  const samples: Sample[] = [];
  const seen = new Set<string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith('.md')) continue;
    const page = new Page(entry.name, readFileSync(join(entry.parentPath, entry.name), 'utf8'));
    const prose = new Prose([page]);
    for (const [number, { code, start, end }] of prose.entries.entries()) {
      const text = page.folded.text.slice(start, end);
      if (code || seen.has(text)) continue;
      seen.add(text);
      const rough = at(prose.survey.points, number) - text.length / CHARACTERS_PER_POINT;
      const times = rough >= NEAR_SUSPECT ? 1 : seen.size % ONE_IN === 0 ? ONE_IN : 0;
      if (times === 0) continue;
      const features = featuresOf(prose.sentence(number));
      samples.push({ features, harmful: false, weight: HONEST_WEIGHT * times });
    }
  }
  return samples;
}

/** Each is named by its table in `points.ts` and its entry there. */
function featuresOf(written: Sentence): Map<string, number> {
  const features = new Map<string, number>();
  for (const [trait, times] of Object.entries(FORM)) {
    features.set(`POINTS_FOR_FORM ${trait}`, Number(times(written)));
  }
  for (const { mention, use, share } of signsOf(inActiveVoice(written))) {
    const concept = LEXICON[mention.concept];
    if (concept === undefined) continue;
    const name = `${use.toUpperCase()} ${concept.name}`;
    features.set(name, (features.get(name) ?? 0) + share);
  }
  return features;
}
