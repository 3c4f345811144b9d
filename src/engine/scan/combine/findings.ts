import { at, compareText, groupBy, unique } from '../../base/collections';
import { type Severity, severityRank } from '../../protocol/severity';
import { CONFIDENCES, type Location, type SkillFinding } from '../../protocol/findings';
import type { Hit, RuleInfo, WeighedHit } from '../model/rule';
import { strongestFirst } from './weight';

const LOCATIONS_KEPT = 100;
const ACTS_KEPT = 500;

/** Repeats of one behaviour become one finding, led by the worst of them. */
export function findingsOf(hits: readonly WeighedHit[]): SkillFinding[] {
  return [...groupBy(hits, ({ rule }) => rule)]
    .flatMap(([rule, own]) =>
      Array.from(groupBy(own, (hit) => hit.behaviour).values(), (same) => toFinding(rule, same)),
    )
    .sort((a, b) => worstFirst(a, b) || doubtOf(a) - doubtOf(b) || compareText(a.ruleId, b.ruleId));
}

function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return severityRank(b.severity) - severityRank(a.severity);
}

function doubtOf({ certainty = 'high' }: SkillFinding): number {
  return CONFIDENCES.indexOf(certainty);
}

function toFinding(rule: RuleInfo, hits: readonly WeighedHit[]): SkillFinding {
  const ranked = hits.toSorted(strongestFirst);
  const worst = at(ranked, 0);
  const decoded = ranked.find((hit) => hit.decoded !== undefined)?.decoded;
  const locations = distinctLocations(ranked);
  const message = worst.message ?? rule.title;
  return {
    ruleId: rule.id,
    severity: worst.severity,
    certainty: worst.confidence,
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
    acts: unique(ranked.flatMap(actsOf)).slice(0, ACTS_KEPT),
    ...(decoded === undefined ? {} : { decoded }),
    ...(worst.flow === undefined ? {} : { flow: worst.flow }),
  };
}

function distinctLocations(hits: readonly Hit[]): Location[] {
  const places = groupBy(hits, ({ location }) => `${location.line ?? 0}:${location.file}`);
  return [...places.values()].map((same) => at(same, 0).location);
}

function actsOf({ message, decoded, flow = [] }: Hit): string[] {
  const texts = [message, decoded, ...flow.flatMap(({ step, snippet }) => [step, snippet])];
  return texts.filter((text) => text !== undefined);
}
