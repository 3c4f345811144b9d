import { describe, expect, it } from 'vitest';
import { readSkill } from '../../../../../tests/support/read-reports';
import {
  manySkillIssues,
  skillIssue,
  skillspectorReport,
} from '../../../../../tests/support/skillspector-reports';
import { assessSkill } from '../assess';
import { categoryOfRule } from './rules';

type Options = Parameters<typeof skillspectorReport>[0];

/** A report that states the given score, with the band that goes with it. */
function stating(score: number, options: Options, more: object = {}) {
  const report = skillspectorReport({ ...options, score });
  return readSkill({
    ...report,
    risk_assessment: { ...report.risk_assessment, ...more },
  });
}
const statusOf = (...args: Parameters<typeof stating>) =>
  assessSkill(stating(...args)).integrity.status;

const ISSUES = [
  skillIssue('E1', 'MEDIUM', { file: 'a.py', line: 1, match: 'post(url)' }),
  skillIssue('E1', 'MEDIUM', { file: 'a.py', line: 2, match: ' post(url) ' }),
  skillIssue('E1', 'HIGH', { file: 'a.py', line: 3, match: 'put(url)', confidence: 0.8 }),
  skillIssue('P1', 'HIGH', { confidence: 0.6 }),
];

describe('each release’s formula', () => {
  it.each([
    ['A', '2.2.3', 91, '(10 + 10 + 25 + 25) × 1.3'],
    ['A', '2.2.3', 45, '(10 + 5 + 5 + 15) × 1.3, once diminishing had begun'],
    ['B', '2.3.1', 45, 'the same, before merging'],
    ['B', '2.3.4', 52, '(20 + 5 + 15) × 1.3'],
    ['B', '2.3.7', 52, 'the same, before the factor went per file'],
    ['B', '2.3.7', 47, '(20 + 5) × 1.3 + 15'],
    ['B', '2.9.6', 47, 'the same'],
    ['C', '2.9.6', 50, '(20 + 5 + 2.5) × 1.3 + 15'],
    ['C', '2.14.0', 50, 'the same'],
  ] as const)('era %s, version %s, verifies %i: %s', (era, version, score, working) => {
    const options = { era, version, issues: ISSUES };
    const { risk, integrity, sum } = assessSkill(stating(score, options));
    expect([risk.score, sum.result.score, integrity.status], working).toEqual([
      score,
      score,
      'verified',
    ]);
    expect(statusOf(score - 1, options)).toBe(version === '2.14.0' ? 'unverifiable' : 'mismatch');
  });

  it('does not accept another era’s result, and shows the published one beside its own', () => {
    const { risk, integrity, published, sum } = assessSkill(stating(47, { issues: ISSUES }));
    expect(integrity.differences).toEqual([
      { field: 'risk_assessment.score', stated: '47', recomputed: '50' },
    ]);
    expect([risk.score, published?.score]).toEqual([50, 91]);
    expect(sum.formula).toContain('era C');
  });

  it('gives nothing to a fourth hit, and no slot to one without confidence', () => {
    const issues = [0, 1, 1, 1, 1].map((confidence, line) =>
      skillIssue('P1', 'HIGH', { line, confidence }),
    );
    expect(assessSkill(stating(43, { issues })).sum.points).toEqual([0, 25, 12.5, 6.25, 0]);
  });

  it('raises shipped bytecode to 51 from 2.9.3', () => {
    const issues = [skillIssue('SC8', 'HIGH')];
    const versions = ['2.9.2', '2.9.3', '2.9.4'];
    expect(versions.map((version) => statusOf(51, { era: 'B', version, issues }))).toEqual([
      'mismatch',
      'verified',
      'verified',
    ]);
    expect(versions.map((version) => statusOf(25, { era: 'B', version, issues }))).toEqual([
      'verified',
      'verified',
      'mismatch',
    ]);
  });
});

describe('what a report leaves open', () => {
  const statuses = (scores: number[], options: Options) =>
    scores.map((score) => statusOf(score, options));
  const EDGES = ['mismatch', 'verified', 'verified', 'verified', 'mismatch'];

  it('accepts any order of ties in era C', () => {
    const issues = [0.4, 1].map((confidence, line) =>
      skillIssue('P1', 'HIGH', { line, confidence }),
    );
    expect(statuses([21, 22, 26, 30, 31], { issues })).toEqual(EDGES);
  });

  it('accepts any merging of findings without matched text in era B', () => {
    const issues = ['a.md', 'a.md', 'b.md'].map((file) =>
      skillIssue('RP1', 'MEDIUM', { file, match: null }),
    );
    expect(statuses([9, 10, 15, 17, 18], { era: 'B', issues })).toEqual(EDGES);
  });

  it('merges on the first 100 characters, and still does once the text is masked', () => {
    const issues = ['1', '2'].map((end) =>
      skillIssue('P1', 'HIGH', { match: '😀'.repeat(100) + end }),
    );
    const facts = stating(37, {
      era: 'B',
      issues: [...issues, skillIssue('P1', 'HIGH', { match: '😀'.repeat(99) })],
    });
    const findings = facts.findings.map((finding) => ({
      ...finding,
      locations: [{ file: '…', line: 1, snippet: '•••' }],
    }));
    expect(assessSkill({ ...facts, findings }).integrity.status).toBe('verified');
  });

  it('takes a list cut at 10,000 rows as a lower bound', () => {
    const issues = manySkillIssues(10_000).map((issue) => ({
      ...issue,
      id: 'EA3',
      severity: 'LOW' as const,
    }));
    const cut = assessSkill(stating(60, { issues }), new Set([0, 1]));
    expect([cut.integrity.status, cut.risk.score]).toEqual(['unverifiable', 60]);
    expect(statusOf(2, { issues })).toBe('mismatch');
  });
});

