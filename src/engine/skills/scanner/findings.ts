import { at, compareText, groupBy } from '../../common/collections';
import { type Severity, severityRank } from '../../terms/severity';
import type { Location, SkillFinding } from '../model';
import type { PackageFacts } from './facts';
import type { Hit, Rule } from './rule';

const LOCATIONS_KEPT = 100;

/** Runs the rules. Repeats of one behaviour become one finding, led by the worst of them. */
export function findAll(rules: readonly Rule[], facts: PackageFacts): SkillFinding[] {
  return rules
    .flatMap((rule) =>
      [...groupBy(rule.detect(facts), (hit) => hit.behaviour).values()].map((hits) =>
        toFinding(rule, hits),
      ),
    )
    .sort(
      (a, b) =>
        severityRank(b.severity) - severityRank(a.severity) || compareText(a.ruleId, b.ruleId),
    );
}

function toFinding(rule: Rule, hits: readonly Hit[]): SkillFinding {
  const severityOf = (hit: Hit): Severity => hit.severity ?? rule.severity;
  const ranked = hits.toSorted((a, b) => severityRank(severityOf(b)) - severityRank(severityOf(a)));
  const worst = at(ranked, 0);
  const decoded = ranked.find((hit) => hit.decoded !== undefined)?.decoded;
  const locations = distinctLocations(ranked);
  const message = worst.message ?? rule.title;
  return {
    ruleId: rule.id,
    severity: severityOf(worst),
    message:
      locations.length > LOCATIONS_KEPT
        ? `${message} (the first ${LOCATIONS_KEPT} of ${locations.length} places are listed)`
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
