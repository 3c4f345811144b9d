import { collectFacts, type PackageFacts } from '../analysis/facts';
import type { LoadParserFile, SkillPackage } from '../io/package';
import { combine } from './combine/combine';
import { weigh } from './model/hits';
import type { WeighedHit } from './model/rule';
import type { Target } from './model/target';

/** The first stage. Nothing in the package is run. */
export async function analyse<Facts extends PackageFacts>(
  target: Target<Facts>,
  content: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<Facts> {
  return target.extend(await collectFacts(content, target, loadParserFile), loadParserFile);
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
