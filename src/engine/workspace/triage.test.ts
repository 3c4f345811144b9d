import { describe, expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  epssCsv,
  ghsaId,
  kevCatalogue,
  RISK_CONTEXT_YAML,
} from '../../../tests/support/alert-files';
import { fileInput, take } from '../../../tests/support/inputs';
import { binding, finding, PUBLIC_API, request } from '../../../tests/support/requests';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  verdictsOf,
  viewOf,
} from '../../../tests/support/session';
import { isBasisToken } from '../subjects/alerts/model/token';
import type { Selection } from '../protocol/query';
import { addSample } from './into-session';
import { Advice } from '../output/advice/advice';
import type { Session } from './session';

const accepted = { status: 'accepted', reason: 'Sandboxed.', date: TODAY, expires: null } as const;
const on = (search: string) => everyRow({ search });
const accept = (session: Session, selection: Selection, change = {}) =>
  session.run({
    type: 'decide',
    subjectId: onlyId(session),
    selection,
    ruling: { ...accepted, ...change },
  });

const ALERTS = [
  { name: 'router', manifest: 'web/package-lock.json', fix: '1.2.3' },
  { name: 'router', manifest: 'web/package-lock.json', fix: '1.4.0' },
  { name: 'parser' },
  { name: 'linter', manifest: 'tools/package-lock.json' },
];
const week = (today?: () => string) =>
  sessionWith(
    {
      'alerts.json': dependabotExport(ALERTS),
      'risk-context.yaml': RISK_CONTEXT_YAML,
      'kev.json': kevCatalogue([{ cve: cveId(1), ransomware: true }], TODAY),
      'epss.csv': epssCsv(
        [2, 4].map((serial) => ({ cve: cveId(serial), percentile: 0.2 })),
        TODAY,
      ),
    },
    today,
  );
const summarise = (session: Session) =>
  rowsOf(session).map(({ packageName, context, bucket }) => `${packageName} ${context} ${bucket}`);

describe('the list', () => {
  it('puts the most urgent alert first and keeps its bindings together', async () => {
    const session = await week();
    expect(summarise(session)).toEqual([
      'router web FIX_TODAY',
      'parser web REVIEW',
      'parser build DEFER',
      'router web SCHEDULE',
      'linter build DEFER',
    ]);
    expect(rowsOf(session).map(({ leadsAlert }) => leadsAlert)).toEqual([
      true,
      true,
      false,
      true,
      true,
    ]);
  });

  it.each([
    [{ search: 'ROUTER -' + cveId(1) }, ['router']],
    [{ search: '"input in lint"' }, ['linter']],
    [{ search: 'parser build' }, ['parser']],
    [{ filters: { bucket: ['defer'], context: ['build'], nonsense: ['x'] } }, ['linter', 'parser']],
    [{ filters: { floor: ['ransomware_floor'] } }, ['router']],
    [{ sort: 'package', reversed: true, filters: { context: ['build'] } }, ['parser', 'linter']],
    [{ sort: 'advisory', filters: { context: ['web'] } }, ['router', 'router', 'parser']],
  ])('answers %j', async (query, names) => {
    expect(rowsOf(await week(), query).map(({ packageName }) => packageName)).toEqual(names);
  });

  it('groups fixes by package, and counts noise in alerts', async () => {
    const session = await week();
    expect(new Advice(session).fixes(onlyId(session), 0, 10).fixes.map(({ text }) => text)).toEqual(
      [
        'Upgrade router to 1.4.0: clears 1 FIX_TODAY and 1 SCHEDULE',
        'Upgrade parser to 2.0.0: clears 1 REVIEW',
      ],
    );
    expect(viewOf(session, 'alerts')).toMatchObject({
      noise: { deferred: 1, fraction: 0.25 },
      accountingText: '4 records: 4 alerts',
    });
  });

  it('warns of threat data once it is a week old', async () => {
    let today = '2026-08-11';
    const session = await week(() => today);
    expect(session.summary().threat.kev).toMatchObject({ ageDays: 6, stale: false });
    today = '2026-08-12';
    expect(session.summary().threat.kev).toMatchObject({ ageDays: 7, stale: true });
  });
});

