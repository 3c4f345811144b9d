import { describe, expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  epssCsv,
  ghsaId,
  kevCatalogue,
  kevCsv,
} from '../../../../tests/support/alert-files';
import { trivyReport } from '../../../../tests/support/projects';
import {
  decide,
  drop,
  dropFolder,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  viewOf,
} from '../../../../tests/support/session';
import type { ExecutionContext } from '../../subjects/alerts/contexts/model';
import type { Session } from '../session';

const range = (length: number) => Array.from({ length }, (_, index) => index + 1);
const ids = (session: Session) => session.summary().subjects.map(({ id }) => id);
const warnings = (session: Session) => session.summary().problems.map(({ message }) => message);

const trivy = (serials: number[], CreatedAt?: string, ArtifactName = 'shop') => ({
  SchemaVersion: 2,
  ArtifactName,
  CreatedAt,
  Results: [
    {
      Target: 'web/package-lock.json',
      Class: 'lang-pkgs',
      Type: 'npm',
      Vulnerabilities: serials.map((n) => ({
        VulnerabilityID: cveId(n),
        PkgName: 'kit',
        InstalledVersion: '1.0.0',
      })),
    },
  ],
});
const grype = (serials: number[], timestamp?: string) => ({
  descriptor: { name: 'grype', timestamp },
  source: { type: 'directory', target: 'shop' },
  matches: serials.map((n) => ({
    vulnerability: { id: ghsaId(n) },
    relatedVulnerabilities: [{ id: cveId(n) }],
    artifact: {
      name: 'kit',
      version: '1.0.0',
      type: 'npm',
      locations: [{ path: 'web/package-lock.json' }],
    },
  })),
});

describe('an older scan', () => {
  const [OLD, NEW, NEXT] = ['2026-07-01T10:00:00Z', '2026-08-01T10:00:00Z', '2026-08-04T10:00:00Z'];

  it.each([trivy, grype])(
    'is added beside the newer, which takes the next (%#)',
    async (report) => {
      const session = await sessionWith({ 'scan.json': report([1, 2, 3], NEW) });
      const id = onlyId(session);
      await drop(session, { 'scan.json': report([1, 2], OLD) });
      expect(warnings(session)).toEqual([expect.stringContaining('older')]);
      expect(rowsOf(session, {}, id)).toHaveLength(3);
      expect((await drop(session, { 'scan.json': report([1, 2], NEXT) })).subjectIds).toEqual([id]);
    },
  );

  it('is told by the date in its name where it states none', async () => {
    const session = await sessionWith({ 'alerts-2026-08-01.json': dependabotExport([{}, {}]) });
    await drop(session, { 'alerts-2026-07-01.json': dependabotExport([{}]) });
    expect(ids(session)).toHaveLength(2);
  });

  const undated = (version: string, count: number) => ({
    'scan.json': trivyReport([
      { name: 'web' },
      { name: 'query' },
      ...range(count).map(() => ({ name: 'kit', version })),
    ]),
  });

  it.each([
    [undated('1.1.0', 2), [/may be older: it has an earlier version of kit/]],
    [undated('1.2.0', 1), [/may be older: it lacks CVE-2031-10004 in the same version of kit/]],
    [undated('1.3.0', 1), []],
    [undated('1.2.0', 3), []],
  ])('with no date at all is warned of by what it holds (%#)', async (next, expected) => {
    const session = await sessionWith(undated('1.2.0', 2));
    await drop(session, next);
    expect(ids(session)).toHaveLength(1);
    expect(warnings(session)).toEqual(expected.map((one) => expect.stringMatching(one) as string));
  });

  it('is warned of when it is the scan that the open one replaced', async () => {
    const first = { 'alerts.json': dependabotExport([{}, {}]) };
    const session = await sessionWith(first);
    await drop(session, { 'alerts.json': dependabotExport([{}, {}, {}]) });
    await drop(session, first);
    expect(warnings(session)).toEqual([expect.stringContaining('the same as the scan before')]);
  });
});

