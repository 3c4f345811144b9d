import { describe, expect, it } from 'vitest';
import { scoredReport } from '../../../../../tests/support/engine-scored';
import { mctsFinding, mctsSarif, mctsReport } from '../../../../../tests/support/mcts-reports';
import { statedReport } from '../../../../../tests/support/stated-scores';
import { readServer, readValues } from '../../../../../tests/support/read-reports';
import { assessServer } from '../score/assess';

const REPORT = statedReport({
  sourceFiles: { 'src/main.py': 'pass' },
});

describe('MCTS reports', () => {
  it('are read plain, raw and several to a file', () => {
    expect(readServer(REPORT)).toMatchObject({
      name: 'notes-server',
      sourceFiles: [{ path: 'src/main.py', text: 'pass' }],
    });
    expect(readServer({ target: 'x', scan_results: REPORT })).toEqual(readServer(REPORT));
    expect(readValues(REPORT, REPORT).documents.map(({ source }) => source)).toEqual([
      'in/report.json#1',
      'in/report.json#2',
    ]);
  });

  it('may use any letter case', () => {
    const findings = REPORT.findings.map((finding) => ({
      ...finding,
      severity: finding.severity.toUpperCase(),
    }));
    expect(
      readServer({ ...REPORT, findings, findings_trust_mode: 'Off', scan_scope: 'REPOSITORY' }),
    ).toEqual(readServer(REPORT));
  });

  it.each([
    [{ findings: [{ analyzer: 'jailbreak', severity: 'info' }] }, /findings\[0\]\.severity/],
    [{ findings: undefined }, /findings: /],
    [{ score: { overall: '56' } }, /score\.overall/],
  ])('are refused with the place of the fault: %j', (edit, message) => {
    expect(() => readValues({ ...REPORT, ...edit })).toThrow(message);
    expect(() => readValues(REPORT, { ...REPORT, ...edit })).toThrow(/^Report 2 of 2: /);
  });
});

describe('MCTS SARIF', () => {
  it('gives the scores of the report that it came from', () => {
    const { score, score_breakdown, categories, tiles } = assessServer(readServer(REPORT));
    expect(assessServer(readServer(mctsSarif(REPORT)))).toMatchObject({
      score,
      score_breakdown,
      categories,
      tiles,
      score_v2: { absolute_risk: REPORT.score_v2.absolute_risk },
      integrity: { status: 'verified' },
    });
  });

  it.each([
    [
      'an enforced trust mode',
      {
        trustMode: 'enforce' as const,
        findings: [mctsFinding('jailbreak', 'critical', { display_severity: 'low' })],
      },
      98,
      { mcp_surface: 98, supply_chain: 100, dependency_hygiene: 100, composite: 99 },
    ],
    [
      'a partition set by a tag',
      { findings: [mctsFinding('supply_chain', 'high', { evidence: { tag: 'unpinned' } })] },
      82,
      { mcp_surface: 100, supply_chain: 100, dependency_hygiene: 82, composite: 97 },
    ],
  ])('verifies %s, which it does not record', (_, options, securityScore, score_breakdown) => {
    const sarif = mctsSarif({ ...REPORT, ...mctsReport(options) });
    const properties = { securityScore, 'mcts/scoreBreakdown': score_breakdown };
    expect(
      assessServer(readServer({ ...sarif, runs: [{ ...sarif.runs[0], properties }] })),
    ).toMatchObject({
      score_breakdown,
      integrity: { status: 'verified' },
    });
  });

  it.each([
    { securityScore: 80 },
    { 'mcts/scoreV2': { absoluteRisk: 50, securityScore: 55, riskLevel: 'low' } },
    { 'mcts/scoreBreakdown': { ...REPORT.score_breakdown, dependency_hygiene: 98 } },
  ])('catches %j', (edit) => {
    const sarif = mctsSarif(REPORT);
    Object.assign(sarif.runs[0]!.properties, edit);
    expect(assessServer(readServer(sarif)).integrity.status).toBe('mismatch');
  });

  it('is inconclusive when nothing shows that a tool was found', () => {
    expect(assessServer(readServer(mctsSarif(scoredReport()))).inconclusive).toMatch(
      /No finding names a tool/,
    );
  });
});
