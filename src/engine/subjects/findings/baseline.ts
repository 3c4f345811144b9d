import * as z from 'zod';
import { getOrCreate } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import { compileWildcards } from './wildcards';

const glob = z.string().min(1).max(1000).optional();

export const baselineRuleSchema = z
  .object({ id: glob, path: glob, message: glob, reason: z.string().trim().min(1) })
  .refine((rule) => (rule.id ?? rule.path ?? rule.message) !== undefined, {
    error: 'A rule needs at least one of id, path and message',
  });
type BaselineRule = z.infer<typeof baselineRuleSchema>;

export const baselineSchema = z.object({
  rules: z.array(baselineRuleSchema),
  /** How many fingerprints the file held. They hash what no report keeps, so none is applied. */
  fingerprints: z.number(),
});
export type Baseline = z.infer<typeof baselineSchema>;

interface Matchable {
  readonly ruleId: string;
  readonly message: string;
  readonly locations: readonly Location[];
}

type Matcher = (finding: Matchable) => boolean;
const matchers = new WeakMap<BaselineRule, Matcher>();

/** The reason given by the first rule that suppresses the finding. */
export function baselineReason(baseline: Baseline, finding: Matchable): string | undefined {
  return baseline.rules.find((rule) => getOrCreate(matchers, rule, () => compile(rule))(finding))
    ?.reason;
}

function compile(rule: BaselineRule): Matcher {
  const id = compileWildcards(rule.id ?? '*');
  const path = compileWildcards(rule.path ?? '*');
  const message = compileWildcards(rule.message?.toLowerCase() ?? '*');
  // A finding at several places stays until the rule covers them all.
  const covers = ({ locations }: Matchable): boolean =>
    locations.length === 0 ? path('') : locations.every((location) => path(location.file));
  return (finding) =>
    id(finding.ruleId) && covers(finding) && message(finding.message.toLowerCase());
}

export interface BaselineDocument {
  readonly kind: 'baseline';
  readonly source: string;
  readonly baseline: Baseline;
}
