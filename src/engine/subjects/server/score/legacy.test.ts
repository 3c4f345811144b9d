import { describe, expect, it } from 'vitest';
import { mctsFinding } from '../../../../../tests/support/mcts-reports';
import { readServer } from '../../../../../tests/support/read-reports';
import { sum } from '../../../base/collections';
import type { RiskLevel } from '../../../protocol/servers';
import { compensatedSum, roundHalfEven } from '../model/arithmetic';
import { assessServer } from './assess';
import { withComposite } from './legacy';

const many = (count: number, severity: RiskLevel, analyzer = 'behavioral_static') =>
  Array.from({ length: count }, () => mctsFinding(analyzer, severity));
const assess = (findings: object[], more: object = {}) =>
  assessServer(readServer({ server: { tools: [{ name: 'read_note' }] }, findings, ...more }));
const WORST = [...many(3, 'critical'), ...many(7, 'high'), ...many(2, 'medium')];

describe('the legacy score', () => {
  it.each([
    { findings: [], raw: 0, overall: 100, grade: 'A', posture: 'Low risk' },
    { findings: many(5, 'low'), raw: 5, overall: 90, grade: 'A', posture: 'Low risk' },
    { findings: many(1, 'high'), raw: 10, overall: 82, grade: 'B', posture: 'Moderate' },
    // The specification's table says 83; its formula, and MCTS, round 83.53 to 84.
    { findings: many(3, 'medium'), raw: 9, overall: 84, grade: 'B', posture: 'Moderate' },
    { findings: many(6, 'medium'), raw: 18, overall: 70, grade: 'C', posture: 'Elevated' },
    { findings: many(2, 'high'), raw: 20, overall: 67, grade: 'D', posture: 'High' },
    {
      findings: [...many(1, 'critical'), ...many(2, 'high')],
      raw: 45,
      overall: 41,
      grade: 'F',
      posture: 'Critical',
    },
    { findings: WORST, raw: 151, overall: 5, grade: 'F', posture: 'Critical' },
    { findings: many(264, 'low'), raw: 264, overall: 1, grade: 'F', posture: 'Critical' },
    { findings: many(265, 'low'), raw: 265, overall: 0, grade: 'F', posture: 'Critical' },
  ])('turns a raw risk of $raw into $overall', ({ findings, raw, overall, grade, posture }) => {
    expect(assess(findings)).toMatchObject({
      score: { raw_risk: raw, penalty: raw, overall, risk_index: Math.min(100, raw) },
      grade,
      posture,
      integrity: { status: 'computed' },
    });
  });

  it('leaves compliance rows out of the score and counts them in the summary', () => {
    const { score, summary } = assess([...WORST, ...many(2, 'low', 'compliance')]);
    expect(score.basis).toEqual({
      critical: 3,
      high: 7,
      medium: 2,
      low: 0,
      scorable_total: 12,
      excluded_non_scorable: 2,
    });
    expect([score.overall, summary.low, summary.total]).toEqual([5, 2, 14]);
  });

  it('verifies the specification’s example, whose summary leaves compliance rows out', () => {
    const counts = { critical: 3, high: 7, medium: 2, low: 0 };
    const basis = { ...counts, scorable_total: 12, excluded_non_scorable: 2 };
    const stated = {
      score: { overall: 5, risk_index: 100, raw_risk: 151, penalty: 151, basis },
      summary: { ...counts, total: 12 },
    };
    expect(assess([...WORST, ...many(2, 'low', 'compliance')], stated).integrity.status).toBe(
      'verified',
    );
  });

  it('puts each row in the first partition that fits', () => {
    const { findings, score_breakdown } = assess([
      mctsFinding('supply_chain', 'medium', { title: 'Unpinned package' }),
      mctsFinding('jailbreak', 'low', { evidence: { tags: [], tag: 'Missing_Pin' } }),
      mctsFinding('pip_audit', 'high'),
      mctsFinding('jailbreak', 'critical'),
      mctsFinding('compliance', 'low'),
    ]);
    expect(findings.map(({ partition }) => partition)).toEqual([
      'dependency_hygiene',
      'dependency_hygiene',
      'supply_chain',
      'mcp_surface',
      null,
    ]);
    expect(score_breakdown).toEqual({
      mcp_surface: 61,
      supply_chain: 82,
      dependency_hygiene: 92,
      composite: 71,
    });
  });

  it('caps categories, floors tiles and counts what is in no category', () => {
    const findings = [
      ...many(4, 'critical', 'tool_abuse'),
      ...many(2, 'medium', 'jailbreak'),
      ...many(2, 'high', 'skill_md'),
    ];
    expect(assess(findings)).toMatchObject({
      categories: { execution: 15, jailbreak: 6, injection: 0 },
      tiles: { privilege: 0, injection: 40, protocol: 100 },
      uncategorised: 2,
    });
  });
});

describe('Python’s arithmetic', () => {
  it('rounds halves to the even neighbour', () => {
    expect([0.5, 1.5, 74.5, 372.5, 2.5000001, -0.6].map(roundHalfEven)).toEqual([
      0, 2, 74, 372, 3, -1,
    ]);
  });

  it('gives the composite of each way of adding', () => {
    const composites = (mcp_surface: number, dependency_hygiene: number) =>
      [compensatedSum, sum].map(
        (add) =>
          withComposite({ mcp_surface, supply_chain: 100, dependency_hygiene }, add).composite,
      );
    expect(composites(59, 94)).toEqual([74, 74]);
    expect(composites(87, 82)).toEqual([90, 89]);
  });
});
