import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cveId, dependabotExport, ghsaId, kevCatalogue } from '../../../tests/support/alert-files';
import { expectVersionOne, expectVersionTwo, frozen } from '../../../tests/support/frozen';
import { scoredReport } from '../../../tests/support/engine-scored';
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
import { isAlerts } from '../../engine/subjects/alerts/bindings/subject';
import type { Session } from '../../engine/workspace/session';
import type { StorageStatus } from '../api';
import { Keeper } from './keeper';

const open: Keeper[] = [];

async function openTab({ deaf = false } = {}) {
  const session = await sessionWith({});
  const tab: { session: Session; storage?: StorageStatus; keeper: Keeper } = {
    session,
    keeper: new Keeper(session, (event) => {
      if (event.type === 'storage') tab.storage = event.storage;
    }),
  };
  open.push(tab.keeper);
  await tab.keeper.start();
  if (deaf) tab.keeper.stop();
  return tab;
}

async function tabWithAlerts(options?: { deaf: boolean }) {
  const tab = await openTab(options);
  await drop(tab.session, {
    'a.json': dependabotExport(Array.from({ length: 1500 }, () => ({}))),
    'kev.json': kevCatalogue([{ cve: cveId(1) }]),
  });
  await tab.keeper.save();
  return tab;
}

function markToFix(session: Session, serial: number) {
  const ruling = { status: 'fix', reason: '', date: TODAY, expires: null } as const;
  must(session, {
    type: 'decide',
    subjectId: onlyId(session),
    selection: everyRow({ search: cveId(serial) }),
    ruling,
  });
}

async function stored(store: 'head' | 'parts') {
  const database = await openDB('riskdeck');
  const values: unknown[] = await database.getAll(store);
  database.close();
  return values;
}

function decided(session: Session) {
  const alerts = session.snapshot.workspace.subjects.find(isAlerts);
  const rows = rowsOf(session, { filters: { decision: ['fix'] } }, alerts?.id);
  return rows.map(({ vulnId }) => vulnId).sort();
}

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  for (const keeper of open.splice(0)) keeper.stop();
  vi.restoreAllMocks();
});