describe('a what-if', () => {
  const harden = (session: Session) =>
    must(session, {
      type: 'whatIf',
      subjectId: onlyId(session),
      selection: { kind: 'context', context: 'build' },
      patch: { asset: { data_classification: 'regulated' } },
    });

  it('moves rows with a reason, and leaves the recorded results alone', async () => {
    const session = await week();
    const recorded = verdictsOf(session);
    harden(session);
    expect(rowsOf(session, { filters: { whatif: ['moved'] } })).toMatchObject([
      {
        packageName: 'parser',
        bucket: 'REVIEW',
        whatIf: { from: 'DEFER', reason: 'Data internal → regulated' },
      },
    ]);
    expect(viewOf(session, 'alerts').whatIf?.moves).toEqual([
      { from: 'DEFER', to: 'REVIEW', count: 1 },
    ]);
    expect(verdictsOf(session)).toEqual(recorded);
  });

  it('can be adopted, and then shows in the context file until a new one is dropped', async () => {
    const session = await week();
    const subjectId = onlyId(session);
    harden(session);
    must(session, { type: 'saveScenario', subjectId, name: 'Regulated build' });
    expect(
      new Advice(session).scenarios(subjectId).map(({ stats }) => stats.buckets.REVIEW),
    ).toEqual([1, 2, 2]);
    must(session, { type: 'adoptScenario', subjectId, name: 'Regulated build' });
    expect(viewOf(session, 'alerts')).toMatchObject({
      whatIf: null,
      stats: { buckets: { REVIEW: 2 } },
    });
    expect(new Advice(session).contexts(subjectId)).toMatchObject({
      exceptions: 0,
      riskContext: {
        contexts: [{ id: 'web' }, { id: 'build', asset: { data_classification: 'regulated' } }],
      },
    });
    await drop(session, { 'risk-context.yaml': RISK_CONTEXT_YAML });
    expect(viewOf(session, 'alerts').stats.buckets.REVIEW).toBe(1);
  });

  it('keeps the other default fields when one is edited', async () => {
    const session = await sessionWith({
      'r.json': request(finding('w', cveId(1), binding(undefined, true))),
    });
    const selection = { kind: 'context', context: '' } as const;
    must(session, {
      type: 'whatIf',
      subjectId: onlyId(session),
      selection,
      patch: { asset: { lifecycle: 'dev' } },
    });
    expect(session.queries.selection(onlyId(session), selection)?.asset).toEqual({
      asset_criticality: 'tier_2',
      network_exposure: 'internal',
      lifecycle: 'dev',
    });
  });
});

describe('decisions on verdicts', () => {
  it('cannot dismiss a REVIEW, even one that a what-if has moved', async () => {
    const session = await week();
    const patch = { reachable: { value: false, basis: 'code_not_loaded' } } as const;
    must(session, {
      type: 'whatIf',
      subjectId: onlyId(session),
      selection: on('parser web'),
      patch,
    });
    expect(accept(session, on('parser web'))).toMatchObject({
      changed: false,
      message: expect.stringContaining('cannot be dismissed'),
    });
    expect(accept(session, everyRow()).message).toContain('1 REVIEW verdict stayed open');
    expect(accept(session, on('parser web'), { status: 'fix' }).changed).toBe(true);
  });

  it('resolve a REVIEW with evidence, under a minted token', async () => {
    const session = await week();
    must(session, {
      type: 'recordReachability',
      subjectId: onlyId(session),
      selection: on('parser web'),
      value: false,
      basis: 'code_not_loaded',
      note: 'Never imported.',
    });
    const [verdict] = verdictsOf(session)[`npm:parser:${ghsaId(3)}`]!;
    expect(verdict).toMatchObject({
      bucket: 'SCHEDULE',
      evidence: { reachable: { note: 'Never imported.' } },
    });
    expect(isBasisToken(verdict!.evidence.reachable.basis_procedure_token!)).toBe(true);
    expect(viewOf(session, 'alerts').stats.distinct_basis_tokens).toBe(1);
  });

  it('take a verdict out of the gates but not out of batch_stats, until they expire', async () => {
    let today = TODAY;
    const session = await week(() => today);
    must(session, { type: 'setPolicy', policy: { fail_on_bucket: 'FIX_TODAY' } });
    accept(session, on(cveId(1)), { expires: '2026-08-06' });
    today = '2026-08-06';
    expect(viewOf(session, 'alerts')).toMatchObject({
      gates: [{ passed: true }],
      stats: { buckets: { FIX_TODAY: 1 } },
      dismissed: 1,
    });
    today = '2026-08-07';
    expect(viewOf(session, 'alerts')).toMatchObject({ gates: [{ passed: false }], reopened: 1 });
    expect(rowsOf(session)[0]!.decision?.reopened).toBe('It expired on 2026-08-06.');
  });
});

