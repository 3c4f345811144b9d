import type { SubjectCard } from './summary';

/** A decision, a reachability record or an approval, as a history shows it. */
export interface RecordView {
  /** Tells it from the others on its row. */
  readonly key: string;
  readonly says: string;
  readonly reason: string;
  /** Empty if no name was set. */
  readonly by: string;
  readonly day: string | null;
  /** A `rival` says something else than the record that stands, and was made without sight of it. */
  readonly status: 'standing' | 'rival' | 'replaced';
}

export interface RecordChange {
  readonly title: string;
  readonly before: string | null;
  readonly after: RecordView;
}

export interface Conflict {
  readonly id: string;
  readonly title: string;
  /** The first is the most cautious, and stands unless another is chosen. */
  readonly records: readonly (RecordView & { readonly isOwn: boolean })[];
}

export interface SubjectMerge {
  readonly before: SubjectCard | null;
  readonly after: SubjectCard;
  /** The first few hundred. */
  readonly changes: readonly RecordChange[];
  readonly changeCount: number;
  readonly conflicts: readonly Conflict[];
}

/** What files would do to subjects that are open. */
export interface MergeReview {
  readonly sources: readonly string[];
  readonly subjects: readonly SubjectMerge[];
  /** Whatever else they bring, or differ in, in sentences. */
  readonly notes: readonly string[];
  /** False for a reply, which holds no subjects. */
  readonly canKeepApart: boolean;
}

export interface MergeAnswers {
  /** By conflict id, the key of the record that is to stand. */
  readonly chosen?: Readonly<Record<string, string>>;
  /** Adds the files' subjects beside the open ones. */
  readonly keepApart?: boolean;
  /** Who settles the conflicts. */
  readonly author?: string;
}