describe('browser storage', () => {
  it('brings everything back in a new tab', async () => {
    const first = await tabWithAlerts();
    markToFix(first.session, 7);
    await first.keeper.save();
    expect(first.storage).toEqual({ state: 'saved' });
    expect((await openTab()).session.snapshot).toEqual(first.session.snapshot);
  });

  it.each([
    [1, expectVersionOne],
    [2, expectVersionTwo],
  ])('opens what version %i stored', async (version, expectWhole) => {
    const { head, parts } = frozen(`version-${version}.storage.json`);
    const database = await openDB('riskdeck', 1, {
      upgrade(created) {
        void created.createObjectStore('head').put(head, 'current');
        const store = created.createObjectStore('parts');
        for (const [key, chunks] of Object.entries(parts as object)) void store.put(chunks, key);
      },
    });
    database.close();
    expectWhole((await openTab()).session);
  });

  it('shows one tab what another has saved', async () => {
    const second = await openTab();
    await tabWithAlerts();
    await vi.waitFor(() => expect(second.session.summary().subjects).toHaveLength(1), {
      timeout: 60_000,
    });
  });

  it('keeps the work of two tabs that both wrote', async () => {
    const first = await tabWithAlerts({ deaf: true });
    const second = await openTab({ deaf: true });
    markToFix(first.session, 1);
    markToFix(second.session, 2);
    await drop(second.session, { 'm.json': scoredReport() });
    await first.keeper.save();
    await second.keeper.save();
    const { session } = await openTab();
    const [alerts, server] = session.summary().subjects;
    expect(server?.kind).toBe('mcp_server');
    const facet = viewOf(session, 'alerts', alerts!.id).list.facets.find(
      ({ key }) => key === 'decision',
    );
    expect(facet?.options).toContainEqual({ value: 'fix', label: 'To fix', count: 2 });
  });

  it('stores simultaneous decisions on one row once each, and one of them stands', async () => {
    const first = await tabWithAlerts({ deaf: true });
    const second = await openTab({ deaf: true });
    for (const { session } of [first, second]) markToFix(session, 1);
    for (const { keeper } of [first, second]) await keeper.save();
    markToFix(first.session, 2);
    await first.keeper.save();
    const [subject] = (await openTab()).session.snapshot.workspace.subjects;
    expect([subject?.decisions.length, subject?.history?.length]).toEqual([2, 1]);
  });

  it('lets a tab undo its own steps after another has written, and only those', async () => {
    const first = await tabWithAlerts({ deaf: true });
    const second = await openTab({ deaf: true });
    markToFix(second.session, 2);
    await second.keeper.save();
    markToFix(first.session, 1);
    await first.keeper.save();
    expect(decided(first.session)).toEqual([ghsaId(1), ghsaId(2)]);
    first.session.undo();
    expect(decided(first.session)).toEqual([ghsaId(2)]);
    first.session.redo();
    expect(decided(first.session)).toEqual([ghsaId(1), ghsaId(2)]);
  });

  it('keeps a removed subject restorable in another tab, until it is deleted', async () => {
    const { session, keeper } = await tabWithAlerts({ deaf: true });
    markToFix(session, 3);
    must(session, { type: 'removeSubjects', subjectIds: [onlyId(session)] });
    await keeper.save();
    expect(JSON.stringify(session.save())).not.toContain('example/shop');

    const other = (await openTab({ deaf: true })).session;
    const keys = other.summary().removed.map(({ key }) => key);
    must(other, { type: 'restoreSubjects', keys });
    expect(decided(other)).toEqual([ghsaId(3)]);

    must(session, { type: 'deleteRemoved', keys });
    await keeper.save();
    expect(JSON.stringify(await stored('parts'))).not.toContain('example/shop');
  });

  it('keeps messages about files until they are dismissed', async () => {
    const { session, keeper } = await openTab({ deaf: true });
    await drop(session, { 'broken.json': '{"a":' });
    await keeper.save();
    const reloaded = await openTab({ deaf: true });
    expect(reloaded.session.summary().problems).toMatchObject([{ source: 'broken.json' }]);
    reloaded.session.dismissProblems();
    await reloaded.keeper.save();
    expect((await openTab()).session.summary().problems).toEqual([]);
  });

  it('reports full storage, keeps the last good copy, and recovers', async () => {
    const tab = await tabWithAlerts();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    must(tab.session, { type: 'removeSubjects', subjectIds: [onlyId(tab.session)] });
    await tab.keeper.save();
    expect(tab.storage).toEqual({ state: 'failed', message: expect.stringContaining('full') });
    expect((await openTab({ deaf: true })).session.summary().subjects).toHaveLength(1);
    put.mockRestore();
    await tab.keeper.save();
    expect(tab.storage).toEqual({ state: 'saved' });
  });

  it('works on, and says so, where there is no storage', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const tab = await tabWithAlerts();
    expect(tab.storage).toEqual({
      state: 'failed',
      message: expect.stringContaining('unavailable'),
    });
    expect(tab.session.summary().subjects).toHaveLength(1);
  });

  it('leaves the data of a newer release untouched', async () => {
    await openTab({ deaf: true });
    const database = await openDB('riskdeck');
    await database.put('head', { version: 3 }, 'current');
    database.close();
    const tab = await tabWithAlerts();
    expect(tab.storage).toEqual({ state: 'failed', message: expect.stringContaining('version 3') });
    expect(await stored('head')).toEqual([{ version: 3 }]);
  });

  it('forgets everything', async () => {
    const { session, keeper } = await tabWithAlerts();
    const other = await openTab();
    await keeper.forget();
    await vi.waitFor(() => expect(other.session.summary().subjects).toEqual([]), 60_000);
    expect([await stored('head'), await stored('parts')]).toEqual([[], []]);
    expect(session.summary()).toMatchObject({ subjects: [], undo: null, threat: { kev: null } });
  });
});

