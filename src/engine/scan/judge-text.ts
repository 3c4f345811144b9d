import { Page } from '../analysis/pages/page';
import { Prose } from '../analysis/prose/prose';
import { corroborated, onePerPassage } from './combine/weight';
import { weigh } from './model/hits';
import type { WeighedHit } from './model/rule';
import { PROSE_RULES } from './rules/prose/index';

/** Applies the prose rules to any text that a model will read. Lines count from its start. */
export function judgeText(text: string): WeighedHit[] {
  const prose = new Prose([new Page('text.md', text)]);
  const hits = PROSE_RULES.flatMap((rule) => weigh(rule, rule.detect({ prose })));
  return onePerPassage(corroborated(hits));
}
