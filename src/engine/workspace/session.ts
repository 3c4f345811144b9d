import { Refusal } from '../base/refusal';
import type { Problem } from '../protocol/problem';
import type { SubjectCard } from '../protocol/views/summary';
import type { Subject } from '../subjects/table';
import { combineThreat } from '../threat/combine';
import { NO_THREAT_DATA, type ThreatData } from '../threat/model';
import { threatStatus, type ThreatStatus } from '../threat/status';
import { type Command, type Outcome, unchanged } from './commands/model';
import { applyCommand } from './commands/table';
import { Queries } from './queries';
import { type SavedWorkspace, subjectsOf } from './saved/schema';
import { excerptWorkspace, saveWorkspace } from './saved/write';
import type { Effect } from './state/effect';
import { History } from './state/history';
import { keptTextIn } from './state/kept-text';
import { EMPTY_WORKSPACE, type SessionState, type Workspace } from './state/model';
import { findSubject, type Snapshot } from './state/snapshot';

export interface SessionOptions {
  /** `YYYY-MM-DD`. */
  readonly today: () => string;
}

/** A workspace that is open: the one place where it changes, for the page and the command alike. */
export class Session {
  private history = new History<Workspace>(EMPTY_WORKSPACE);
  private threat: ThreatData = NO_THREAT_DATA;
  private reported: readonly Problem[] = [];

  constructor(private readonly options: SessionOptions) {}

  static open(saved: SavedWorkspace, options: SessionOptions): Session {
    const session = new Session(options);
    session.restore(
      { ...saved.workspace, subjects: subjectsOf(saved, options.today()) },
      saved.threat,
    );
    return session;
  }

  today(): string {
    return this.options.today();
  }

  get snapshot(): Snapshot {
    return { workspace: this.history.present, threat: this.threat, today: this.today() };
  }

  get state(): SessionState {
    return { workspace: this.history.present, threat: this.threat, problems: this.reported };
  }

  get problems(): readonly Problem[] {
    return this.reported;
  }

  /** Characters of scanned text in memory, with what undo or a restoring would bring back. */
  get keptText(): number {
    return keptTextIn(this.history.states);
  }

  get queries(): Queries {
    return new Queries(this.snapshot);
  }

  /** Starts again from a stored state, with nothing to undo. */
  restore(workspace: Workspace, threat: ThreatData, problems: readonly Problem[] = []): void {
    this.history = new History(workspace);
    this.threat = threat;
    this.reported = problems;
  }

  /** Takes in another tab's work. `merge` lets undo take back this tab's steps and no others. */
  follow(
    { workspace, threat, problems }: SessionState,
    merge: (base: Workspace, mine: Workspace, theirs: Snapshot) => Workspace,
  ): void {
    this.history.follow(workspace, (from, to, present) =>
      merge(from, to, { ...this.snapshot, workspace: present }),
    );
    this.threat = threat;
    this.reported = problems;
  }

  /** Takes a state that files have led to. Only a change to the workspace is an undo step. */
  advance({ workspace, threat }: Snapshot, label: string): Omit<Outcome, 'subjectIds'> {
    const isStep = workspace !== this.history.present;
    const changed = isStep || threat !== this.threat;
    this.threat = threat;
    if (isStep) this.history.push(workspace, label);
    return { changed, message: label, ...(changed && !isStep && { undoable: false }) };
  }

  /** Forgets what was said of the `superseded` sources before. */
  report(problems: readonly Problem[], superseded: ReadonlySet<string> = new Set()): void {
    this.reported = this.reported.filter(({ source }) => !superseded.has(source)).concat(problems);
  }

  /** Threat data is evidence, not an edit, so undo leaves it alone. */
  addThreat(threat: Partial<ThreatData>): void {
    this.threat = combineThreat(this.threat, threat);
  }

  /** `author` goes on the records that the command makes. */
  run(command: Command, author = ''): Outcome {
    return this.attempt((snapshot) => applyCommand(snapshot, command), author);
  }

  /** The snapshot for a change that `author` makes now. */
  signedBy(author: string): Snapshot {
    const id = crypto.getRandomValues(new BigUint64Array(1)).join();
    return { ...this.snapshot, signature: { id, by: author.trim(), at: new Date().toISOString() } };
  }

  undo(): Outcome {
    return stepped('Undid', this.history.undo());
  }

  redo(): Outcome {
    return stepped('Redid', this.history.redo());
  }

  dismissProblems(): void {
    this.reported = [];
  }

  summary(): WorkspaceSummary {
    const { workspace, threat, today } = this.snapshot;
    return {
      subjects: this.queries.cards(),
      problems: this.reported.filter(({ namesakes = [] }) =>
        namesakes.every((id) => findSubject(workspace, id)),
      ),
      threat: threatStatus(threat, today),
      attachments: [
        ...workspace.vex.map(({ source }) => ({ kind: 'vex' as const, source })),
        ...workspace.baselines.map(({ source }) => ({ kind: 'baseline' as const, source })),
        ...(workspace.locks ?? []).map(({ source }) => ({ kind: 'lock' as const, source })),
      ],
      removed: (workspace.removed ?? []).map(({ key, removedOn, subject: { name, source } }) => ({
        key,
        name,
        source,
        removedOn,
      })),
      undo: this.history.undoLabel,
      redo: this.history.redoLabel,
      today,
    };
  }

  save(options?: { wholeFeeds: boolean }): SavedWorkspace {
    return saveWorkspace(this.snapshot, options?.wholeFeeds);
  }

  excerpt(subjectIds?: readonly string[]): SavedWorkspace {
    return excerptWorkspace(this.snapshot, this.choose(subjectIds));
  }

  /** These subjects in this order; without ids, all of them. */
  choose(subjectIds: readonly string[] | undefined): readonly Subject[] {
    const workspace = this.history.present;
    return subjectIds?.flatMap((id) => findSubject(workspace, id) ?? []) ?? workspace.subjects;
  }

  /** Makes a change that can be undone, or says why it was refused. */
  attempt(change: (snapshot: Snapshot) => Effect, author = ''): Outcome {
    try {
      const { workspace, message, subjectIds = [] } = change(this.signedBy(author));
      this.history.push(workspace, message);
      return { changed: true, message, subjectIds };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return unchanged(error.message);
    }
  }
}

function stepped(verb: string, label: string | null): Outcome {
  return {
    changed: label !== null,
    message: label === null ? 'There is no step left.' : `${verb}: ${label}`,
    subjectIds: [],
  };
}

export interface WorkspaceSummary {
  /** In the order of arrival; many skills from one archive come worst first. */
  readonly subjects: readonly SubjectCard[];
  readonly problems: readonly Problem[];
  /** The user's own threat data. The sample's and a share's are in their subjects' views. */
  readonly threat: ThreatStatus;
  readonly attachments: readonly {
    readonly kind: 'vex' | 'baseline' | 'lock';
    readonly source: string;
  }[];
  /** The subjects that can be restored, the latest first. */
  readonly removed: readonly Readonly<Record<'key' | 'name' | 'source' | 'removedOn', string>>[];
  /** What undo and redo would do; null when there is nothing. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly today: string;
}
