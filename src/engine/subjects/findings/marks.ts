import { at, unique } from '../../base/collections';
import { fingerprint } from '../../base/hash';
import { remember } from '../../base/remember';
import { severityRank } from '../../protocol/severity';
import type { Past } from '../kind/decisions';
import { type Described, describeFinding, type Scoring } from './scoring';
import type { FindingDecision, FindingsSubject } from './subject';

type Scan = Pick<FindingsSubject, 'facts' | 'findingIds'>;

export function marksOf(scoring: Scoring, { facts }: Scan, index: number): string[] {
  return unique(scoring.behaviour(facts, index).map(fingerprint));
}

export function goesBeyond(now: readonly string[], then: readonly string[]): boolean {
  const seen = new Set(then);
  return now.some((mark) => !seen.has(mark));
}

/** Whether the finding does something that it did not when it was decided. */
export function hasMoved(
  scoring: Scoring,
  scan: Scan,
  index: number,
  { marks, outdated = false }: Past<FindingDecision>,
): boolean {
  return outdated || (marks !== undefined && goesBeyond(marksOf(scoring, scan, index), marks));
}

export function worsening(then: Past<FindingDecision>, now: Described): string | null {
  if (severityRank(now.severity) > severityRank(then.severity)) {
    return `Its severity rose from ${then.severity} to ${now.severity}.`;
  }
  if (now.locations > then.locations) {
    return `It now occurs in ${now.locations} places, up from ${then.locations}.`;
  }
  return null;
}

/** Decisions that held for the scan `from`, in a form that can be judged against `to`. */
export function carryDecisions<Decision extends Past<FindingDecision>>(
  scoring: Scoring,
  decisions: readonly Decision[],
  from: Scan | null,
  to: Scan,
): Decision[] {
  if (!from) return decisions.map((one) => (one.marks ? one : { ...one, outdated: true }));
  const indices = new Map(from.findingIds.map((id, index) => [id, index]));
  const upgrade = scoring.upgrade?.isOtherRelease(from.facts, to.facts) ? scoring.upgrade : null;
  const scored = remember(({ facts }: Scan) => ({
    facts,
    assessment: scoring.assess(facts, new Set(), {}),
  }));
  const describe = (scan: Scan, index: number): Described =>
    describeFinding(scoring, scored(scan), index);
  return decisions.flatMap((decision) => {
    const index = indices.get(decision.findingId);
    if (index === undefined || hasMoved(scoring, from, index, decision)) return decision;
    const isHolding = upgrade !== null && worsening(decision, describe(from, index)) === null;
    const same = isHolding ? upgrade.sameFindings(from.facts, index, to.facts) : [];
    if (same.length === 0)
      return { ...decision, marks: decision.marks ?? marksOf(scoring, from, index) };
    return same.map((position) => {
      const { severity, locations } = describe(to, position);
      const marks = marksOf(scoring, to, position);
      return { ...decision, findingId: at(to.findingIds, position), severity, locations, marks };
    });
  });
}
