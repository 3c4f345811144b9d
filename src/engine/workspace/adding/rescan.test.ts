import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport, RISK_CONTEXT_YAML } from '../../../../tests/support/alert-files';
import { binding, finding, request } from '../../../../tests/support/requests';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  type Files,
} from '../../../../tests/support/session';
import type { SkillFacts } from '../../subjects/skill/model/facts';
import type { Session } from '../session';
import { addIntake } from '../into-session';

const decideAll = (session: Session, status: 'fix' | 'accepted' = 'fix') =>
  must(session, {
    type: 'decide',
    subjectId: onlyId(session),
    selection: everyRow(),
    ruling: { status, reason: 'Looked at.', date: TODAY, expires: null },
  });

describe('a decision', () => {
  it('does not pass to another flaw in the same bulletin', async () => {
    const image = (serial: number) => ({
      SchemaVersion: 2,
      ArtifactName: `shop:${serial}`,
      Results: [
        {
          Class: 'os-pkgs',
          Type: 'debian',
          Vulnerabilities: [
            { VulnerabilityID: cveId(serial), VendorIDs: ['DSA-9000-1'], PkgName: 'libkit' },
          ],
        },
      ],
    });
    const session = await sessionWith({ 'a.json': image(1) });
    decideAll(session);
    await drop(session, { 'b.json': image(2) });
    expect(rowsOf(session)).toMatchObject([
      { vulnId: cveId(2), decision: null, change: { kind: 'new' } },
    ]);
  });
});

describe('the next report', () => {
  const alerts = (serials: number[], project?: string) =>
    request(
      ...serials.map((serial) => ({
        ...finding('kit', cveId(serial), binding('web', null)),
        project_id: project,
      })),
    );
  const sarif = (...rules: string[]) => ({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'skillspector', version: '2.2.3' } },
        results: rules.map((ruleId) => ({ ruleId, level: 'note', message: { text: ruleId } })),
      },
    ],
  });
  const server = (...names: string[]) => ({
    target: 'src',
    server: { name: 'src', tools: names.map((name) => ({ name })) },
    findings: [],
  });
  const MANY = [1, 2, 3, 4, 5, 6, 7, 8, 9];

  it.each<[string, Files, Files, number]>([
    [
      'a small project that shares one alert',
      { 'a.json': alerts(MANY) },
      { 'b.json': alerts([1, 20]) },
      2,
    ],
    [
      'a clean report from another folder',
      { 'api/audit.json': alerts(MANY) },
      { 'web/audit.json': alerts([]) },
      2,
    ],
    [
      'another project of one team',
      { 'a.json': alerts([1], 'team:api') },
      { 'b.json': alerts([1], 'team:web') },
      2,
    ],
    [
      'a dated file',
      { 'audit-2026-08-05.json': alerts(MANY) },
      { 'out/audit-2026-08-12.json': alerts([1, 20, 21]) },
      1,
    ],
    [
      'SARIF under another file name',
      { 'old.sarif': sarif('P1', 'E1') },
      { 'new.sarif': sarif('P1', 'E1', 'E2') },
      1,
    ],
    [
      'SARIF of another skill',
      { 'old.sarif': sarif('P1', 'E1') },
      { 'new.sarif': sarif('P1', 'E3', 'E2') },
      2,
    ],
    [
      'SARIF with one common finding',
      { 'old.sarif': sarif('LP3') },
      { 'new.sarif': sarif('LP3') },
      2,
    ],
    [
      'another server in a folder of the same name',
      { 'a.json': server('read') },
      { 'b.json': server('send') },
      2,
    ],
    [
      'a scan that found none of the tools',
      { 'a.json': server('read') },
      { 'a.json': server() },
      2,
    ],
    [
      'a server with one more tool',
      { 'a.json': server('read') },
      { 'b.json': server('read', 'send') },
      1,
    ],
  ])('is placed rightly when it is %s', async (_, first, second, subjects) => {
    const session = await sessionWith(first);
    await drop(session, second);
    expect(session.summary().problems).toEqual([]);
    expect(session.summary().subjects).toHaveLength(subjects);
  });
});

describe('work that does not apply', () => {
  const warnings = (session: Session) => session.summary().problems.map(({ message }) => message);

  it('is reported when a report matches nothing in the workspace beside it', async () => {
    const page = await sessionWith({ 'a.json': dependabotExport([{}]) });
    decideAll(page);
    const ci = await sessionWith({
      'new.json': dependabotExport([{ repository: 'example/other' }]),
      'team.riskdeck.json': page.save(),
    });
    expect(warnings(ci)).toEqual([
      expect.stringContaining('such as example/shop, so no decisions'),
    ]);
  });

  it('is reported when new contexts replace the one that it was made in', async () => {
    const session = await sessionWith({ 'a.json': dependabotExport([{}, {}]) });
    decideAll(session);
    await drop(session, { 'risk-context.yaml': RISK_CONTEXT_YAML });
    expect(warnings(session)).toEqual([
      expect.stringContaining('2 decisions or reachability records'),
    ]);
  });
});

describe('a finding in several places', () => {
  it('reopens when one of them is swapped for other text, and not when they only move', async () => {
    const list = await sessionWith({
      'list.json': {
        name: 'notes',
        findings: [{ rule_id: 'P1', severity: 'HIGH', message: 'Override' }],
      },
    });
    const facts = list.snapshot.workspace.subjects[0]!.facts as SkillFacts;
    const session = await sessionWith({});
    const scan = (line: number, second: string) => {
      const locations = ['first', second].map((snippet) => ({ file: 'SKILL.md', line, snippet }));
      const findings = [{ ...facts.findings[0]!, locations }];
      addIntake(session, {
        documents: [{ kind: 'skill', source: 'notes', facts: { ...facts, findings } }],
        problems: [],
      });
    };
    scan(1, 'harmless');
    decideAll(session, 'accepted');
    scan(5, 'harmless');
    expect(rowsOf(session)).toMatchObject([{ dismissed: true }]);
    scan(5, 'something else');
    expect(rowsOf(session)).toMatchObject([{ dismissed: false }]);
  });
});
