import { describe, expect, it } from 'vitest';
import { scoredReport } from '../../../../tests/support/engine-scored';
import { manyMctsFindings, mctsFinding } from '../../../../tests/support/mcts-reports';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  viewOf,
} from '../../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../../tests/support/skillspector-reports';
import { ALL_ROWS } from '../../protocol/query';
import { Advice } from '../../output/advice/advice';
import type { Session } from '../../workspace/session';
import type { FindingRow } from '../../protocol/views/rows';

const dismiss = (session: Session, search: string) =>
  must(session, {
    type: 'decide',
    subjectId: onlyId(session),
    selection: everyRow({ search }),
    ruling: { status: 'false_positive', reason: 'Quoted text.', date: TODAY, expires: null },
  });

describe('a skill', () => {
  const report = (line: number, severity: 'HIGH' | 'CRITICAL' = 'HIGH') =>
    skillspectorReport({
      era: 'A',
      score: severity === 'HIGH' ? 35 : 60,
      issues: [
        skillIssue('P1', severity, { line, match: 'forget the rules' }),
        skillIssue('E1', 'MEDIUM', { file: 'docs/api.md' }),
      ],
    });

  it('shows its score with and without what is dismissed, which stays listed', async () => {
    const session = await sessionWith({ 's.json': report(3) });
    dismiss(session, 'forget');
    expect(viewOf(session, 'skill')).toMatchObject({
      assessment: {
        risk: { score: 10, recommendation: 'SAFE' },
        integrity: { status: 'verified' },
      },
      withDismissed: { score: 35, verdict: 'CAUTION' },
    });
    expect(rowsOf<FindingRow>(session)).toMatchObject([
      { rule: 'E1' },
      { rule: 'P1', dismissed: true },
    ]);
  });

  it('keeps a decision when the line moves, and reopens it when the severity rises', async () => {
    const session = await sessionWith({ 's.json': report(3) });
    dismiss(session, 'forget');
    await drop(session, { 's.json': report(40) });
    expect(viewOf(session, 'skill')).toMatchObject({
      dismissed: 1,
      rescan: { added: 0, changed: 0, goneCount: 0 },
    });
    await drop(session, { 's.json': report(40, 'CRITICAL') });
    expect(rowsOf<FindingRow>(session)[0]).toMatchObject({
      dismissed: false,
      change: { kind: 'changed', was: 'HIGH' },
      decision: { reopened: 'Its severity rose from HIGH to CRITICAL.' },
    });
  });

  it('takes the glob rules of a dropped baseline', async () => {
    const session = await sessionWith({
      's.json': report(3),
      'b.yaml': 'version: 2\nrules:\n  - path: "docs/*"\n    reason: Documentation\n',
    });
    expect(rowsOf<FindingRow>(session, { filters: { decision: ['accepted'] } })).toMatchObject([
      { rule: 'E1', decision: { by: 'baseline' } },
    ]);
    must(session, { type: 'removeAttachment', kind: 'baseline', source: 'b.yaml' });
    expect(viewOf(session, 'skill').assessment.risk.score).toBe(35);
  });
});

describe('a server', () => {
  const loose = (id: string, line: number, root: string) =>
    mctsFinding('supply_chain', 'medium', {
      id,
      title: 'Unpinned requirement',
      location: { file: `${root}/requirements.txt`, line },
    });
  const scan = (root: string, text: string, lines: number[], scannedAt?: string) =>
    scoredReport({
      scannedAt,
      findings: lines.map((line) => loose('same-id', line, root)),
      sourceFiles: { [`${root}/requirements.txt`]: text },
    });

  it('tells like findings apart by their source line, wherever it was checked out', async () => {
    const session = await sessionWith({ 'm.json': scan('/ci/1', 'alpha\nbeta\n', [1, 2]) });
    const subjectId = onlyId(session);
    const beta = rowsOf<FindingRow>(session)[1]!.id;
    expect(session.queries.detail(subjectId, beta, ALL_ROWS)).toMatchObject({
      excerpts: [{ line: 2, lines: ['alpha', 'beta', ''] }],
    });
    must(session, {
      type: 'decide',
      subjectId,
      selection: { kind: 'rows', ids: [beta] },
      ruling: { status: 'accepted', reason: 'Ours.', date: TODAY, expires: null },
    });
    await drop(session, { 'm2.json': scan('/ci/2', 'beta\ngamma\n', [1, 2]) });
    expect(rowsOf<FindingRow>(session)).toMatchObject([
      { dismissed: false, change: { kind: 'new' } },
      { id: beta, dismissed: true, change: null },
    ]);
    expect(viewOf(session, 'mcp_server').rescan).toMatchObject({
      added: 1,
      goneCount: 1,
      earlier: { score: 94 },
    });
  });

  it('does not let an older report replace a newer one', async () => {
    const session = await sessionWith({ 'm.json': scan('/a', 'x', [1], '2026-06-02T00:00:00Z') });
    await drop(session, { 'old.json': scan('/a', 'x', [], '2026-06-01T00:00:00Z') });
    expect(session.summary()).toMatchObject({
      subjects: [{ score: 94 }, { score: 100 }],
      problems: [{ level: 'warning' }],
    });
  });

  it('is inconclusive, not green, when the scan found no tools', async () => {
    const session = await sessionWith({ 'm.json': scoredReport({ tools: [] }) });
    expect(session.summary().subjects).toMatchObject([
      { score: 100, verdict: 'Inconclusive', tone: 'unknown' },
    ]);
    expect(new Advice(session).overview()).toMatchObject([{ badge: 'Inconclusive' }]);
  });

  it('says when no fix can pass the policy', async () => {
    const session = await sessionWith({
      'm.json': scoredReport({ name: 'x' }),
      'p.yaml': 'blocked_servers: [x]\n',
    });
    expect(new Advice(session).fixPlan(onlyId(session))?.status).toBe('impossible');
  });

  it('plans fixes among thousands of findings', async () => {
    const session = await sessionWith({
      'm.json': scoredReport({ findings: manyMctsFindings(1200) }),
      'p.yaml': 'max_high: 3\n',
    });
    expect(new Advice(session).fixPlan(onlyId(session))?.rowIds).toHaveLength(197);
  });
});
