import type { AlertsFacts } from '../alerts/model';
import { Refusal } from '../common/refusal';
import type { IntakeResult } from '../intake/model';
import type { Problem } from '../terms/problem';
import { combineThreat } from '../threat/combine';
import { NO_THREAT_DATA, type ThreatData } from '../threat/model';
import { addDocuments } from './adding/add';
import { withDependencyAlerts } from './adding/dependencies';
import { selfContained } from './adding/import-workspace';
import { withSample } from './adding/sample';
import type { Command, Outcome } from './commands/model';
import type { Effect } from './commands/handler';
import { applyCommand } from './commands/table';
import { History } from './history';
import { EMPTY_WORKSPACE, type Subject, type Workspace } from './model';
import { Queries } from './queries';
import type { SavedWorkspace } from './saved/schema';
import { excerptWorkspace, saveWorkspace } from './saved/write';
import type { Snapshot } from './snapshot';
import { threatStatus } from './threat-status';
import type { WorkspaceSummary } from './views/summary';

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
    const { workspace, threat } = saved;
    session.restore(
      saved.shared ? { ...workspace, subjects: selfContained(saved, options.today()) } : workspace,
      threat,
    );
    return session;
  }

  today(): string {
    return this.options.today();
  }

  get snapshot(): Snapshot {
    return { workspace: this.history.present, threat: this.threat, today: this.today() };
  }

  get problems(): readonly Problem[] {
    return this.reported;
  }

  get queries(): Queries {
    return new Queries(this.snapshot);
  }

  /** Starts again from a stored state. Undo is emptied, or it could revert another tab's work. */
  restore(workspace: Workspace, threat: ThreatData): void {
    this.history = new History(workspace);
    this.threat = threat;
  }

  add({ documents, problems }: IntakeResult): Outcome {
    const before = this.snapshot;
    const added = addDocuments(before, documents);
    const { workspace, threat } = added.snapshot;
    // A file that is given again supersedes what was said of it before.
    const sources = new Set([...documents, ...problems].map(({ source }) => source));
    this.reported = [
      ...this.reported.filter(({ source }) => !sources.has(source)),
      ...problems,
      ...added.problems,
    ];
    this.threat = threat;
    if (workspace !== before.workspace) this.history.push(workspace, added.message);
    return {
      changed: workspace !== before.workspace || threat !== before.threat,
      message: added.message,
      subjectIds: added.subjectIds,
    };
  }

  addSample({ documents, problems }: IntakeResult): Outcome {
    const workspace = withSample(this.snapshot, documents);
    this.reported = [...this.reported, ...problems.filter(({ level }) => level === 'error')];
    const subjectIds = workspace.subjects
      .filter(({ role }) => role === 'sample')
      .map(({ id }) => id);
    return this.commit({ workspace, message: 'Opened the sample.', subjectIds });
  }

  /** Threat data is evidence, not an edit, so undo leaves it alone. */
  addThreat(threat: Partial<ThreatData>): void {
    this.threat = combineThreat(this.threat, threat);
  }

  /** The alerts on a skill's pinned dependencies, as a subject linked to that skill. */
  addDependencyAlerts(skillId: string, facts: AlertsFacts): Outcome {
    return this.attempt(() => withDependencyAlerts(this.snapshot, skillId, facts));
  }

  run(command: Command): Outcome {
    return this.attempt(() => applyCommand(this.snapshot, command));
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
      problems: this.reported,
      threat: threatStatus(threat, today),
      attachments: [
        ...workspace.vex.map(({ source }) => ({ kind: 'vex' as const, source })),
        ...workspace.baselines.map(({ source }) => ({ kind: 'baseline' as const, source })),
      ],
      undo: this.history.undoLabel,
      redo: this.history.redoLabel,
      today,
    };
  }

  save(): SavedWorkspace {
    return saveWorkspace(this.snapshot);
  }

  excerpt(subjectIds?: readonly string[]): SavedWorkspace {
    return excerptWorkspace(this.snapshot, this.choose(subjectIds));
  }

  /** These subjects in this order; without ids, all of them. */
  choose(subjectIds: readonly string[] | undefined): readonly Subject[] {
    const { subjects } = this.history.present;
    const byId = new Map(subjects.map((subject) => [subject.id, subject]));
    return subjectIds?.flatMap((id) => byId.get(id) ?? []) ?? subjects;
  }

  private attempt(change: () => Effect): Outcome {
    try {
      return this.commit(change());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { changed: false, message: error.message, subjectIds: [] };
    }
  }

  private commit({ workspace, message, subjectIds = [] }: Effect): Outcome {
    this.history.push(workspace, message);
    return { changed: true, message, subjectIds };
  }
}

function stepped(verb: string, label: string | null): Outcome {
  return {
    changed: label !== null,
    message: label === null ? 'There is no step left.' : `${verb}: ${label}`,
    subjectIds: [],
  };
}
