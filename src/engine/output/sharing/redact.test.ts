import { expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  epssCsv,
  kevCatalogue,
} from '../../../../tests/support/alert-files';
import { decide, exported, jobOf } from '../../../../tests/support/exporting';
import { scoredReport } from '../../../../tests/support/engine-scored';
import { manyMctsFindings, mctsFinding } from '../../../../tests/support/mcts-reports';
import { drop, must, sessionWith } from '../../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../../tests/support/skillspector-reports';
import { ALL_ROWS } from '../../protocol/query';
import { alertsAmong } from '../../subjects/alerts/report/result';
import { readShareData } from '../../workspace/saved/read-share';
import { Session } from '../../workspace/session';
import { resultsOf } from '../exports/results';
import { changedScores, previewShare } from './preview';
import { prepareShare } from './redact';

function send(session: Session) {
  const json = JSON.stringify(prepareShare(jobOf(session)).saved);
  const received = Session.open(readShareData(json), { today: () => session.today() });
  expect(changedScores(resultsOf(session), resultsOf(received))).toEqual([]);
  return { json, received };
}

const leaky = () =>
  scoredReport({
    findings: [
      mctsFinding('command_execution', 'high', { location: { file: 'src/a.py', line: 2 } }),
    ],
    sourceFiles: {
      '/home/dana/notes/src/a.py': 'import os\n  os.system("login --token fake0000")\n',
    },
  });

it('keeps the offending line, masked, and no other', async () => {
  const { json, received } = send(await sessionWith({ 's.json': leaky() }));
  expect(json).not.toContain('import os');
  expect(resultsOf(received).subjects[0]).toMatchObject({
    card: { role: 'shared', integrity: 'verified' },
    facts: {
      sourceFiles: [],
      findings: [{ evidence: { snippet: 'os.system("login --token [masked]")' } }],
    },
  });
});

it('masks a value that only the scanner knows to be secret', async () => {
  const location = { file: 'a.py', line: 1 };
  const findings = [mctsFinding('data_leakage', 'high', { cwe_id: 'CWE-798', location })];
  const report = scoredReport({ findings, sourceFiles: { 'a.py': 'LOGIN = "lantern-orchard"' } });
  expect(send(await sessionWith({ 's.json': report })).json).toContain('LOGIN = \\"[masked]');
});

it('strips the scan before, too', async () => {
  const session = await sessionWith({ 'old.json': leaky() });
  await drop(session, { 'new.json': scoredReport({ scannedAt: '2026-07-01T00:00:00Z' }) });
  expect(session.save().workspace.subjects[0]!.previous).not.toBeNull();
  expect(send(session).json).not.toMatch(/import os|fake0000/);
});

it('leaves an edited score a mismatch', async () => {
  const report = leaky();
  const { received } = send(
    await sessionWith({ 's.json': { ...report, score: { ...report.score, overall: 99 } } }),
  );
  expect(received.summary().subjects[0]!.integrity).toBe('mismatch');
});

it.each([
  ['/services/pay/api/**', '/tools/**'],
  ['**/pay/api/package.json', 'tools/'],
  ['/home/dana/shop/services/**', '/home/dana/shop/tools/**'],
])('binds absolute manifests as before under %s', async (first, second) => {
  const manifests = ['services/pay/api', 'tools/pay/cli', 'docs'].map((folder) => ({
    manifest: `/home/dana/shop/${folder}/package.json`,
  }));
  const session = await sessionWith({ 'a.json': dependabotExport(manifests) });
  const context = (id: string, include: string[]) => ({
    id,
    isDefault: include.length === 0,
    include,
    exclude: [],
    asset: {},
  });
  const contexts = [context('pay', [first]), context('tools', [second]), context('rest', [])];
  must(session, {
    type: 'setContexts',
    subjectId: session.summary().subjects[0]!.id,
    riskContext: { contexts },
  });
  const { json, received } = send(session);
  const [subject] = alertsAmong(resultsOf(received).subjects);
  const bound = [...subject!.alerts('input')].map(({ bindings }) =>
    bindings.map(({ row }) => row.context),
  );
  expect(bound).toEqual([['pay'], ['tools'], ['rest']]);
  expect(json).not.toContain('dana');
});

it('keeps a gate that names a local path, and a baseline that names a secret', async () => {
  const target = '/home/dana/work/servers/notes';
  const issues = [skillIssue('P1', 'HIGH', { message: 'token=fake0000' })];
  const session = await sessionWith({
    's.json': { ...leaky(), target },
    'k.json': skillspectorReport({ issues }),
    'baseline.yaml': 'version: 2\nrules:\n  - message: "*fake0*"\n    reason: Known\n',
  });
  must(session, { type: 'setPolicy', policy: { blocked_servers: [target] } });
  expect(send(session).received.summary().subjects).toMatchObject([
    { failedGates: 1 },
    { score: 0 },
  ]);
});

it('carries decisions, the what-if and only the evidence in use', async () => {
  const session = await sessionWith({
    'a.json': dependabotExport([{}, {}]),
    'kev.json': kevCatalogue([{ cve: cveId(1) }, { cve: cveId(8) }], '2026-08-01'),
    'epss.csv': epssCsv(
      [2, 9].map((n) => ({ cve: cveId(n), percentile: 0.1 })),
      '2026-08-02',
    ),
  });
  const subjectId = session.summary().subjects[0]!.id;
  decide(session, 0, cveId(2), 'accepted');
  must(session, {
    type: 'whatIf',
    subjectId,
    selection: { kind: 'query', query: ALL_ROWS },
    patch: { asset: { lifecycle: 'dev' } },
  });
  const { json, received } = send(session);
  expect(json).not.toMatch(new RegExp(`${cveId(8)}|${cveId(9)}`));
  expect(received.summary().subjects[0]!.hasWhatIf).toBe(true);
  expect(await previewShare(jobOf(session))).toMatchObject({
    ...{ alerts: 2, decisions: 1, whatIfs: 1 },
    evidence: [
      { feed: 'KEV', date: '2026-08-01', entries: 1 },
      { feed: 'EPSS', date: '2026-08-02', entries: 1 },
    ],
  });
});

it('notices when the two sides would differ', async () => {
  const withFindings = async (count: number) =>
    resultsOf(await sessionWith({ 's.json': scoredReport({ findings: manyMctsFindings(count) }) }));
  expect(changedScores(await withFindings(2), await withFindings(3))).toEqual(['notes-server']);
});

it('reads a dropped HTML file beside the recipient’s own work, and refuses a cut-off one', async () => {
  const sender = await sessionWith({ 's.json': leaky() });
  must(sender, { type: 'setPolicy', policy: { min_score: 1 } });
  const page = await exported('html', sender);
  const recipient = await sessionWith({ 'own.json': scoredReport() });
  await drop(recipient, { 'share.html': page, 'cut.html': page.slice(0, -100) });
  expect(recipient.summary()).toMatchObject({
    subjects: [{ role: 'own' }, { role: 'shared' }],
    problems: [{ source: 'cut.html', message: expect.stringContaining('cut off') }],
  });
  expect(recipient.save().workspace.policy).toEqual({});
});
