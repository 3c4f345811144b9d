import { severityRank } from '../../protocol/severity';
import { truncate } from '../../protocol/text';
import type { Location } from '../../protocol/findings';
import type { Page } from '../../analysis/pages/page';
import type { Family, Hit, RuleInfo, WeighedHit } from './rule';

const HITS_KEPT = 1000;
const EXCERPT_LENGTH = 2000;
/** Families that honest authors fall into by haste. The others take an intent. */
const WEAKNESSES: ReadonlySet<string> = new Set<Family>([
  'Code execution',
  'Deserialisation',
  'Injection',
  'Output handling',
  'Permissions',
  'Request forgery',
  'Resource exhaustion',
  'Supply chain',
  'Tool misuse',
]);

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

/** Without a word from the rule, a weakness is less sure than an act, and so is a softened hit. */
export function weigh(rule: RuleInfo, hits: readonly Hit[]): WeighedHit[] {
  return hits.map(({ severity = rule.severity, confidence, ...hit }) => {
    const softened = severityRank(severity) < severityRank(rule.severity);
    const sure = severity === 'CRITICAL' || (showsIntent(rule.family) && !softened);
    return { ...hit, rule, severity, confidence: confidence ?? (sure ? 'high' : 'medium') };
  });
}

export function isSerious({ severity }: Pick<WeighedHit, 'severity'>): boolean {
  return severityRank(severity) >= severityRank('HIGH');
}

export function showsIntent(family: string): boolean {
  return !WEAKNESSES.has(family);
}
