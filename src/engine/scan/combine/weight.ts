import { groupBy, sum } from '../../base/collections';
import { CONFIDENCES, type SkillFinding } from '../../protocol/findings';
import { BLOCKING_SCORE, SCRIPT_FACTOR, SKILL_POINTS } from '../../protocol/points';
import { severityRank } from '../../protocol/severity';
import { isSerious, showsIntent } from '../model/hits';
import type { WeighedHit } from '../model/rule';

type Weight = Pick<WeighedHit, 'severity' | 'confidence'>;

const LINES_APART = 6;
const DOUBTS_APART = 20;

export function strongestFirst(a: Weight, b: Weight): number {
  const doubt = ({ confidence }: Weight): number => CONFIDENCES.indexOf(confidence);
  return severityRank(b.severity) - severityRank(a.severity) || doubt(a) - doubt(b);
}

/** Two doubts far apart in a long page are two coincidences. */
function reachOf(hit: WeighedHit, other: WeighedHit): number {
  if (hit.incidental) return LINES_APART;
  return other.confidence === 'low' ? DOUBTS_APART : Infinity;
}

/** A hit that is not sure is CRITICAL only if other evidence of intent bears it out. */
export function corroborated(hits: readonly WeighedHit[]): WeighedHit[] {
  const evidence = hits.filter((hit) => isSerious(hit) && showsIntent(hit.rule.family));
  const byFile = groupBy(evidence, ({ location }) => location.file);
  const bearsOut = (hit: WeighedHit, other: WeighedHit): boolean =>
    other.rule !== hit.rule &&
    Math.abs((other.location.line ?? 0) - (hit.location.line ?? 0)) <= reachOf(hit, other) &&
    (other.passage !== hit.passage ||
      (other.confidence === 'high' && other.rule.family !== hit.rule.family));
  return hits.map((hit) => {
    if (hit.confidence !== 'low' || !isSerious(hit)) return hit;
    const supported = byFile.get(hit.location.file)?.some((other) => bearsOut(hit, other));
    if (supported) return { ...hit, confidence: 'medium' };
    return { ...hit, severity: hit.incidental ? 'LOW' : 'HIGH' };
  });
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
  const intents = findings.filter((found) => isSerious(found) && showsIntent(found.family));
  const sure = intents.filter(({ certainty }) => certainty !== 'low');
  return findings.some(({ severity }) => severity === 'CRITICAL') || sure.length > 1;
}

/**
 * The score is a plain sum, in which weaknesses and doubtful matches would add up to a block.
 * Unless the findings show malice, the lesser ones weigh less until the sum stays short of one.
 */
export function shortOfBlocking(
  findings: readonly SkillFinding[],
  hasScripts: boolean,
): SkillFinding[] {
  const weighed = [...findings];
  if (showsMalice(findings)) return weighed;
  const blocks = (): boolean =>
    sum(weighed.map(({ severity }) => SKILL_POINTS[severity])) * (hasScripts ? SCRIPT_FACTOR : 1) >=
    BLOCKING_SCORE;
  const places = [...findings.keys()];
  // The first finding, which is the worst, is the last to be touched.
  for (const turn of [places.slice(1).reverse(), places.slice(0, 1)]) {
    for (const severity of ['MEDIUM', 'LOW'] as const) {
      for (const place of turn) {
        const found = findings[place];
        if (!found || severityRank(found.severity) <= severityRank(severity) || !blocks()) continue;
        const message = `${found.message} (${found.severity} if it stood alone)`;
        weighed[place] = { ...found, severity, alone: found.severity, message };
      }
    }
  }
  return weighed;
}
