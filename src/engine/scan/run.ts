import { collectFacts, type PackageFacts } from '../analysis/facts';
import { SentenceFinder } from '../analysis/prose/sentences';
import type { Finders } from '../analysis/prose/statements';
import { getOrCreate } from '../base/collections';
import type { LoadParserFile, SkillPackage } from '../io/package';
import { combine } from './combine/combine';
import { weigh } from './model/hits';
import type { RuleInfo, WeighedHit } from './model/rule';
import type { Target } from './model/target';

const finders = new WeakMap<object, Finders>();

/** The first stage. Nothing in the package is run. */
export async function analyse<Facts extends PackageFacts>(
  target: Target<Facts>,
  content: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<Facts> {
  const own = getOrCreate(finders, target, () =>
    findersFor([...target.rules, ...target.combinations]),
  );
  return target.extend(await collectFacts(content, target, own, loadParserFile), loadParserFile);
}

/** The other two: each rule reads the facts alone, and then their hits are combined. */
export function judge<Facts extends PackageFacts>(
  target: Target<Facts>,
  facts: Facts,
): WeighedHit[] {
  return combine(detect(target, facts), target.combinations, facts);
}

export function detect<Facts extends PackageFacts>(
  target: Target<Facts>,
  facts: Facts,
): WeighedHit[] {
  return target.rules.flatMap((rule) => weigh(rule, rule.detect(facts)));
}

function findersFor(rules: readonly RuleInfo[]): Finders {
  const finder = (some: readonly RuleInfo[]): SentenceFinder =>
    new SentenceFinder(some.flatMap(({ phrases = [] }) => phrases));
  return { prose: finder(rules), code: finder(rules.filter(({ inCode }) => inCode)) };
}
