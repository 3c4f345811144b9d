import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoredReport } from '../../../../../tests/support/engine-scored';
import {
  manyMctsFindings,
  mctsFinding,
  type MctsReport,
  truncatedMctsReport,
  mctsReport,
} from '../../../../../tests/support/mcts-reports';
import { statedReport } from '../../../../../tests/support/stated-scores';
import { readServer } from '../../../../../tests/support/read-reports';
import { assessServer } from './assess';

const PATHS = [['read_note', 'list_notes', 'send_note']];
const assess = (report: unknown, without?: number[]) =>
  assessServer(readServer(report), new Set(without));

function edited(edit: (report: MctsReport) => unknown, report = statedReport()) {
  const copy = structuredClone(report);
  edit(copy);
  return copy;
}

describe('integrity', () => {
  it('verifies the scores that follow from the findings', () => {
    expect(assess(statedReport()).integrity).toMatchObject({ status: 'verified', differences: [] });
  });

  it.each<[string, (report: MctsReport) => unknown]>([
    ['score.overall', (report) => (report.score.overall = 95)],
    ['score.basis.critical', (report) => (report.score.basis!.critical = 0)],
    ['summary.critical', (report) => (report.summary.critical = 0)],
    ['score_breakdown.composite', (report) => report.score_breakdown.composite++],
    ['score_v2.risk_level', (report) => (report.score_v2.risk_level = 'low')],
    ['score_v2.absolute_risk', (report) => report.score_v2.absolute_risk--],
    [
      'score_v2.basis.severity_counts.critical',
      (report) => delete report.score_v2.basis!.severity_counts.critical,
    ],
    ['score_v2.top_contributors.length', (report) => report.score_v2.top_contributors!.pop()],
  ])('catches an edit to %s and shows the recomputed values', (field, edit) => {
    const { integrity, score, score_v2, summary } = assess(edited(edit));
    expect(integrity).toMatchObject({ status: 'mismatch', differences: [{ field }] });
    expect(statedReport()).toMatchObject({ score, score_v2, summary });
  });

  it('catches a finding that was softened or removed', () => {
    expect(
      assess(edited((report) => (report.findings[5]!.severity = 'low'))).integrity.status,
    ).toBe('mismatch');
    expect(assess(edited((report) => report.findings.pop())).integrity.status).toBe('mismatch');
  });

  it('accepts either way of adding', () => {
    const lows = (count: number, title: string) =>
      Array.from({ length: count }, () => mctsFinding('skill_md', 'low', { title }));
    const findings = [...lows(7, 'Plain'), ...lows(10, 'Unpinned')];
    const partitions = { mcp_surface: 87, supply_chain: 100, dependency_hygiene: 82 };
    const results = [90, 89, 88].map((composite) =>
      assess({
        ...mctsReport({ findings }),
        score: { overall: 71 },
        score_breakdown: { ...partitions, composite },
      }),
    );
    expect(
      results.map(({ integrity, score_breakdown }) => [
        integrity.status,
        score_breakdown.composite,
      ]),
    ).toEqual([
      ['verified', 90],
      ['verified', 89],
      ['mismatch', 90],
    ]);
  });

  it.each<[RegExp, (report: MctsReport) => unknown]>([
    [/weights/, (report) => (report.score_v2.basis!.weights_hash = 'abc')],
    [
      /corpus/,
      (report) =>
        Object.assign(report.score_v2, { benchmark_corpus_version: 'next', risk_level: 'low' }),
    ],
    [
      /newer/,
      (report) =>
        Object.assign(report, { version: '0.2.0', score: { ...report.score, overall: 7 } }),
    ],
  ])('shows the stated values with the cause %s', (cause, edit) => {
    const report = edited(edit);
    const { integrity, score, score_v2 } = assess(report);
    expect(integrity).toMatchObject({
      status: 'unverifiable',
      explanation: expect.stringMatching(cause),
    });
    expect([score, score_v2]).toEqual([report.score, report.score_v2]);
    expect(assess(report, [0]).caveat).toMatch(/as stated/);
  });

  it('still checks the legacy score when v2 cannot be checked', () => {
    const report = edited((copy) => {
      copy.score_v2.basis!.weights_hash = 'abc';
      copy.score.overall = 99;
    });
    expect(assess(report).integrity.status).toBe('mismatch');
  });

  it('tells an assets file from an edited asset value', () => {
    // 40 × (1 + 0.05 + 0.35 + 0.2 + 0.5 + 0.4 + 0.25 + 0.1 + the asset value) is 124, or 150 at 0.9.
    const plain = scoredReport({
      findings: [mctsFinding('skill_md', 'high', { tool: 'read_note', confidence: 1 })],
    });
    const bare = edited(
      ({ score_v2 }) => (score_v2.top_contributors![0]!.factors!.asset_value = 0.9),
      plain,
    );
    const weighed = edited(({ score_v2 }) => {
      Object.assign(score_v2, { absolute_risk: 150, risk_range: [150, 150] });
      score_v2.top_contributors![0]!.risk_contribution = 150;
    }, bare);
    expect(assess(bare).integrity.status).toBe('mismatch');
    expect(assess(weighed)).toMatchObject({
      integrity: { status: 'unverifiable' },
      score_v2: { absolute_risk: 150 },
    });
    expect(assess(weighed, [0]).score_v2?.absolute_risk).toBe(0);
  });

  it('allows for an asset below the listed contributors', () => {
    const report = edited(
      ({ score_v2 }) => {
        score_v2.absolute_risk += 6;
        score_v2.risk_range = [score_v2.risk_range![0] + 5, score_v2.risk_range![1] + 7];
        score_v2.dimension_scores!.asset_value! += 9;
      },
      scoredReport({ findings: manyMctsFindings(20), paths: PATHS }),
    );
    expect(assess(report).integrity).toMatchObject({
      status: 'unverifiable',
      explanation: expect.stringMatching(/assets/),
    });
  });

  it('still verifies once every text is masked', () => {
    const unpinned = { title: 'Unpinned', evidence: { affected_tools: ['send_note'] } };
    const hygiene = readServer({
      ...mctsReport({ findings: [mctsFinding('skill_md', 'high', unpinned)] }),
      score: { overall: 82 },
      score_breakdown: {
        mcp_surface: 100,
        supply_chain: 100,
        dependency_hygiene: 82,
        composite: 97,
      },
    });
    for (const facts of [hygiene, readServer(statedReport())]) {
      const masked = facts.findings.map((finding) => ({
        ...finding,
        id: '•',
        title: '•',
        tool: '•',
        evidence: {},
      }));
      expect(assessServer({ ...facts, findings: masked }).integrity.status).toBe('verified');
    }
  });

  it('marks a scan that found no tools as inconclusive beside its 100', () => {
    expect(assess(scoredReport({ tools: [] }))).toMatchObject({
      score: { overall: 100 },
      inconclusive: expect.stringMatching(/no MCP tools/),
    });
    expect(assess(scoredReport()).inconclusive).toBeNull();
  });
});