describe('stated words and counts', () => {
  it.each([
    [{ severity: 'LOW' }, 'risk_assessment.severity'],
    [{ recommendation: 'SAFE' }, 'risk_assessment.recommendation'],
    [{ max_issue_severity: 'LOW' }, 'risk_assessment.max_issue_severity'],
  ])('catches %j', (edit, field) => {
    const { integrity, risk } = assessSkill(stating(50, { issues: ISSUES }, edit));
    expect(integrity).toMatchObject({ status: 'mismatch', differences: [{ field }] });
    expect(risk).toEqual({ score: 50, severity: 'MEDIUM', recommendation: 'CAUTION' });
  });

  it('reads them in any letter case', () => {
    expect(
      statusOf(50, { issues: ISSUES }, { severity: 'medium', recommendation: 'Caution' }),
    ).toBe('verified');
  });

  it('shows suppressed findings without scoring them, and checks their count', () => {
    const report = skillspectorReport({ suppressed: ISSUES });
    const facts = readSkill(report);
    expect(facts.findings.map(({ suppression }) => suppression)).toEqual(Array(4).fill('Reviewed'));
    expect(assessSkill(facts)).toMatchObject({
      risk: { score: 0 },
      worstSeverity: null,
      integrity: { status: 'verified' },
    });
    expect(assessSkill(readSkill({ ...report, suppressed: [] })).integrity.status).toBe('mismatch');
  });

  it.each([
    ['B', { is_complete: false }, 'SAFE'],
    ['C', { is_complete: false }, 'CAUTION'],
    ['B', { entirely_uninspected_files: 1 }, 'CAUTION'],
    ['B', { ledger_exceptions: [{ path: 'big.txt', fatal: true }] }, 'CAUTION'],
    ['B', { ledger_exceptions: [{ path: 'big.txt', fatal: false }] }, 'SAFE'],
  ] as const)('era %s with %j recommends %s', (era, completeness, recommendation) => {
    const { risk, integrity, inconclusive } = assessSkill(
      stating(0, { era, completeness }, { recommendation }),
    );
    expect([risk.recommendation, integrity.status]).toEqual([recommendation, 'verified']);
    expect(inconclusive === null).toBe(recommendation === 'SAFE');
    const other = recommendation === 'SAFE' ? 'CAUTION' : 'SAFE';
    expect(statusOf(0, { era, completeness }, { recommendation: other })).toBe('mismatch');
  });
});

describe('leaving findings out', () => {
  it('recomputes by the report’s own formula, and keeps the integrity of the whole', () => {
    const { risk, integrity, published } = assessSkill(
      stating(50, { issues: ISSUES }),
      new Set([2]),
    );
    // The two MEDIUM hits move up: (10 + 5) × 1.3 + 15.
    expect([risk.score, published?.score, integrity.status]).toEqual([34, 58, 'verified']);
  });

  it('does not lower a score that the findings do not explain, until none is left', () => {
    const facts = stating(51, {
      version: '2.12.0',
      issues: [skillIssue('SC9', 'HIGH'), skillIssue('EA3', 'LOW')],
    });
    expect(assessSkill(facts, new Set([1]))).toMatchObject({
      risk: { score: 51 },
      caveat: expect.any(String),
    });
    expect(assessSkill(facts, new Set([0, 1])).risk.score).toBe(0);
  });

  it('does not excuse a score that is off the scale', () => {
    expect(statusOf(-5, { version: '9.0.0', issues: ISSUES })).toBe('mismatch');
    const summary = readSkill({ multi_skill: true, skills: [{ name: 'old', risk_score: 150 }] });
    expect(assessSkill(summary)).toMatchObject({
      risk: { score: 100 },
      integrity: { status: 'mismatch' },
    });
  });

  it('does not let a newer version number make a low score look clean', () => {
    expect(assessSkill(stating(0, { version: '9.0.0', issues: ISSUES })).inconclusive).toContain(
      'give 50',
    );
  });
});

describe('the radar', () => {
  it('places a rule by its id, else by its family', () => {
    const ids = [
      'P1',
      'P3',
      'PE3',
      'EA5',
      'AST8',
      'SSD-2',
      'AR1',
      'TR2',
      'SC1',
      'BH2',
      '__proto__',
    ];
    expect(ids.map(categoryOfRule)).toEqual([
      ...['injection', 'data_leakage', 'data_leakage', 'permissions', 'attack_chains', 'injection'],
      ...['jailbreak', 'shadowing', null, null, null],
    ]);
  });

  it('uses the servers’ points and caps', () => {
    const issues = [...ISSUES, skillIssue('SC1', 'LOW')];
    expect(assessSkill(readSkill(skillspectorReport({ issues })))).toMatchObject({
      categories: { data_leakage: 15, injection: 10, execution: 0 },
      uncategorised: 1,
    });
  });
});

describe('a later build under the same version number', () => {
  it('is no mismatch for a floor that its findings could have set', () => {
    expect(statusOf(51, { issues: [skillIssue('SC9', 'HIGH')] })).toBe('unverifiable');
    expect(statusOf(51, { issues: [skillIssue('P1', 'HIGH')] })).toBe('mismatch');
    expect(statusOf(10, { issues: [skillIssue('SC9', 'HIGH')] })).toBe('mismatch');
  });
});