describe('the next scan', () => {
  it('shows what is new, gone and changed, keeps decisions, and reopens the newly exploited', async () => {
    const session = await week();
    accept(session, on('linter'));
    accept(session, on('parser build'));
    const next = dependabotExport([
      { ...ALERTS[0], state: 'fixed' },
      ...ALERTS.slice(1),
      { name: 'mailer', manifest: 'web/yarn.lock' },
    ]);
    await drop(session, {
      'week-2.json': next,
      'kev.json': kevCatalogue([{ cve: cveId(4) }], '2026-08-06'),
    });
    expect(viewOf(session, 'alerts').rescan).toMatchObject({
      source: 'alerts.json',
      added: 1,
      changed: 1,
      gone: [{ title: `npm:router:${ghsaId(1)} in web`, was: 'FIX_TODAY' }],
    });
    expect(rowsOf(session, { search: 'parser build' })).toMatchObject([{ dismissed: true }]);
    expect(rowsOf(session, { search: 'linter' })).toMatchObject([
      {
        bucket: 'SCHEDULE',
        dismissed: false,
        change: { was: 'DEFER' },
        decision: { reopened: 'It is now listed in KEV.' },
      },
    ]);
  });

  it('carries decisions and evidence over to another id of the same flaw', async () => {
    const scan = (id: string) => request(finding('w', id, binding('web', null, PUBLIC_API)));
    const session = await sessionWith({
      'r.json': scan(ghsaId(1)),
      'osv.json': {
        id: ghsaId(1),
        aliases: [cveId(1)],
        modified: '2031-01-01T00:00:00Z',
        affected: [],
      },
    });
    must(session, {
      type: 'recordReachability',
      subjectId: onlyId(session),
      selection: everyRow(),
      value: false,
      basis: 'code_not_loaded',
      note: 'Unused.',
    });
    accept(session, everyRow());
    await drop(session, { 'r2.json': scan(cveId(1)) });
    expect(rowsOf(session)).toMatchObject([
      { vulnId: cveId(1), reachable: false, dismissed: true, change: null },
    ]);
  });

  it('is not confused with another project, nor with a report that came with it', async () => {
    const session = await week();
    await drop(session, {
      'alerts.json': dependabotExport(
        ALERTS.map((alert) => ({ ...alert, repository: 'example/other' })),
      ),
    });
    expect(session.summary().subjects).toHaveLength(2);
    const together = await sessionWith({
      'a.json': dependabotExport(ALERTS),
      'b.json': dependabotExport(ALERTS.slice(1)),
    });
    expect(together.summary().subjects).toHaveLength(2);
  });

  it('can be separated again, and joined', async () => {
    const session = await week();
    const earlierId = onlyId(session);
    accept(session, on('linter'));
    await drop(session, { 'week-2.json': dependabotExport(ALERTS.slice(0, 3)) });
    const [subjectId] = must(session, { type: 'separateRescan', subjectId: earlierId }).subjectIds;
    expect(viewOf(session, 'alerts', earlierId)).toMatchObject({
      stats: { alerts_total: 4 },
      dismissed: 1,
      rescan: null,
    });
    must(session, { type: 'joinRescan', subjectId: subjectId!, earlierId });
    expect(viewOf(session, 'alerts')).toMatchObject({
      stats: { alerts_total: 3 },
      rescan: { goneCount: 1 },
    });
  });

  it('takes the decisions, contexts and policy of a saved workspace beside it', async () => {
    const page = await week();
    must(page, { type: 'setPolicy', policy: { fail_on_bucket: 'FIX_TODAY' } });
    accept(page, on(cveId(1)));
    const ci = await sessionWith({
      'new.json': dependabotExport([...ALERTS, { name: 'mailer' }]),
      'team.riskdeck.json': page.save(),
    });
    expect(viewOf(ci, 'alerts')).toMatchObject({
      gates: [{ passed: true }],
      dismissed: 1,
      contexts: [{ id: 'web' }, { id: 'build' }],
    });
  });
});

describe('the sample', () => {
  it('keeps its threat data and contexts to itself', async () => {
    const alerts = JSON.stringify(dependabotExport(ALERTS));
    const session = await sessionWith({});
    const kev = JSON.stringify(kevCatalogue([{ cve: cveId(1), ransomware: true }]));
    const [sampleId] = addSample(
      session,
      await take(
        fileInput('a.json', alerts),
        fileInput('kev.json', kev),
        fileInput('c.yaml', RISK_CONTEXT_YAML),
      ),
    ).subjectIds;
    const [ownId] = (await drop(session, { 'a.json': alerts })).subjectIds;
    expect(viewOf(session, 'alerts', sampleId).stats.buckets.FIX_TODAY).toBe(1);
    expect(viewOf(session, 'alerts', ownId)).toMatchObject({
      stats: { buckets: { FIX_TODAY: 0, REVIEW: 4 } },
      threat: { kev: null },
    });
    expect(session.queries.lookUps([sampleId!])).toEqual({ cves: [], advisories: [] });
  });
});
