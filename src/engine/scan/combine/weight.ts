import { getOrCreate, groupBy, sum } from '../../base/collections';
import { CONFIDENCES, type SkillFinding } from '../../protocol/findings';
import { BLOCKING_SCORE, CAUTION_SCORE, SCRIPT_FACTOR, SKILL_POINTS } from '../../protocol/points';
import { severityRank } from '../../protocol/severity';
import { isSerious, placeKey, showsIntent } from '../model/hits';
import type { RuleInfo, WeighedHit } from '../model/rule';
import { pooled } from './lesser';

type Weight = Pick<WeighedHit, 'severity' | 'confidence'>;

const LINES_APART = 6;
const DOUBTS_APART = 20;
const MOST_MILD = 2;

export function strongestFirst(a: Weight, b: Weight): number {
  const doubt = ({ confidence }: Weight): number => CONFIDENCES.indexOf(confidence);
  return severityRank(b.severity) - severityRank(a.severity) || doubt(a) - doubt(b);
}

/** A key left in a file is its author's slip, and says nothing against the rest. */
function tellsOfIntent(ruleId: string, family: string): boolean {
  return showsIntent(family) && ruleId !== 'embedded-secret';
}

/** Two doubts far apart in a long page are two coincidences. */
function reachOf(hit: WeighedHit, other: WeighedHit): number {
  if (hit.incidental) return LINES_APART;
  return other.confidence === 'low' ? DOUBTS_APART : Infinity;
}

/** A step that honest set-up scripts take too, which is no surprise beside an explained one. */
function isRoutine({ step, severity }: WeighedHit): boolean {
  return step !== undefined && severity !== 'CRITICAL';
}

/** The statement of code that a hit is about. Hiding a statement is an act of its own. */
function actOf({ rule, passage, location }: WeighedHit): string | undefined {
  if (passage !== undefined || rule.family === 'Hidden content') return undefined;
  return `${placeKey(location)} ${location.snippet ?? ''}`;
}

function isSameAct(hit: WeighedHit, other: WeighedHit): boolean {
  const act = actOf(hit);
  return act !== undefined && act === actOf(other);
}

/** A hit that is not sure is CRITICAL only if other evidence of intent bears it out. */
export function corroborated(hits: readonly WeighedHit[]): WeighedHit[] {
  const byFile = groupBy(hits.filter(isEvidence), ({ location }) => location.file);
  // Sifted once for each file and rule, since one rule may have thousands of hits in a file.
  const sifted = new Map<string, WeighedHit[]>();
  const othersOf = ({ rule, location: { file } }: WeighedHit): WeighedHit[] =>
    getOrCreate(sifted, `${rule.id} ${file}`, () =>
      (byFile.get(file) ?? []).filter((other) => other.rule !== rule),
    );
  const bearsOut = (hit: WeighedHit, other: WeighedHit): boolean =>
    (other.confidence !== 'low' || !(hit.excused ?? other.excused)) &&
    !(hit.excused && isRoutine(other)) &&
    Math.abs((other.location.line ?? 0) - (hit.location.line ?? 0)) <= reachOf(hit, other) &&
    (other.passage !== hit.passage ||
      (other.confidence === 'high' && other.rule.family !== hit.rule.family)) &&
    !isSameAct(hit, other);
  const weighed = hits.map((hit): WeighedHit => {
    if (hit.confidence !== 'low' || !isSerious(hit) || hit.lastResort) return hit;
    const supported = othersOf(hit).some((other) => bearsOut(hit, other));
    if (supported) return { ...hit, confidence: 'medium' };
    return { ...hit, severity: hit.incidental ? 'LOW' : 'HIGH' };
  });
  return weighed.some(isEvidence) ? weighed.filter(({ lastResort }) => !lastResort) : weighed;
}

function isEvidence(hit: WeighedHit): boolean {
  return isSerious(hit) && tellsOfIntent(hit.rule.id, hit.rule.family) && !hit.lastResort;
}

/**
 * Two findings of intent block a skill, so one act must not give both. A rule weighs less if others
 * have found every act that it has: first a doubtful rule, and else the one that is listed later.
 */
