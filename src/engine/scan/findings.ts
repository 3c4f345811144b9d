import { at, compareText, groupBy } from '../base/collections';
import { type Severity, severityRank } from '../protocol/severity';
import type { Location, SkillFinding } from '../protocol/findings';
import type { PackageFacts } from '../analysis/facts';
import type { EarlierHit, Hit, Rule } from './rule';

const LOCATIONS_KEPT = 100;

/** Runs the rules. Repeats of one behaviour become one finding, led by the worst of them. */
export function findAll(rules: readonly Rule[], facts: PackageFacts): SkillFinding[] {
  const earlier: EarlierHit[] = [];
  const findings: SkillFinding[] = [];
  for (const rule of rules) {
    const hits = rule
      .detect(facts, earlier)
      .map((hit) => ({ ...hit, rule, severity: hit.severity ?? rule.severity }));
    for (const hit of hits) earlier.push(hit);
    for (const same of groupBy(hits, (hit) => hit.behaviour).values()) {
      findings.push(toFinding(rule, same));
    }
  }
  return findings.sort((a, b) => worstFirst(a, b) || compareText(a.ruleId, b.ruleId));
}

function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return severityRank(b.severity) - severityRank(a.severity);
}

function toFinding(rule: Rule, hits: readonly EarlierHit[]): SkillFinding {
  const ranked = hits.toSorted(worstFirst);
  const worst = at(ranked, 0);
  const decoded = ranked.find((hit) => hit.decoded !== undefined)?.decoded;
  const locations = distinctLocations(ranked);
  const message = worst.message ?? rule.title;
  return {
    ruleId: rule.id,
    severity: worst.severity,
    message:
      locations.length > LOCATIONS_KEPT
        ? `${message} (only the first ${LOCATIONS_KEPT} places are listed)`
        : message,
    family: rule.family,
    category: rule.category,
    reason: rule.reason,
    remedy: rule.remedy,
    references: [...rule.references],
    locations: locations.slice(0, LOCATIONS_KEPT),
    ...(decoded === undefined ? {} : { decoded }),
    ...(worst.flow === undefined ? {} : { flow: worst.flow }),
  };
}

function distinctLocations(hits: readonly Hit[]): Location[] {
  const places = groupBy(hits, ({ location }) => `${location.line ?? 0}:${location.file}`);
  return [...places.values()].map((same) => at(same, 0).location);
}
