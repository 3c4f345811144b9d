import { describe, expect, it } from 'vitest';
import {
  cveId,
  dependabotExport,
  epssCsv,
  kevCatalogue,
  RISK_CONTEXT_YAML,
} from '../../../tests/support/alert-files';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  viewOf,
} from '../../../tests/support/session';
import { fileInput, take } from '../../../tests/support/inputs';
import { Advice } from '../output/advice/advice';
import { ALL_ROWS, rowsWhere, type RowQuery, type Selection } from '../protocol/query';
import type { Patch } from '../subjects/alerts/model/edits';
import { addIntake } from './into-session';
import type { Session } from './session';

const ALERTS = [
  { name: 'parser', manifest: 'web/package-lock.json' },
  { name: 'router', manifest: 'web/package-lock.json' },
  { name: 'bundler', manifest: 'tools/package-lock.json' },
];
const CONTEXTS = { 'risk-context.yaml': RISK_CONTEXT_YAML };
const FEEDS = {
  'kev.json': kevCatalogue([{ cve: cveId(99) }], TODAY),
  'epss.csv': epssCsv(
    [0.95, 0.3, 0.3].map((percentile, index) => ({ cve: cveId(index + 1), percentile })),
    TODAY,
  ),
};
const shop = () => sessionWith({ 'alerts.json': dependabotExport(ALERTS), ...CONTEXTS, ...FEEDS });
const STAGING: Patch = { asset: { lifecycle: 'staging' } };
const named = (search: string) => everyRow({ search });

function edit(session: Session, selection: Selection, patch: Patch, shown?: RowQuery) {
  must(session, { type: 'whatIf', subjectId: onlyId(session), selection, patch, shown });
}
function adopt(session: Session, selection: Selection, patch = STAGING) {
  edit(session, selection, patch);
  must(session, { type: 'adoptScenario', subjectId: onlyId(session), name: null });
}
function downloaded(session: Session) {
  const { riskContext, exceptions } = new Advice(session).contexts(onlyId(session))!;
  return { lifecycles: riskContext.contexts.map(({ asset }) => asset.lifecycle), exceptions };
}
const lifecycleOf = (session: Session, search: string) =>
  session.queries.selection(onlyId(session), named(search))?.asset.lifecycle;
const overrides = (session: Session) => viewOf(session, 'alerts').overrides;

describe('an edit that covers a whole context', () => {
  it.each([
    ['every verdict', everyRow(), ['staging', 'staging']],
    ['a filter on the context', everyRow({ filters: { context: ['web'] } }), ['staging', 'dev']],
    ['a search that finds all of it', named('bundler'), ['production', 'staging']],
  ])('goes into the context file when made for %s', async (_, selection, lifecycles) => {
    const session = await shop();
    adopt(session, selection);
    expect(downloaded(session)).toEqual({ lifecycles, exceptions: 0 });
    expect(overrides(session)).toEqual([]);
  });

  it('gives way to a later context file, even one that states only some contexts', async () => {
    const session = await shop();
    adopt(session, everyRow());
    await drop(session, {
      'risk-context.yaml': RISK_CONTEXT_YAML.replace('id: build', 'id: tools').replace(
        '/retired/',
        '/old/',
      ),
    });
    expect([lifecycleOf(session, 'parser'), lifecycleOf(session, 'bundler')]).toEqual([
      'production',
      'dev',
    ]);
    expect(overrides(session)).toMatchObject([{ scope: 'all of build', verdicts: 0 }]);
  });

  it('ends the earlier overrides of that field, so that they cannot come back', async () => {
    const session = await shop();
    adopt(session, named('parser'), { asset: { lifecycle: 'dev', asset_criticality: 'tier_3' } });
    adopt(session, everyRow());
    await drop(session, CONTEXTS);
    expect(lifecycleOf(session, 'parser')).toBe('production');
    expect(overrides(session).map(({ change }) => change)).toEqual([
      expect.stringContaining('tier_3'),
    ]);
  });

  it('on a report with no contexts is listed, downloads as the default, and yields to one', async () => {
    const session = await sessionWith({ 'alerts.json': dependabotExport(ALERTS) });
    adopt(session, everyRow());
    expect(downloaded(session)).toEqual({ lifecycles: ['staging'], exceptions: 0 });
    expect(overrides(session)).toMatchObject([
      { scope: 'all of the unnamed context', verdicts: 3 },
    ]);
    await drop(session, CONTEXTS);
    expect(overrides(session)).toEqual([]);
  });

  it('never calls a later alert unreachable', async () => {
    const session = await shop();
    const subjectId = onlyId(session);
    edit(session, everyRow(), {
      reachable: { value: false, basis: 'unreachable_from_entrypoint' },
    });
    must(session, { type: 'saveScenario', subjectId, name: 'Unused' });
    await drop(session, { 'alerts.json': dependabotExport([...ALERTS, { name: 'later' }]) });
    must(session, { type: 'adoptScenario', subjectId, name: 'Unused' });
    expect(session.queries.selection(subjectId, named('later'))?.reachableValue).toBeNull();
  });
});