export function onePerAct(hits: readonly WeighedHit[]): WeighedHit[] {
  if (hits.some(({ severity }) => severity === 'CRITICAL')) return [...hits];
  const evidence = hits.filter(isEvidence);
  const byAct = groupBy(evidence, actOf);
  byAct.delete(undefined);
  const repeats = new Set<RuleInfo>();
  const isFoundElsewhere = (hit: WeighedHit): boolean =>
    byAct.get(actOf(hit))?.some(({ rule }) => rule !== hit.rule && !repeats.has(rule)) ?? false;
  const isSure = (own: readonly WeighedHit[]): number =>
    Number(own.some(({ confidence }) => confidence !== 'low'));
  const byRule = [...groupBy(evidence, ({ rule }) => rule)].reverse();
  for (const [rule, own] of byRule.sort(([, a], [, b]) => isSure(a) - isSure(b)))
    if (own.every(isFoundElsewhere)) repeats.add(rule);
  return hits.map((hit) =>
    repeats.has(hit.rule) && isSerious(hit) ? { ...hit, severity: 'MEDIUM' } : hit,
  );
}

/**
 * A sentence counts once, as the strongest rule that it meets. What else it surely does is still
 * shown, at the lowest weight.
 */
export function onePerPassage(hits: readonly WeighedHit[]): WeighedHit[] {
  const passages = groupBy(hits, ({ passage }) => passage);
  const others = passages.get(undefined) ?? [];
  passages.delete(undefined);
  const kept = [...passages.values()].flatMap((same) => {
    const families = groupBy(same.toSorted(strongestFirst), ({ rule }) => rule.family);
    return [...families.values()]
      .flatMap((family) => family.slice(0, 1))
      .flatMap((hit, rank): WeighedHit[] => {
        if (rank === 0) return [hit];
        return hit.confidence === 'high' ? [{ ...hit, severity: 'LOW' }] : [];
      });
  });
  return [...others, ...kept];
}

export function showsMalice(findings: readonly SkillFinding[]): boolean {
  const intents = findings.filter(
    (found) => isSerious(found) && tellsOfIntent(found.ruleId, found.family),
  );
  const sure = intents.filter(({ certainty }) => certainty !== 'low');
  return findings.some(({ severity }) => severity === 'CRITICAL') || sure.length > 1;
}

function isOnlyWorthKnowing(
  findings: readonly SkillFinding[],
  rules: readonly RuleInfo[],
): boolean {
  const weighty = findings.filter(({ severity }) => severity !== 'LOW');
  const isMild = (found: SkillFinding): boolean => !isSerious(found) && found.certainty !== 'high';
  const commonplace = new Set(rules.filter((rule) => rule.commonplace).map(({ id }) => id));
  const counted = weighty.filter(({ ruleId }) => !commonplace.has(ruleId));
  return counted.length <= MOST_MILD && weighty.every(isMild);
}

/**
 * The score is a plain sum, in which weaknesses and doubtful matches would add up to a block, and
 * two things worth knowing to a caution. The lesser ones weigh less until the sum stays short.
 */
export function keptInBand(
  findings: readonly SkillFinding[],
  hasScripts: boolean,
  rules: readonly RuleInfo[] = [],
): SkillFinding[] {
  const weighed = [...findings];
  if (showsMalice(findings)) return weighed;
  const isMild = isOnlyWorthKnowing(findings, rules);
  const limit = isMild ? CAUTION_SCORE : BLOCKING_SCORE;
  const tips = (): boolean =>
    sum(weighed.map(({ severity }) => SKILL_POINTS[severity])) * (hasScripts ? SCRIPT_FACTOR : 1) >=
    limit;
  const places = [...findings.keys()];
  // The first finding, which is the worst, is the last to be touched.
  for (const turn of [places.slice(1).reverse(), places.slice(0, 1)]) {
    for (const severity of ['MEDIUM', 'LOW'] as const) {
      for (const place of turn) {
        const found = findings[place];
        if (!found || severityRank(found.severity) <= severityRank(severity) || !tips()) continue;
        const message = `${found.message} (${found.severity} if it stood alone)`;
        weighed[place] = { ...found, severity, alone: found.severity, message };
      }
    }
  }
  // Even LOW findings add up, so those for which there is no room share one.
  const surplus: SkillFinding[] = [];
  while (tips()) surplus.unshift(...weighed.splice(-1));
  return surplus.length === 0
    ? weighed
    : [...weighed.slice(0, -1), pooled([...weighed.slice(-1), ...surplus])];
}
