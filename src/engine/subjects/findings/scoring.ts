// Gives skills and servers one shape, so that decisions, lists and fixes are written once.
import { at } from '../../base/collections';
import type { Policy } from '../../policy/model';
import type { GateSubject } from '../../policy/outcome';
import { assessServer } from '../server/assess';
import { assessSkill } from '../skill/assess';
import type { Location } from '../../protocol/findings';
import type { FindingsSubject } from '../../workspace/model';
import type { FindingRow } from '../../protocol/views/rows';
import type { ScoreShape } from '../../protocol/views/subject';

type FactsOf<Subject> = Subject extends FindingsSubject ? Pick<Subject, 'kind' | 'facts'> : never;
export type Scan = FactsOf<FindingsSubject>;

export type Scored =
  | (Extract<GateSubject, { kind: 'skill' }> & Extract<Scan, { kind: 'skill' }>)
  | Extract<GateSubject, { kind: 'mcp_server' }>;

export function score(scan: Scan, without: ReadonlySet<number>, policy: Policy): Scored {
  return scan.kind === 'skill'
    ? { kind: scan.kind, facts: scan.facts, assessment: assessSkill(scan.facts, without) }
    : { kind: scan.kind, facts: scan.facts, assessment: assessServer(scan.facts, without, policy) };
}

export function earlierScan(subject: FindingsSubject): Scan | null {
  if (subject.kind === 'skill')
    return subject.previous && { kind: subject.kind, facts: subject.previous.facts };
  return subject.previous && { kind: subject.kind, facts: subject.previous.facts };
}

export function scoreShape({ kind, assessment }: Scored): ScoreShape {
  const { categories } = assessment;
  return kind === 'skill'
    ? { score: assessment.risk.score, verdict: assessment.risk.recommendation, categories }
    : { score: assessment.score.overall, verdict: assessment.grade, categories };
}

export type Described = Pick<
  FindingRow,
  'severity' | 'title' | 'rule' | 'category' | 'place' | 'locations' | 'points'
>;

export function describeFinding(scored: Scored, index: number): Described {
  const locations = locationsOf(scored, index);
  const [first] = locations;
  const place = first ? first.file + (first.line === null ? '' : `:${first.line}`) : '';
  if (scored.kind === 'skill') {
    const { severity, message, ruleId, category } = at(scored.facts.findings, index);
    const points = at(scored.assessment.sum.points, index);
    return {
      severity,
      title: message,
      rule: ruleId,
      category,
      place,
      locations: locations.length,
      points,
    };
  }
  const { title, analyzer, tool } = at(scored.facts.findings, index);
  const { severity, category, points } = at(scored.assessment.findings, index);
  return {
    severity,
    title,
    rule: analyzer,
    category,
    place: tool ?? place.slice(place.lastIndexOf('/') + 1),
    locations: locations.length,
    points,
  };
}

export function locationsOf(scan: Scan, index: number): readonly Location[] {
  if (scan.kind === 'skill') return at(scan.facts.findings, index).locations;
  const { location, evidence } = at(scan.facts.findings, index);
  if (!location) return [];
  return [
    typeof evidence.snippet === 'string' ? { ...location, snippet: evidence.snippet } : location,
  ];
}
