import { at } from '../../../base/collections';
import { differences, outsideRange } from '../../../base/differences';
import { compareRelease } from '../../../base/release';
import type { Difference, Integrity } from '../../../protocol/integrity';
import type { RiskAssessment } from '../model/assessment';
import type { SkillFacts, SkillspectorOrigin } from '../model/facts';
import { bandOf, type Entry, entriesOf, withholdSafe, worstSeverity } from '../model/score';
import { type Formula, formulasFor, NEWEST_KNOWN } from './formulas';
import { type Reading, readingsOf, skillspectorSum } from './sum';

type Stated = NonNullable<SkillspectorOrigin['stated']>;

const LATER_FLOOR = 51;
const LATER_FLOOR_RULES: ReadonlySet<string> = new Set(['SC9', 'BH2', 'BH3']);

export interface Verification {
  readonly integrity: Integrity;
  /** The reading that comes closest to the stated score. */
  readonly reading: Reading;
  /** The stated result, where that is the one to show. */
  readonly stated: RiskAssessment | null;
}

interface Fit {
  readonly name: string;
  readonly reading: Reading;
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

export function verifyReport(facts: SkillFacts, origin: SkillspectorOrigin): Verification {
  const { stated, listing, version } = origin;
  const entries = entriesOf(facts);
  const fits = formulasFor(origin).map((formula) => fit(facts, entries, formula, stated?.score));
  const match = fits.find(({ low, high }) => stated && stated.score >= low && stated.score <= high);
  const { name, reading, score, low, high } = match ?? at(fits, 0);

  const verdict = (
    status: Integrity['status'],
    explanation: string,
    found: readonly Difference[] = [],
  ): Verification => ({
    integrity: { status, explanation, differences: found },
    reading,
    stated: stated && status !== 'mismatch' ? statedRisk(stated) : null,
  });

  if (!stated && listing === 'summary') {
    return verdict('unverifiable', 'The report holds no result for this skill.');
  }
  if (!stated) return verdict('computed', `No score is stated, so it is computed (${name}).`);

  // A list that is not whole can only show that the score is at least so high.
  const whole = listing === 'whole';
  const standing = match !== undefined || (!whole && stated.score > high && stated.score <= 100);
  const found = [
    ...(standing
      ? []
      : outsideRange('risk_assessment.score', stated.score, low, whole ? high : 100)),
    ...restatements(origin, stated, standing ? stated.score : score),
    ...(whole ? countDifferences(facts, entries, stated) : []),
  ];

  const onScale = Math.min(100, Math.max(0, stated.score));
  if (found.length > 0 && stated.score === onScale && compareRelease(version, NEWEST_KNOWN) > 0) {
    return verdict(
      'unverifiable',
      `SkillSpector ${version} is newer than ${NEWEST_KNOWN}, the last release whose formula is known, and that formula gives another result.`,
      found,
    );
  }
  if (!standing && origin.era === 'C' && hasLaterFloor(entries, stated, high)) {
    return verdict(
      'unverifiable',
      `Later builds of SkillSpector raise the score to ${LATER_FLOOR} for some findings of this kind, by conditions that the report does not record.`,
      found,
    );
  }
  if (found.length > 0) {
    const refuted = verdict(
      'mismatch',
      `The stated values do not follow from the findings (${name}).`,
      found,
    );
    return whole ? refuted : { ...refuted, stated: bandOf(Math.max(onScale, score)) };
  }
  if (listing === 'summary') {
    return verdict('unverifiable', 'The report gives this skill’s score without its findings.');
  }
  if (!match) return verdict('unverifiable', 'The list of findings was cut at 10,000 rows.');
  const omitted = origin.era === 'C' ? 'the order of ties' : 'some matched text';
  return verdict(
    'verified',
    score === stated.score
      ? `The stated score follows from the findings (${name}).`
      : `The stated score lies within the range of ${low} to ${high} that the findings allow, since the report leaves out ${omitted} (${name}).`,
  );
}

/** Builds between releases keep the old version number, so only the findings can show one. */
function hasLaterFloor(entries: readonly Entry[], stated: Stated, high: number): boolean {
  const { severity, recommendation } = statedRisk(stated);
  const band = bandOf(LATER_FLOOR);
  return (
    stated.score === LATER_FLOOR &&
    high < LATER_FLOOR &&
    severity === band.severity &&
    recommendation === band.recommendation &&
    entries.some(({ finding }) => LATER_FLOOR_RULES.has(finding.ruleId))
  );
}

function fit(
  facts: SkillFacts,
  entries: readonly Entry[],
  formula: Formula,
  stated: number | undefined,
): Fit {
  const tried = readingsOf(formula).map((reading) => {
    const { formula: name, result } = skillspectorSum(facts, entries, reading);
    return { name, reading, score: result.score };
  });
  const scores = tried.map(({ score }) => score);
  return {
    ...(tried.find(({ score }) => score === stated) ?? at(tried, 0)),
    low: Math.min(...scores),
    high: Math.max(...scores),
  };
}

function statedRisk({ score, severity, recommendation }: Stated): RiskAssessment {
  const band = bandOf(score);
  return {
    score,
    severity: severity ?? band.severity,
    recommendation: recommendation ?? band.recommendation,
  };
}

/** Checks the fields that merely say the score in other ways. */
function restatements(origin: SkillspectorOrigin, stated: Stated, score: number): Difference[] {
  // It is not known which release began to withhold SAFE, so an earlier one may do either.
  const excused =
    stated.recommendation === 'SAFE' && compareRelease(origin.version, NEWEST_KNOWN) < 0;
  const band = bandOf(score);
  const { severity, recommendation } = origin.withholdsSafe && !excused ? withholdSafe(band) : band;
  return [
    ...differences('risk_assessment', stated, { severity, recommendation }),
    ...differences('', stated, { risk_score: score, max_risk_score: score }),
  ];
}

function countDifferences(
  facts: SkillFacts,
  entries: readonly Entry[],
  stated: Stated,
): Difference[] {
  // A finding with no confidence adds no points, and may or may not count as the worst.
  const scoring =
    worstSeverity(entries.filter(({ finding }) => finding.confidence !== 0)) ?? 'NONE';
  const worst =
    stated.max_issue_severity === scoring ? scoring : (worstSeverity(entries) ?? 'NONE');
  const suppressed = facts.findings.length - entries.length;
  return [
    ...differences('risk_assessment.max_issue_severity', stated.max_issue_severity, worst),
    ...differences('suppressed_count', stated.suppressed_count, suppressed),
  ];
}
