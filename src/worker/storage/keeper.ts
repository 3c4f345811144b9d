import { Refusal } from '../../engine/base/refusal';
import { messageOf } from '../../engine/protocol/text';
import { EMPTY_WORKSPACE, NO_THREAT_DATA, type Session } from '../../engine/entries/session';
import type { State } from './parts';
import { Store } from './store';

const CHANNEL = 'riskdeck-workspace';
const EMPTY: State = { workspace: EMPTY_WORKSPACE, threat: NO_THREAT_DATA };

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
      this.channel.onmessage = () => void this.enqueue(() => this.pull(true));
      await this.pull(false);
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
    return this.enqueue(async () => {
      while (this.isDirty()) {
        const { workspace, threat } = this.session.snapshot;
        // Stored data that cannot be read fails the pull, and so is never written over.
        if (!(await this.store.write({ workspace, threat }))) await this.pull(true);
        else {
          this.synced = { workspace, threat };
          this.channel?.postMessage(null);
        }
      }
    });
  }

  forget(): Promise<void> {
    this.session.restore(EMPTY.workspace, EMPTY.threat);
    this.session.dismissProblems();
    return this.enqueue(async () => {
      await this.store.clear();
      this.synced = EMPTY;
      this.channel?.postMessage(null);
    });
  }

  private isDirty(): boolean {
    const { workspace, threat } = this.session.snapshot;
    return workspace !== this.synced.workspace || threat !== this.synced.threat;
  }

  private async pull(announce: boolean): Promise<void> {
    const theirs = (await this.store.read()) ?? EMPTY;
    if (!announce && !this.isDirty()) {
      this.session.restore(theirs.workspace, theirs.threat);
      this.synced = theirs;
      return;
    }
    const { mergeFields, mergeWorkspaces } = await import('../../engine/entries/tabs');
    const base = this.synced;
    const mine = this.session.snapshot;
    this.session.restore(
      mine.workspace === base.workspace
        ? theirs.workspace
        : mergeWorkspaces(base.workspace, mine.workspace, { ...mine, ...theirs }),
      mine.threat === base.threat
        ? theirs.threat
        : mergeFields(base.threat, mine.threat, theirs.threat),
    );
    this.synced = theirs;
    if (announce) this.emit({ type: 'changed' });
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