describe('a skill of the same name', () => {
  const pdf = (description: string, script: string) => ({
    'SKILL.md': `---\nname: pdf\ndescription: ${description}\n---\n\nRun it.\n`,
    'scripts/run.py': script,
  });
  const FIRST = pdf('Extracts tables from PDF documents.', 'print(1)\n');

  it('is asked about when it has nothing else in common', async () => {
    const session = await sessionWith({});
    await dropFolder(session, 'pdf', FIRST);
    await dropFolder(session, 'pdf', pdf('Plots probability density functions.', 'print(2 + 2)\n'));
    const [earlierId = '', subjectId = ''] = ids(session);
    expect(session.summary().problems).toMatchObject([{ namesakes: [earlierId, subjectId] }]);
    must(session, { type: 'joinRescan', subjectId, earlierId });
    expect([ids(session), warnings(session)]).toEqual([[earlierId], []]);
  });

  it.each([
    pdf('Extracts tables and text from PDF documents.', 'print(2 + 2)\n'),
    pdf('Worded quite anew.', 'print(1)\n'),
  ])('is a new version when its description or a file has stayed (%#)', async (next) => {
    const session = await sessionWith({});
    await dropFolder(session, 'pdf', FIRST);
    await dropFolder(session, 'pdf', next);
    expect([ids(session).length, warnings(session)]).toEqual([1, []]);
  });
});

describe('a second VEX file of one name', () => {
  const vex = (status: string, ...serials: number[]) => ({
    'vex.json': {
      '@context': 'https://openvex.dev/ns/v0.2.0',
      statements: serials.map((n) => ({
        vulnerability: { name: cveId(n) },
        products: [{ '@id': 'pkg:npm/kit@1.0.0' }],
        status,
        justification: 'vulnerable_code_not_present',
      })),
    },
  });
  const statuses = (session: Session) =>
    session.snapshot.workspace.vex.map(({ statements }) => statements.map(({ status }) => status));

  it('stays beside the first, and the next edition of either replaces only that one', async () => {
    const session = await sessionWith({ 'scan.json': trivy([1, 2]), ...vex('not_affected', 1) });
    await drop(session, vex('not_affected', 2));
    expect(viewOf(session, 'alerts').vex.applied).toBe(2);
    await drop(session, vex('affected', 2));
    expect(statuses(session)).toEqual([['not_affected'], ['affected']]);
    must(session, { type: 'removeAttachment', kind: 'vex', source: 'vex.json' });
    expect(statuses(session)).toEqual([['affected']]);
  });
});

