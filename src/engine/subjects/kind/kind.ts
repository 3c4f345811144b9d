import * as z from 'zod';
import type { Gate } from '../../policy/gate';
import type { PinnedDependency } from '../../protocol/findings';
import type { GateResult } from '../../protocol/gates';
import type { RowQuery, Selection } from '../../protocol/query';
import type { SubjectCard } from '../../protocol/views/summary';
import type { List } from '../lists/list';
import type { ScanSummary } from './scans';
import type { AnySubject, Fresh, Ruling, World } from './subject';

/**
 * How one kind of subject is saved, judged, shown and worked on. Its `Reporter` has the rest.
 *
 * The members are methods, which lets the table hand out any kind as a kind of every subject. Give
 * a kind only subjects that bear its name.
 */
export interface SubjectKind<Subject extends AnySubject, Around extends World, View, Detail> {
  /** The saved form. */
  readonly schema: z.ZodType<Subject> & z.core.$ZodTypeDiscriminable;
  /** Its own; the common gates apply as well. Kinds may share a gate. */
  readonly gates: readonly Gate[];
  readonly takesBaselines: boolean;
  create(world: Around, fresh: Fresh, facts: Subject['facts']): Subject;

  /** As recorded: a what-if shows only in the view, the list and a detail. */
  assess(world: Around, subject: Subject): { card: SubjectCard; gates: readonly GateResult[] };
  view(world: Around, subject: Subject): View;
  list(world: Around, subject: Subject): List;
  detail(world: Around, subject: Subject, rowId: string, query: RowQuery): Detail | null;
  source?(subject: Subject, path: string): string | undefined;
  /** The files of each scan that it keeps. */
  keptFiles?(subject: Subject): (readonly { readonly text?: string }[])[];
  /** What can be looked up in OSV. */
  dependencies?(subject: Subject): readonly PinnedDependency[];
  /** Work worth doing while idle. */
  indexingSteps?(world: Around, subject: Subject): (() => unknown)[];

  /** A null ruling clears. Refuses a selection that can take no decision. */
  decide(
    world: Around,
    subject: Subject,
    selection: Selection,
    ruling: Ruling | null,
  ): Changed<Subject>;
  /** The rows of other subjects that show the same findings as these of `subject`, of any kind. */
  twinRows?(world: Around, subject: AnySubject, rowIds: () => readonly string[]): TwinRows[];
  /** A what-if for kinds whose rows can be ticked off. */
  tickFixed?(
    world: Around,
    subject: Subject,
    selection: Selection,
    fixed: boolean,
  ): Changed<Subject>;
  /** Null when it has none. */
  withoutWhatIf(subject: Subject): Subject | null;
  /** For kinds that have a trend. */
  summarise?(world: Around, subject: Subject): ScanSummary;
  /** The earlier subject with its work, holding the later one's report. */
  rescan(world: Around, earlier: Subject, later: Subject): Subject;
  /** The earlier scan keeps the work, and the later starts afresh. Null with no earlier scan. */
  splitRescan(
    subject: Subject,
    fresh: Omit<Fresh, 'role' | 'source' | 'addedOn'>,
  ): [Subject, Subject] | null;
  /** For a kind that stands on other subjects: the subject, ready to travel without them. */
  apart?(world: Around, subject: Subject): Subject;
  /** The subject carrying whatever scored it, so that it scores the same in another workspace. */
  selfContained(world: Around, subject: Subject, sharedOn: string): Subject;
}

export interface TwinRows {
  readonly subjectId: string;
  readonly ids: string[];
}

export interface Changed<Subject> {
  readonly subject: Subject;
  /** One sentence for a toast. */
  readonly message: string;
}
