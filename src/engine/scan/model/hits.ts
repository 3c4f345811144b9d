import { severityRank } from '../../protocol/severity';
import { truncate } from '../../protocol/text';
import type { Location } from '../../protocol/findings';
import type { Page } from '../../analysis/pages/page';
import type { Hit, RuleInfo, WeighedHit } from './rule';

const HITS_KEPT = 1000;
const EXCERPT_LENGTH = 2000;

/** A hit at each of the first matches of a global pattern. */
export function hitsOf(page: Page, pattern: RegExp, message?: string): Hit[] {
  const hits: Hit[] = [];
  for (const { index } of page.text.matchAll(pattern)) {
    if (hits.push({ location: page.locate(index), message }) === HITS_KEPT) break;
  }
  return hits;
}

export function wholeFile(file: string): Location {
  return { file, line: null };
}

export function placeKey({ file, line }: Location): string {
  return `${line ?? 1}:${file}`;
}

export function excerpt(text: string): string {
  return truncate(text, EXCERPT_LENGTH).trim();
}

export function weigh(rule: RuleInfo, hits: readonly Hit[]): WeighedHit[] {
  return hits.map((hit) => ({ ...hit, rule, severity: hit.severity ?? rule.severity }));
}

export function isSerious({ severity }: WeighedHit): boolean {
  return severityRank(severity) >= severityRank('HIGH');
}