describe('decisions and recorded reachability', () => {
  const context = (id: string, include = ['web/**']): ExecutionContext => ({
    id,
    include,
    exclude: [],
    isDefault: false,
    asset: {},
  });
  const setContexts = (session: Session, subjectId: string, ...contexts: ExecutionContext[]) =>
    must(session, { type: 'setContexts', subjectId, riskContext: { contexts } });

  function work(session: Session, id: string, serial: number) {
    const search = cveId(serial);
    const selection = everyRow({ search });
    const record = { value: false, basis: 'code_not_loaded', note: 'Never imported.' } as const;
    must(session, { type: 'recordReachability', subjectId: id, selection, ...record });
    decide(session, 'accepted', { search, id });
  }
  const worked = (session: Session) =>
    rowsOf(session).filter((row) => row.dismissed && row.basis === 'code_not_loaded').length;

  async function twoScanners() {
    const session = await sessionWith({ 'trivy.json': trivy([1, 2]), 'grype.json': grype([2, 3]) });
    return { session, subjectIds: ids(session) as [string, string] };
  }

  it.each([
    ['neither has contexts', null, null],
    ['only the first has contexts', 'web', null],
    ['only the second has contexts', null, 'web'],
    ['their contexts differ', 'web', 'site'],
  ])('survive a merge where %s', async (_, ...names) => {
    const { session, subjectIds } = await twoScanners();
    subjectIds.forEach(
      (id, index) => names[index] && setContexts(session, id, context(names[index])),
    );
    work(session, subjectIds[0], 1);
    work(session, subjectIds[1], 2);
    work(session, subjectIds[1], 3);
    must(session, { type: 'mergeSubjects', subjectIds });
    expect(worked(session)).toBe(3);
  });

  it('stay with a merged project, which takes its next scans singly or together', async () => {
    const { session, subjectIds } = await twoScanners();
    work(session, subjectIds[1], 2);
    must(session, { type: 'mergeSubjects', subjectIds });
    await drop(session, { 'trivy.json': trivy([2, 4]) });
    expect(viewOf(session, 'alerts').rescan).toMatchObject({ added: 1, goneCount: 1 });
    await drop(session, { 'grype.json': grype([2, 5]), 'trivy.json': trivy([6]) });
    expect(viewOf(session, 'alerts').rescan).toMatchObject({ added: 2, goneCount: 2 });
    expect([rowsOf(session).length, worked(session)]).toEqual([3, 1]);
  });

  it('stay with a project that format 1 merged, until each scanner has reported again', async () => {
    const { session, subjectIds } = await twoScanners();
    must(session, { type: 'mergeSubjects', subjectIds });
    const old: unknown = JSON.parse(
      JSON.stringify(session.save(), (key, value: unknown) =>
        key === 'reports' ? undefined : value,
      ),
    );
    const reopened = await sessionWith({ 'old.riskdeck.json': old });
    await drop(reopened, { 'trivy.json': trivy([2]) });
    expect(rowsOf(reopened)).toHaveLength(3);
    await drop(reopened, { 'grype.json': grype([2]) });
    expect(rowsOf(reopened)).toHaveLength(1);
  });

  it('follow a context that is renamed in the form or in its file', async () => {
    const session = await sessionWith({ 'trivy.json': trivy([1]) });
    const id = onlyId(session);
    setContexts(session, id, context('web'));
    work(session, id, 1);
    setContexts(session, id, context('site', ['web/**', 'docs/**']));
    expect(worked(session)).toBe(1);
    const paths = { include: ['web/**', 'docs/**'] };
    await drop(session, { 'risk-context.yaml': { execution_contexts: [{ id: 'shop', paths }] } });
    expect(rowsOf(session)).toMatchObject([{ context: 'shop' }]);
    expect([worked(session), warnings(session)]).toEqual([1, []]);
  });
});

describe('many open reports', () => {
  it('each take their own next scan, under another file name', async () => {
    const reports = (prefix: string, extra: number[]) =>
      Object.fromEntries(
        range(60).map((n) => [
          `${prefix}${n}.json`,
          trivy([1, n * 10, n * 10 + 1, n * 10 + 2, ...extra], undefined, '.'),
        ]),
      );
    const session = await sessionWith(reports('a', []));
    const before = ids(session);
    expect((await drop(session, reports('b', [2]))).subjectIds).toEqual(before);
  });
});

describe('threat data', () => {
  const listed = (count: number) => range(count).map((n) => ({ cve: cveId(n) }));
  const readings = (count: number) => listed(count).map(({ cve }) => ({ cve, percentile: 0.5 }));

  it.each([
    ['older', kevCatalogue(listed(50), '2026-07-01')],
    ['cut off', kevCsv(listed(20), '2026-08-02')],
    ['older', epssCsv(readings(50), '2026-07-01')],
    ['cut off', epssCsv(readings(20), '2026-08-02')],
  ])('that is %s leaves the good feed in use (%#)', async (cause, feed) => {
    const session = await sessionWith({
      'kev.json': kevCatalogue(listed(50), '2026-08-01'),
      'epss.csv': epssCsv(readings(50), '2026-08-01'),
    });
    const { threat } = session.snapshot;
    await drop(session, { feed });
    expect(session.snapshot.threat).toEqual(threat);
    expect(warnings(session)).toEqual([expect.stringContaining(cause)]);
  });

  it('is not offered for undo, and can be exported whole', async () => {
    const session = await sessionWith({ 'trivy.json': trivy([1]) });
    expect(await drop(session, { 'epss.csv': epssCsv(readings(50)) })).toMatchObject({
      changed: true,
      undoable: false,
    });
    const reopened = await sessionWith({ 'w.json': session.save({ wholeFeeds: true }) });
    expect(reopened.snapshot.threat.epss).toEqual(session.snapshot.threat.epss);
  });
});