describe('a truncated report', () => {
  const cut = truncatedMctsReport(statedReport(), 3);

  it('keeps its stated scores and says what is missing', () => {
    expect(assess(cut)).toMatchObject({
      score: cut.score,
      score_breakdown: cut.score_breakdown,
      score_v2: cut.score_v2,
      unlisted: { critical: 1, high: 0, medium: 1, low: 1 },
      integrity: { status: 'unverifiable', explanation: expect.stringContaining('3 of its 6') },
      inconclusive: expect.any(String),
    });
  });

  it('loses only the points of the findings left out', () => {
    const { score, summary, score_v2, caveat } = assess(cut, [0, 1, 2]);
    expect([score.raw_risk, summary.critical, score_v2?.absolute_risk]).toEqual([
      29,
      1,
      cut.score_v2.absolute_risk,
    ]);
    expect(caveat).toMatch(/truncated/);
  });

  it('is still held to its own counts', () => {
    const { integrity, score } = assess(edited((report) => (report.score.overall = 90), cut));
    expect([integrity.status, score.overall]).toEqual(['mismatch', cut.score.overall]);
    expect(assess(edited((report) => (report.summary.critical = 0), cut)).summary.critical).toBe(1);
  });
});

describe('what-if', () => {
  it('equals a fresh report on the findings that remain', () => {
    const findings = manyMctsFindings(12);
    const facts = readServer(scoredReport({ findings, paths: PATHS }));
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(11)), (gone) => {
        const { score, score_breakdown, score_v2, summary } = assessServer(facts, new Set(gone));
        const rest = findings.filter((_, index) => !gone.includes(index));
        expect(scoredReport({ findings: rest, paths: PATHS })).toMatchObject({
          score,
          score_breakdown,
          score_v2,
          summary,
        });
      }),
    );
    expect(assess(statedReport(), [0, 5]).integrity.status).toBe('verified');
  });

  it('scores display severities only under enforce, whether the scan or the policy sets it', () => {
    const findings = [mctsFinding('attack_chains', 'critical', { display_severity: 'medium' })];
    const outline = (trustMode: 'warn' | 'enforce', findings_trust_mode?: 'off' | 'enforce') => {
      const score = { overall: trustMode === 'warn' ? 61 : 94 };
      const result = assessServer(
        readServer({ ...mctsReport({ findings, trustMode }), score }),
        undefined,
        {
          findings_trust_mode,
        },
      );
      return [
        result.score.overall,
        result.findings[0]?.severity,
        result.summary.critical,
        result.integrity.status,
      ];
    };
    expect([outline('warn'), outline('enforce', 'off')]).toEqual(
      Array(2).fill([61, 'CRITICAL', 1, 'verified']),
    );
    expect([outline('enforce'), outline('warn', 'enforce')]).toEqual(
      Array(2).fill([94, 'MEDIUM', 1, 'verified']),
    );
  });
});
