import { sum } from '../../../base/collections';
import { rounded } from '../../../base/numbers';
import { BLOCKING_SCORE, SCRIPT_FACTOR, SKILL_POINTS } from '../../../protocol/points';
import { SEVERITIES, type Severity } from '../../../protocol/severity';
import { counted } from '../../../protocol/text';
import type { RiskAssessment, ScoreSum } from './assessment';
import type { Recommendation, SkillFacts } from './facts';
import type { SkillFinding } from '../../../protocol/findings';

const MAXIMUM = 100;

const BANDS: readonly { from: number; severity: Severity; recommendation: Recommendation }[] = [
  { from: 81, severity: 'CRITICAL', recommendation: 'DO_NOT_INSTALL' },
  { from: BLOCKING_SCORE, severity: 'HIGH', recommendation: 'DO_NOT_INSTALL' },
  { from: 21, severity: 'MEDIUM', recommendation: 'CAUTION' },
];

export function bandOf(score: number): RiskAssessment {
  const { severity = 'LOW', recommendation = 'SAFE' } =
    BANDS.find(({ from }) => score >= from) ?? {};
  return { score, severity, recommendation };
}

export function withholdSafe(risk: RiskAssessment): RiskAssessment {
  return risk.recommendation === 'SAFE' ? { ...risk, recommendation: 'CAUTION' } : risk;
}

/** A finding that counts, with its place in the facts. */
export interface Entry {
  readonly index: number;
  readonly finding: SkillFinding;
}

export function entriesOf(facts: SkillFacts, without?: ReadonlySet<number>): Entry[] {
  return facts.findings
    .map((finding, index) => ({ index, finding }))
    .filter(({ finding, index }) => finding.suppression === undefined && !without?.has(index));
}

export interface Tally {
  readonly formula: string;
  readonly entries: readonly Entry[];
  /** By finding index. */
  readonly points: readonly number[];
  readonly total: number;
  readonly multiplied: boolean;
  readonly floor?: { readonly label: string; readonly score: number };
}

/** The last steps of every formula: multiply, drop the fraction, raise to a floor, cap, band. */
export function finishSum({ formula, entries, points, total, multiplied, floor }: Tally): ScoreSum {
  const terms = SEVERITIES.flatMap((severity) => {
    const own = entries.filter(({ finding }) => finding.severity === severity);
    const added = sum(own.map(({ index }) => points[index] ?? 0));
    const label = counted(own.length, `${severity.toLowerCase()} finding`);
    return own.length === 0 ? [] : [{ label, value: `+${rounded(added, 2)}` }];
  });
  let score = Math.floor(multiplied ? total * SCRIPT_FACTOR : total);
  if (multiplied && total > 0) {
    terms.push({ label: 'Executable scripts', value: `× ${SCRIPT_FACTOR}` });
  }
  if (floor && score < floor.score) {
    score = floor.score;
    terms.push({ label: floor.label, value: `raised to ${score}` });
  }
  if (score > MAXIMUM) {
    terms.push({ label: `Total of ${score}`, value: `capped at ${MAXIMUM}` });
    score = MAXIMUM;
  }
  return { formula, points, terms, result: bandOf(score) };
}

/**
 * Findings that were lowered to keep a sum short of a block take up the room that others leave. So
 * the open ones score what they would by themselves, but never more than all of them did.
 */
export function leastScore(
  all: readonly SkillFinding[],
  open: readonly Entry[],
  multiplied: boolean,
): number {
  const held = sum(all.map(({ severity }) => SKILL_POINTS[severity]));
  const full = sum(open.map(({ finding }) => SKILL_POINTS[finding.alone ?? finding.severity]));
  return Math.floor(Math.min(held, full) * (multiplied ? SCRIPT_FACTOR : 1));
}

/** The published formula: fixed points for every finding. */
export function publishedSum(
  facts: SkillFacts,
  entries: readonly Entry[],
  least = leastScore(facts.findings, entries, facts.hasExecutableScripts),
): ScoreSum {
  const points = facts.findings.map(() => 0);
  for (const { index, finding } of entries) points[index] = SKILL_POINTS[finding.severity];
  return finishSum({
    formula: 'Published formula',
    entries,
    points,
    total: sum(points),
    multiplied: facts.hasExecutableScripts,
    floor: { label: 'Lowered findings regain their weight', score: least },
  });
}

export function worstSeverity(entries: readonly Entry[]): Severity | null {
  return (
    SEVERITIES.find((level) => entries.some(({ finding }) => finding.severity === level)) ?? null
  );
}
