import type { Policy } from '../../policy/model';
import type { Basis } from '../../protocol/alerts';
import type { RowQuery, Selection } from '../../protocol/query';
import type { MergeReview } from '../../protocol/views/records';
import type { RiskContext } from '../../subjects/alerts/contexts/model';
import type { Patch } from '../../subjects/alerts/model/edits';
import type { Ruling } from '../../subjects/kind/subject';
import type { Effect } from '../state/effect';
import type { Snapshot } from '../state/snapshot';

interface On {
  readonly subjectId: string;
}
interface OnRows extends On {
  readonly selection: Selection;
}
interface OnScenario extends On {
  readonly name: string;
}

/** Every change that the analyst can make, by name. Each can be undone. */
export interface Commands {
  removeSubjects: { readonly subjectIds: readonly string[] };
  /** These take the keys in the summary's list of removed subjects. */
  restoreSubjects: { readonly keys: readonly string[] };
  deleteRemoved: { readonly keys: readonly string[] };
  renameSubject: On & { readonly name: string };
  /** Joins scanner reports on one project into the first of them. */
  mergeSubjects: { readonly subjectIds: readonly string[] };
  /** For a report that was wrongly taken as a re-scan: makes the two scans two subjects. */
  separateRescan: On;
  /** For a re-scan that was not recognised: makes this subject the next scan of `earlierId`. */
  joinRescan: On & { readonly earlierId: string };
  setContexts: On & { readonly riskContext: RiskContext | null };
  /** Forgets what the project's files showed. */
  removeProject: On;
  removeAttachment: { readonly kind: 'vex' | 'baseline' | 'lock'; readonly source: string };
  setPolicy: { readonly policy: Policy };
  /** Adds the starter policy's gates. Those that are set already stay as they are. */
  addStarterGates: object;

  /** `shown` is the list's query: the edited rows stay in that list if they stop passing it. */
  whatIf: OnRows & { readonly patch: Patch; readonly shown?: RowQuery };
  /** The what-if of a skill or a server. */
  tickFixed: OnRows & { readonly fixed: boolean };
  resetWhatIf: On;
  saveScenario: OnScenario;
  openScenario: OnScenario;
  deleteScenario: OnScenario;
  /** Makes a named scenario, or with a null name the open what-if, part of the baseline. */
  adoptScenario: On & { readonly name: string | null };
  removeOverride: On & { readonly index: number };

  /** Records evidence in the baseline, under a newly minted token. */
  recordReachability: OnRows & {
    readonly value: boolean | null;
    readonly basis: Basis;
    readonly note: string;
  };
  /** Takes back what agents recorded on these rows, and leaves people's records alone. */
  undoAgentRecords: OnRows;
  /** A null ruling clears. REVIEW verdicts are left out of a dismissal, and the outcome says so. */
  decide: OnRows & { readonly ruling: Ruling | null };
}

export type Command<Type extends keyof Commands = keyof Commands> = {
  [Name in Type]: { readonly type: Name } & Commands[Name];
}[Type];

/** What a change did, or why it did nothing. */
export interface Outcome {
  readonly changed: boolean;
  /** False for a change that is no undo step, such as new threat data. */
  readonly undoable?: false;
  /** Set when files wait for the user's word on merging them. */
  readonly review?: MergeReview;
  /** One sentence for a toast; also the label of the undo step. */
  readonly message: string;
  /** The subjects that it added or replaced. */
  readonly subjectIds: readonly string[];
}

export function unchanged(message: string): Outcome {
  return { changed: false, message, subjectIds: [] };
}

/** Returns the next workspace, or throws a `Refusal` that says why there is none. */
export type Handler<Type extends keyof Commands> = (
  snapshot: Snapshot,
  command: Commands[Type],
) => Effect;
