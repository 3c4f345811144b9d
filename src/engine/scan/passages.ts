import { isSecretName } from '../analysis/code/world/secrets';
import type { PackageFacts } from '../analysis/facts';
import { type Lead, leadsIn, surpriseOf } from '../analysis/prose/passages';
import type { Passage } from '../protocol/findings';
import { mergePassages, type Topic } from '../protocol/passages';

/** A line of code is worth as much as a plain order on the same topic. */
const CODE_WORTH = 4;
const CODE_KEPT = 4;

/** What is most worth reading in a package, first. It aims at recall, and is never scored. */
export function passagesOf({ prose, manifest, code }: PackageFacts): Passage[] {
  const surprise = surpriseOf(manifest.description);
  const lines = code.capabilities.flatMap(({ kind, value, location }): Lead[] => {
    const { file, line, snippet } = location;
    const secret = kind === 'variables' && isSecretName(value);
    const topic: Topic | undefined =
      kind === 'hosts' ? 'addresses' : secret ? 'secrets' : undefined;
    if (topic === undefined || snippet === undefined) return [];
    return [{ text: snippet, file, line, topics: [topic], worth: CODE_WORTH * surprise(topic) }];
  });
  const ranked = [
    ...leadsIn(prose, surprise, manifest.page?.path),
    ...lines.sort(worthiestFirst).slice(0, CODE_KEPT),
  ].sort(worthiestFirst);
  return mergePassages([ranked.map(({ worth, ...passage }) => passage)]);
}

function worthiestFirst(a: Lead, b: Lead): number {
  return b.worth - a.worth;
}
