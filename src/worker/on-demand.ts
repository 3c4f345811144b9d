// The engine is half of the app's script, and a first visit needs none of it until a file comes.
import { localToday } from '../engine/base/days';
import type { Outcome } from '../engine/entries/session';
import { areLikelySkills } from '../engine/protocol/likely-skill';
import type { DroppedFile, EngineApi, PageSummary, WorkerEvent } from './api';
import { CHANNEL } from './storage/channel';

export function emptySummary(): PageSummary {
  return {
    subjects: [],
    problems: [],
    threat: { kev: null, epss: null, resolvedAdvisories: 0 },
    attachments: [],
    removed: [],
    undo: null,
    redo: null,
    today: localToday(),
    shared: null,
  };
}

/** When storage cannot be asked, the engine must start, to say that nothing will be saved. */
async function isFirstVisit(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length === 0;
  } catch {
    return false;
  }
}

/** Answers as `EngineApi` does. Any call that an empty workspace cannot answer loads the engine. */
export function engineOnDemand(): object {
  let listener: (event: WorkerEvent) => void = () => undefined;
  let otherTabs: BroadcastChannel | undefined;
  let engine: Promise<EngineApi> | undefined;

  const wake = (): Promise<EngineApi> =>
    (engine ??= import('./engine').then(async ({ createEngine }) => {
      const created = createEngine();
      otherTabs?.close();
      await created.start(listener);
      return created;
    }));

  const asleep = {
    async start(given: typeof listener): Promise<void> {
      listener = given;
      const firstVisit = isFirstVisit();
      otherTabs = new BroadcastChannel(CHANNEL);
      otherTabs.onmessage = () => void wake().then(() => listener({ type: 'changed' }));
      if (!(await firstVisit)) await wake();
    },
    ping: () => undefined,
    summary: async (): Promise<PageSummary> => (engine ? (await engine).summary() : emptySummary()),
    async addFiles(files: readonly DroppedFile[], openId?: string): Promise<Outcome> {
      const awake = wake();
      const largest = files.reduce((most, { file }) => Math.max(most, file.size), 0);
      // Fetched beside the engine, and not each in its turn. A failure shows when it is needed.
      void Promise.allSettled([
        import('./inputs'),
        areLikelySkills(files)
          ? import('./scanner').then(({ warmUp }) => warmUp())
          : import('./decoder').then(({ warmUp }) => warmUp(largest)),
      ]);
      return (await awake).addFiles(files, openId);
    },
  };

  return new Proxy(asleep, {
    get(_, name): unknown {
      if (Object.hasOwn(asleep, name)) return Reflect.get(asleep, name);
      return async (...values: unknown[]): Promise<unknown> => {
        const awake = await wake();
        const method: unknown = Reflect.get(awake, name);
        if (typeof method !== 'function') throw new TypeError(`The engine has no ${String(name)}.`);
        return Reflect.apply(method, awake, values);
      };
    },
  });
}
