import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cveId, dependabotExport, kevCatalogue } from '../../../tests/support/alert-files';
import { expectVersionOne, frozen } from '../../../tests/support/frozen';
import { scoredReport } from '../../../tests/support/engine-scored';
import {
  drop,
  everyRow,
  must,
  onlyId,
  sessionWith,
  TODAY,
  viewOf,
} from '../../../tests/support/session';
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

  it('opens what version 1 stored', async () => {
    const { head, parts } = frozen('version-1.storage.json');
    const database = await openDB('riskdeck', 1, {
      upgrade(created) {
        void created.createObjectStore('head').put(head, 'current');
        const store = created.createObjectStore('parts');
        for (const [key, chunks] of Object.entries(parts as object)) void store.put(chunks, key);
      },
    });
    database.close();
    expectVersionOne((await openTab()).session);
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
    const decided = viewOf(session, 'alerts', alerts!.id).list.facets.find(
      ({ key }) => key === 'decision',
    );
    expect(decided?.options).toContainEqual({ value: 'fix', label: 'To fix', count: 2 });
  });

  it('drops the parts of a removed subject, and stores them again on undo', async () => {
    const { session, keeper } = await tabWithAlerts();
    const before = (await stored('parts')).length;
    must(session, { type: 'removeSubjects', subjectIds: [onlyId(session)] });
    await keeper.save();
    expect(await stored('parts')).toHaveLength(before - 1);
    session.undo();
    await keeper.save();
    expect((await openTab()).session.summary().subjects).toHaveLength(1);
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
    await keeper.forget();
    expect([await stored('head'), await stored('parts')]).toEqual([[], []]);
    expect(session.summary()).toMatchObject({ subjects: [], undo: null, threat: { kev: null } });
  });
});