describe('storage that is emptied or damaged', () => {
  type Shell = { parts: Record<string, string> };

  async function tabWithTwo() {
    const tab = await tabWithAlerts({ deaf: true });
    markToFix(tab.session, 1);
    await drop(tab.session, { 'm.json': scoredReport() });
    await tab.keeper.save();
    return tab;
  }

  async function tamper(change: (database: IDBPDatabase) => Promise<unknown>) {
    const database = await openDB('riskdeck');
    await change(database);
    database.close();
  }

  function damage(field: string, value: unknown) {
    return tamper(async (database) => {
      const head = (await database.get('head', 'current')) as { subjects: Shell[]; threat: Shell };
      const key = (head.subjects[0]!.parts[field] ?? head.threat.parts[field])!;
      await (value === undefined
        ? database.delete('parts', key)
        : database.put('parts', value, key));
    });
  }

  const kinds = (session: Session) => session.summary().subjects.map(({ kind }) => kind);
  const messages = (session: Session) => session.summary().problems.map(({ message }) => message);

  it.each([
    ['the database is deleted', () => deleteDB('riskdeck')],
    ['the head is cleared', () => tamper((database) => database.clear('head'))],
    ['the parts are cleared', () => tamper((database) => database.clear('parts'))],
  ])('saves everything again at the next edit when %s', async (_, empty) => {
    const { session, keeper } = await tabWithTwo();
    await empty();
    must(session, { type: 'setPolicy', policy: { max_critical: 1 } });
    await keeper.save();
    const reloaded = (await openTab()).session;
    expect(kinds(reloaded)).toEqual(['alerts', 'mcp_server']);
    expect([decided(reloaded), messages(reloaded)]).toEqual([[ghsaId(1)], []]);
    expect(reloaded.summary().threat.kev).not.toBeNull();
  });

  it('loses nothing when a new tab has filled the emptied storage', async () => {
    const first = await tabWithAlerts({ deaf: true });
    await deleteDB('riskdeck');
    const second = await openTab({ deaf: true });
    await drop(second.session, { 'm.json': scoredReport() });
    await second.keeper.save();
    must(first.session, { type: 'setPolicy', policy: { max_critical: 1 } });
    await first.keeper.save();
    expect(kinds((await openTab()).session).sort()).toEqual(['alerts', 'mcp_server']);
  });

  it.each([undefined, ['{"name":'], ['{"name":7}'], 42])(
    'opens the other subjects when a report is stored as %j, and keeps its decisions for it',
    async (value) => {
      await tabWithTwo();
      await damage('facts', value);
      const { session, keeper } = await openTab({ deaf: true });
      expect(kinds(session)).toEqual(['mcp_server']);
      expect(messages(session)).toEqual([expect.stringContaining('Add a.json again')]);
      must(session, { type: 'setPolicy', policy: { max_critical: 1 } });
      await keeper.save();

      const reloaded = (await openTab()).session;
      await drop(reloaded, { 'a.json': dependabotExport([{}, {}]) });
      expect(decided(reloaded)).toEqual([ghsaId(1)]);
    },
  );

  it.each([
    ['decisions', 'decisions of example/shop', 0],
    ['kev', 'KEV catalogue', 1],
  ])('loses only the %s when they are damaged', async (field, named, decisions) => {
    await tabWithTwo();
    await damage(field, ['[{']);
    const { session } = await openTab();
    expect(kinds(session)).toEqual(['alerts', 'mcp_server']);
    expect(decided(session)).toHaveLength(decisions);
    expect(messages(session)).toEqual([expect.stringContaining(named)]);
  });

  it('opens whole when the head is damaged, and goes on saving', async () => {
    await tabWithTwo();
    await tamper((database) => database.put('head', 'noise', 'current'));
    const { session, keeper } = await openTab({ deaf: true });
    must(session, { type: 'setPolicy', policy: { max_critical: 1 } });
    await keeper.save();
    const { workspace } = (await openTab()).session.snapshot;
    expect([workspace.subjects.length, workspace.policy]).toEqual([2, { max_critical: 1 }]);
  });
});
