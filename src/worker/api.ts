import type { OnlineRequest } from '../engine/entries/online';
import type { Export, SharePreview } from '../engine/entries/outputs';
import type {
  BatchQuestion,
  Command,
  GateField,
  Outcome,
  PolicyView,
  RowDetail,
  ScenarioColumn,
  SelectionView,
  SubjectView,
  WorkspaceSummary,
} from '../engine/entries/session';
import type { Progress } from '../engine/protocol/progress';
import type { RowQuery, Selection } from '../engine/protocol/query';
import type { ThreatAddresses } from '../engine/protocol/services';
import type { FixPage, FixPlan } from '../engine/protocol/views/advice';
import type { MergeAnswers, RecordView } from '../engine/protocol/views/records';
import type { RowPage } from '../engine/protocol/views/rows';
import type { SearchResult } from '../engine/protocol/views/search';
import type { Trend } from '../engine/protocol/views/trend';
import type { SetUpView } from '../engine/protocol/views/set-up';
import type { SourceView } from '../engine/protocol/views/subject';
import type { QueueItem } from '../engine/protocol/views/summary';
import type { KeeperEvent, StorageStatus } from './storage/keeper';
import type { ApprovalRequest } from '../engine/entries/approvals';
import type { Changes } from '../engine/protocol/views/changes';

/** A file that the user gave. A folder's members have its name as their first path segment. */
export interface DroppedFile {
  readonly path: string;
  readonly file: Blob;
}

export type WorkerEvent =
  /** Null when the work has ended. */
  { readonly type: 'progress'; readonly progress: Progress | null } | KeeperEvent;

export interface Download {
  readonly fileName: string;
  readonly file: Blob;
  /** Something that the file could not hold. */
  readonly note?: string;
}

export interface PageSummary extends WorkspaceSummary {
  /** Set while a shared view is open in place of the user's workspace. */
  readonly shared: { readonly createdOn: string } | null;
}

export interface ShareRequest {
  readonly subjectIds: readonly string[];
  /** The page's fragment, without the `#`. */
  readonly view: string;
  /** Whether a share leaves out even the line that each finding points to. */
  readonly withoutCode?: boolean;
  /** The page's address, without its fragment. The app's files lie beside it. */
  readonly pageUrl: string;
}

/** Where a shared view comes from. */
export type ShareSource =
  | { readonly kind: 'link'; readonly payload: string }
  | { readonly kind: 'embedded'; readonly json: string }
  /** Fetched at once: for another origin, ask the user first. */
  | { readonly kind: 'address'; readonly url: string; readonly pageOrigin: string };

export type ExportChoice = Omit<Export, 'write'>;

export type { OnlineRequest, StorageStatus };

/**
 * The engine as the page sees it. A query on a subject that is gone gives null or nothing.
 * A method that fails rejects with an Error whose message is fit to show.
 */
export interface EngineApi {
  /** Call once, first. It restores the saved workspace; pass the listener through comlink's `proxy`. */
  start(listener: (event: WorkerEvent) => void): Promise<void>;
  /** Answers at once, to show that the worker is alive. */
  ping(): void;

  summary(): PageSummary;
  overview(): Promise<readonly QueueItem[]>;
  search(words: string): Promise<SearchResult>;
  /** Of one subject, or with null of the workspace. None until there are two scans. */
  trends(subjectId: string | null): Promise<readonly Trend[]>;
  subject(subjectId: string): SubjectView | null;
  rows(subjectId: string, query: RowQuery, offset: number, limit: number): RowPage;
  detail(subjectId: string, rowId: string, query: RowQuery): RowDetail | null;
  history(subjectId: string, rowId: string): Promise<readonly RecordView[]>;
  source(subjectId: string, path: string): SourceView | null;
  selection(subjectId: string, selection: Selection): SelectionView | null;
  questions(subjectId: string): Promise<readonly BatchQuestion[]>;
  fixes(subjectId: string, offset: number, limit: number): Promise<FixPage>;
  fixPlan(subjectId: string): Promise<FixPlan | null>;
  scenarios(subjectId: string): Promise<readonly ScenarioColumn[]>;
  setUp(chosenIds: readonly string[] | null, offIds: readonly string[]): Promise<SetUpView>;
  changes(subjectId: string): Promise<Changes | null>;
  policy(): Promise<PolicyView>;
  gateFields(): readonly GateField[];
  /** How many ids each opt-in would send. */
  lookUps(): { readonly cves: number; readonly advisories: number };

  /** Loads the code that `addFiles` needs. */
  prepare(): Promise<void>;
  /** Pasted text is a file too. Problems go to the summary. */
  addFiles(files: readonly DroppedFile[], openId?: string): Promise<Outcome>;
  /** Reads one folder or archive as the project that these alerts are about. */
  addProject(subjectId: string, files: readonly DroppedFile[]): Promise<Outcome>;
  /** Answers the `review` of the last outcome. With null, its files are dropped. */
  merge(answers: MergeAnswers | null): Promise<Outcome>;
  /** `base` is the absolute address of the folder that holds the sample's index. */
  openSample(base: string): Promise<Outcome>;
  /** Uses the network: call it only on the user's click. A failure keeps the last good data. */
  fetchOnline(request: OnlineRequest, addresses: ThreatAddresses): Promise<Outcome>;
  /** Stops `addFiles`, `addProject` or `fetchOnline`, which then changes nothing. */
  cancel(): void;
  /** `author` goes on the records that the command makes. */
  run(command: Command, author?: string): Outcome;
  approve(request: ApprovalRequest, author: string): Promise<Outcome>;
  undo(): Outcome;
  redo(): Outcome;
  dismissProblems(): void;
  /** Empties the workspace, the threat data, the undo history and browser storage. */
  forgetEverything(): Promise<void>;

  /** Without `wholeFeeds`, it has only the EPSS readings that the alerts use. */
  downloadWorkspace(options?: { wholeFeeds: boolean }): Download;
  downloadLock(): Promise<Download>;
  downloadPolicy(): Promise<Download>;
  /** The subject's baseline contexts as `risk-context.yaml`. */
  downloadContexts(subjectId: string): Promise<Download>;

  exportChoices(): Promise<readonly ExportChoice[]>;
  previewShare(request: ShareRequest): Promise<SharePreview>;
  exportAs(id: string, request: ShareRequest): Promise<Download>;
  /** Shows a shared view in place of the user's workspace, and gives the sender's fragment. */
  openShare(source: ShareSource): Promise<{ readonly view: string }>;
  /** How many records have been made in the shared view. */
  replySize(): Promise<number>;
  downloadReply(): Promise<Download>;
  /** Returns to the user's own workspace; with `keep`, adds the shared subjects to it. */
  leaveShared(keep: boolean): Promise<Outcome>;
}
