import { isSameJson } from '../../engine/base/equal';
import { Refusal } from '../../engine/base/refusal';
import { messageOf } from '../../engine/protocol/text';
import {
  EMPTY_WORKSPACE,
  mergeStates,
  mergeWorkspaces,
  NO_THREAT_DATA,
  type Session,
  type SessionState,
} from '../../engine/entries/session';
import { CHANNEL } from './channel';
import { Store } from './store';

/** Sent in place of the usual null, because empty storage alone may be the browser's doing. */
const FORGOTTEN = 'forgotten';
const EMPTY: SessionState = { workspace: EMPTY_WORKSPACE, threat: NO_THREAT_DATA, problems: [] };

/** Keeps a session, its stored copy and the other tabs in step. */
export class Keeper {
  private readonly store = new Store();
  private channel: BroadcastChannel | undefined;
  /** The session's state when it last matched the stored one. */
  private synced = EMPTY;
  private queue = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly emit: (event: KeeperEvent) => void,
  ) {}

  start(): Promise<void> {
    return this.enqueue(async () => {
      this.channel = new BroadcastChannel(CHANNEL);
      this.channel.onmessage = ({ data }) =>
        void this.enqueue(async () => {
          if (data === FORGOTTEN) this.restore(EMPTY);
          await this.pull();
          await this.push();
        });
      this.restore((await this.store.read())?.state ?? EMPTY);
    });
  }

  stop(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  /** Call after any change. It settles once the change is stored, or the failure is reported. */
  save(): Promise<void> {
    if (!this.isDirty()) return this.queue;
    this.emit({ type: 'storage', storage: { state: 'saving' } });
    return this.enqueue(() => this.push());
  }

  forget(): Promise<void> {
    this.restore(EMPTY);
    return this.enqueue(async () => {
      await this.store.clear();
      this.synced = EMPTY;
      this.channel?.postMessage(FORGOTTEN);
    });
  }

  private restore(state: SessionState): void {
    this.session.restore(state.workspace, state.threat, state.problems);
    this.synced = state;
  }

  private isDirty(): boolean {
    const { workspace, threat, problems } = this.session.state;
    const { synced } = this;
    const isSameMessages = isSameJson(problems, synced.problems);
    return workspace !== synced.workspace || threat !== synced.threat || !isSameMessages;
  }

  private async push(): Promise<void> {
    while (this.isDirty()) {
      const { state } = this.session;
      // A newer release's data fails the pull, and so is never written over.
      if (!(await this.store.write(state))) await this.pull();
      else {
        this.synced = state;
        this.channel?.postMessage(null);
      }
    }
  }

  private async pull(): Promise<void> {
    const stored = await this.store.read();
    const theirs = stored?.state ?? EMPTY;
    // What storage lost by being emptied, nobody removed.
    const base = stored?.continues ? this.synced : EMPTY;
    const { session } = this;
    session.follow(mergeStates(base, session.state, theirs, session.today()), mergeWorkspaces);
    this.synced = theirs;
    this.emit({ type: 'changed' });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).then(
      () => {
        if (!this.isDirty()) this.emit({ type: 'storage', storage: { state: 'saved' } });
      },
      (error: unknown) =>
        this.emit({ type: 'storage', storage: { state: 'failed', message: explain(error) } }),
    );
    return this.queue;
  }
}

function explain(error: unknown): string {
  if (error instanceof Refusal)
    return `The workspace stored in this browser could not be opened, so nothing is being saved over it. ${error.message}`;
  if (error instanceof Error && error.name === 'QuotaExceededError')
    return 'This browser’s storage is full, so your latest changes are not saved.';
  return `This browser’s storage is unavailable, so your changes are not saved (${messageOf(error)}).`;
}

export type StorageStatus =
  | { readonly state: 'saved' | 'saving' }
  /** Full, unavailable, or holding data that this release cannot read. Offer an export. */
  | { readonly state: 'failed'; readonly message: string };

export type KeeperEvent =
  | { readonly type: 'storage'; readonly storage: StorageStatus }
  /** Another tab changed the workspace: every query is stale. */
  | { readonly type: 'changed' };
