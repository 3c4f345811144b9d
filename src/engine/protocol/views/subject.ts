import type { CategoryScores } from '../categories';
import type { GateResult } from '../gates';
import type { ListShape } from './rows';
import type { SubjectCard } from './summary';

/** What differs from the scan before. The `change` facet lists the new and the changed. */
export interface Rescan {
  readonly source: string;
  readonly addedOn: string;
  /** Set when that scan is the approved one, which need not be the last. */
  readonly isApproved?: boolean;
  readonly added: number;
  readonly changed: number;
  readonly goneCount: number;
  /** The first few hundred, each with its severity or bucket at the time. */
  readonly gone: readonly { readonly title: string; readonly was: string }[];
}

export interface CommonView {
  readonly card: SubjectCard;
  readonly list: ListShape;
  /** These follow the what-if. */
  readonly gates: readonly GateResult[];
  /** How many rows a decision or a baseline dismisses, and how many decisions have reopened. */
  readonly dismissed: number;
  readonly reopened: number;
}

export interface ScoreShape {
  readonly score: number;
  /** A recommendation, a grade's letter, or `INCONCLUSIVE` in its place. */
  readonly verdict: string;
  readonly categories: CategoryScores;
}

export interface FindingsView<Assessment> extends CommonView {
  /** After decisions, before the what-if. */
  readonly assessment: Assessment;
  /** With the dismissed findings counted too; null when none is dismissed. */
  readonly withDismissed: ScoreShape | null;
  /** With the ticked findings fixed: the radar's third shape. */
  readonly whatIf: (ScoreShape & { readonly fixed: number }) | null;
  readonly rescan: (Rescan & { readonly earlier: ScoreShape }) | null;
}

export interface SourceView {
  readonly path: string;
  readonly text: string;
}