describe('an override', () => {
  it('is listed with its rows, is named when contexts arrive, and can be removed', async () => {
    const session = await shop();
    const subjectId = onlyId(session);
    adopt(session, named('parser'));
    must(session, {
      type: 'recordReachability',
      subjectId,
      selection: named('router'),
      value: true,
      basis: 'manual_call_graph',
      note: 'Traced.',
    });
    const [first, second] = overrides(session);
    expect(first).toMatchObject({ change: 'Lifecycle: staging', scope: '1 binding', verdicts: 1 });
    expect(second).toMatchObject({ change: 'Reachability: reachable', note: 'Traced.' });
    expect(rowsOf(session, first!.query).map((row) => row.packageName)).toEqual(['parser']);

    await drop(session, CONTEXTS);
    expect(session.problems.map(({ message }) => message).join()).toContain(
      '1 override still overrules',
    );
    must(session, { type: 'removeOverride', subjectId, index: first!.index });
    expect(lifecycleOf(session, 'parser')).toBe('production');
    expect(overrides(session)).toMatchObject([{ note: 'Traced.' }]);
  });
});

describe('rows that an edit moves out of the filter', () => {
  const REVIEW = rowsWhere({ bucket: ['REVIEW'] });
  const HARMLESS: Patch = {
    asset: {
      lifecycle: 'dev',
      asset_criticality: 'tier_3',
      network_exposure: 'isolated',
      data_classification: 'public',
    },
  };
  const listed = (session: Session, query: RowQuery) =>
    rowsOf(session, query).map(({ packageName, bucket }) => `${packageName} ${bucket}`);

  it.each([
    ['everything filtered', everyRow(REVIEW)],
    ['their context', { kind: 'context', context: 'web' } as const],
  ])('stay in view and take the next edit, when it is for %s', async (_, selection) => {
    const session = await shop();
    expect(listed(session, REVIEW)).toEqual(['parser REVIEW']);
    edit(session, selection, HARMLESS, REVIEW);
    expect(listed(session, REVIEW)).toEqual([expect.stringMatching(/^parser (SCHEDULE|DEFER)/)]);
    expect(listed(session, { ...REVIEW, search: 'parser' })).toEqual([]);
    edit(
      session,
      everyRow(REVIEW),
      { reachable: { value: true, basis: 'manual_call_graph' } },
      REVIEW,
    );
    must(session, { type: 'adoptScenario', subjectId: onlyId(session), name: null });
    expect(listed(session, REVIEW)).toEqual([]);
    expect(listed(session, ALL_ROWS)).toHaveLength(3);
  });
});

describe('a context file', () => {
  const project = (name: string) =>
    dependabotExport([{ name, repository: `example/${name}`, manifest: 'web/package-lock.json' }]);
  const bound = (session: Session) =>
    session.summary().subjects.map(({ id }) => viewOf(session, 'alerts', id).contexts[0]?.id);
  const warnings = (session: Session) => session.problems.map(({ message }) => message).join();

  it('does not score a project that is added later, but is offered to it', async () => {
    const session = await sessionWith({ 'shop.json': project('shop'), ...CONTEXTS });
    const { subjectIds } = await drop(session, { 'bank.json': project('bank') });
    expect(bound(session)).toEqual(['web', '']);
    expect(viewOf(session, 'alerts', subjectIds[0]).offeredContexts).toMatchObject([
      { label: 'example/shop' },
    ]);
  });

  it('that comes first scores the next report, says so, and scores no other', async () => {
    const session = await sessionWith(CONTEXTS);
    const { message } = await drop(session, { 'shop.json': project('shop') });
    expect(message).toContain('added earlier score example/shop');
    await drop(session, { 'bank.json': project('bank') });
    expect(bound(session)).toEqual(['web', '']);
  });

  it('that comes alone scores the project on screen, and otherwise waits', async () => {
    const session = await sessionWith({
      'shop.json': project('shop'),
      'bank.json': project('bank'),
    });
    await drop(session, CONTEXTS);
    expect(bound(session)).toEqual(['', '']);
    expect(warnings(session)).toContain('Several projects are open');
    const bank = session.summary().subjects[1]!.id;
    expect(viewOf(session, 'alerts', bank).offeredContexts).toHaveLength(1);

    addIntake(session, await take(fileInput('risk-context.yaml', RISK_CONTEXT_YAML)), bank);
    expect(bound(session)).toEqual(['', 'web']);
    expect(warnings(session)).toBe('');
  });

  it('that comes with several projects scores them, with a warning', async () => {
    const session = await sessionWith({
      'shop.json': project('shop'),
      'bank.json': project('bank'),
      ...CONTEXTS,
    });
    expect(bound(session)).toEqual(['web', 'web']);
    expect(warnings(session)).toContain('score 2 projects');
  });

  it('in each project’s folder scores that project', async () => {
    const session = await sessionWith({
      'shop/alerts.json': project('shop'),
      'shop/.k9/risk-context.yaml': RISK_CONTEXT_YAML,
      'bank/out/alerts.json': project('bank'),
      'bank/risk-context.yaml': RISK_CONTEXT_YAML.replace('id: web', 'id: vault'),
    });
    expect(bound(session)).toEqual(['web', 'vault']);
    expect(warnings(session)).toBe('');
  });
});
