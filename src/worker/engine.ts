import { jsonChunks } from '../engine/base/json-chunks';
import { localToday } from '../engine/base/days';
import type { Advice } from '../engine/entries/advice';
import type { IntakeResult } from '../engine/entries/inputs';
import {
  GATE_FIELDS,
  type Outcome,
  type SavedWorkspace,
  Session,
  unchanged,
  type Workspace,
} from '../engine/entries/session';
import { WORKSPACE_FILE } from '../engine/protocol/ci';
import type { Task } from '../engine/protocol/progress';
import { ALL_ROWS } from '../engine/protocol/query';
import type { EngineApi, WorkerEvent } from './api';
import { whileIdle } from './idle';
import { Keeper } from './storage/keeper';

const PROGRESS_EVERY_MILLISECONDS = 80;
const CANCELLED = unchanged('Cancelled. Nothing was changed.');
const OPTIONS = { today: localToday };

type Records = typeof import('../engine/entries/records');
const records = (): Promise<Records> => import('../engine/entries/records');
const outgoing = (): Promise<typeof import('./share-out')> => import('./share-out');

export function createEngine(): EngineApi {
  const own = new Session(OPTIONS);
  let shared: { session: Session; saved: SavedWorkspace; opened: Workspace } | null = null;
  /** Files that wait for the user's word on merging them. */
  let waiting: { result: IntakeResult; openId?: string } | null = null;
  let listener: ((event: WorkerEvent) => void) | undefined;
  const keeper = new Keeper(own, (event) => listener?.(event));
  const running = new Set<AbortController>();
  const active = (): Session => shared?.session ?? own;

  const advice = async (): Promise<Advice> =>
    new (await import('../engine/entries/advice')).Advice(active());

  /** The subject that was just added. The page asks for the summary, its view and its rows in turn. */
  let expected: string | undefined;
  /** Works out the next answer while the page draws this one. */
  function anticipate(next: (subjectId: string) => unknown): void {
    if (expected !== undefined) setTimeout(next, 0, expected);
  }

  function kept(outcome: Outcome): Outcome {
    void keeper.save();
    return outcome;
  }

  function addOrAsk(
    code: Pick<Records, 'addIntake' | 'reviewMerge'>,
    result: IntakeResult,
    openId?: string,
  ): Outcome {
    const review = code.reviewMerge(own.snapshot, result.documents);
    if (!review) return code.addIntake(own, result, openId);
    waiting = { result, openId };
    return { ...unchanged(''), review };
  }

  async function reply(): Promise<ReturnType<Records['replyTo']>> {
    const { replyTo } = await records();
    const { workspace } = active().snapshot;
    return replyTo(shared?.opened ?? workspace, workspace);
  }

  async function buildIndexes(): Promise<void> {
    await keeper.save();
    await whileIdle(active().queries.indexingSteps());
  }

  /** Runs work that shows progress and can be cancelled. */
  async function long(work: (task: Task) => Promise<Outcome>): Promise<Outcome> {
    const controller = new AbortController();
    let shownAt = 0;
    running.add(controller);
    try {
      return await work({
        signal: controller.signal,
        onProgress(progress) {
          if (performance.now() - shownAt < PROGRESS_EVERY_MILLISECONDS) return;
          shownAt = performance.now();
          listener?.({ type: 'progress', progress });
        },
      });
    } catch (error) {
      if (!controller.signal.aborted) throw error;
      return CANCELLED;
    } finally {
      running.delete(controller);
      if (running.size === 0) listener?.({ type: 'progress', progress: null });
      void buildIndexes();
    }
  }

  return {
    async start(given) {
      listener = given;
      await keeper.start();
      void buildIndexes();
    },
    ping: () => undefined,

    summary() {
      anticipate((id) => own.queries.subject(id));
      return {
        ...active().summary(),
        shared: shared && { createdOn: shared.saved.shared?.createdOn ?? localToday() },
      };
    },
    async overview() {
      const current = await advice();
      void whileIdle(current.searchIndexingSteps());
      return current.overview();
    },
    search: async (words) => (await advice()).search(words),
    trends: async (id) => (await advice()).trends(id),
    subject(subjectId) {
      anticipate((id) => own.queries.rows(id, ALL_ROWS, 0, 0));
      expected = undefined;
      return active().queries.subject(subjectId);
    },
    rows: (id, query, offset, limit) => active().queries.rows(id, query, offset, limit),
    detail: (id, rowId, query) => active().queries.detail(id, rowId, query),
    history: async (id, rowId) => (await records()).historyOf(active().snapshot, id, rowId),
    source: (id, path) => active().queries.source(id, path),
    selection: (id, selection) => active().queries.selection(id, selection),
    questions: async (id) => (await advice()).questions(id),
    fixes: async (id, offset, limit) => (await advice()).fixes(id, offset, limit),
    fixPlan: async (id) => (await advice()).fixPlan(id),
    scenarios: async (id) => (await advice()).scenarios(id),
    setUp: async (chosenIds, offIds) => (await advice()).setUp(chosenIds, offIds),
    changes: async (id) =>
      (await import('../engine/entries/approvals')).changesOf(active().snapshot, id),
    policy: async () => (await advice()).policy(),
    gateFields: () => GATE_FIELDS,
    lookUps() {
      const { cves, advisories } = active().queries.lookUps();
      return { cves: cves.length, advisories: advisories.length };
    },

    async prepare() {
      const [{ warmUp }] = await Promise.all([import('./decoder'), import('./inputs')]);
      if (running.size === 0) warmUp();
    },
    addFiles: (files, openId) =>
      long(async (task) => {
        const { addIntake, readDropped, reviewMerge } = await import('./inputs');
        const result = await readDropped(files, task, own.keptText);
        task.signal?.throwIfAborted();
        // A shared view is never stored, so the user's files go to their own workspace.
        shared = null;
        const outcome = addOrAsk({ addIntake, reviewMerge }, result, openId);
        expected = outcome.subjectIds.length === 1 ? outcome.subjectIds[0] : undefined;
        return outcome;
      }),
    async merge(answers) {
      const { addIntake } = await records();
      const files = waiting;
      waiting = null;
      if (!files || !answers) return CANCELLED;
      return kept(addIntake(own, files.result, files.openId, answers));
    },
    addProject: (subjectId, files) =>
      long(async (task) =>
        (await import('./project')).addProject(active(), subjectId, files, task),
      ),
    openSample: (base) =>
      long(async (task) => {
        const { addSample, fetchSample, readDropped } = await import('./inputs');
        const result = await readDropped(await fetchSample(base), task);
        shared = null;
        return addSample(own, result);
      }),
    fetchOnline: (request, addresses) =>
      long(async (task) => {
        const { fetchOnline } = await import('../engine/entries/online');
        return fetchOnline(active(), request, {
          ...task,
          addresses,
          fetch: (input, init) => fetch(input, init),
        });
      }),
    cancel() {
      for (const controller of running) controller.abort();
    },
    run(command, author) {
      // The page will ask for this view, but only once it has heard of the change.
      if (command.type === 'whatIf') setTimeout(() => active().queries.subject(command.subjectId));
      return kept(active().run(command, author));
    },
    async approve(request, author) {
      const { ruleOn } = await import('../engine/entries/approvals');
      return kept(active().attempt((snapshot) => ruleOn(snapshot, request), author));
    },
    undo: () => kept(active().undo()),
    redo: () => kept(active().redo()),
    dismissProblems() {
      active().dismissProblems();
      void keeper.save();
    },
    forgetEverything() {
      shared = null;
      waiting = null;
      return keeper.forget();
    },

    downloadWorkspace: (options) => ({
      fileName: WORKSPACE_FILE,
      file: new Blob([...jsonChunks(active().save(options)), '\n'], { type: 'application/json' }),
    }),
    downloadLock: async () => (await import('./downloads')).lockFile(active()),
    downloadPolicy: async () => (await import('./downloads')).policyFile(active()),
    downloadContexts: async (id) => (await import('./downloads')).contextsFile(active(), id),

    exportChoices: async () => (await outgoing()).exportChoices(),
    previewShare: async (request) => (await outgoing()).preview(active(), request),
    exportAs: async (id, request) => (await outgoing()).exportAs(id, active(), request),
    async openShare(source) {
      const saved = await (await import('./share-in')).readShare(source);
      const session = Session.open(saved, OPTIONS);
      shared = { session, saved, opened: session.snapshot.workspace };
      return { view: saved.shared?.view ?? '' };
    },
    replySize: async () => (await records()).countRecords((await reply()).subjects),
    downloadReply: async () => ({
      fileName: 'reply.riskdeck.json',
      file: new Blob([JSON.stringify(await reply(), null, 2), '\n'], { type: 'application/json' }),
    }),
    async leaveShared(keep) {
      const left = shared;
      shared = null;
      if (!left || !keep) return unchanged('Back in your own workspace.');
      const saved = {
        ...left.session.save(),
        shared: { createdOn: localToday(), view: '', ...left.saved.shared },
      };
      return kept(
        addOrAsk(await records(), {
          documents: [{ kind: 'workspace', source: 'Shared view', saved }],
          problems: [],
        }),
      );
    },
  };
}
