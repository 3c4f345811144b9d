import type { GateResult } from '../../protocol/gates';
import type { Assessed } from '../../protocol/integrity';
import type { KindName } from '../../protocol/kinds';
import type { ApprovalRuling, LockEntry } from '../../protocol/lock';
import type { FixPlan } from '../../protocol/views/advice';
import type { Changes } from '../../protocol/views/changes';
import type { Equipment } from '../../protocol/views/set-up';
import type { SubjectCard } from '../../protocol/views/summary';
import type { Masker } from '../masking/masker';
import type { Block, CsvCells, Members, SarifEntry } from './exports';
import type { Ledger } from './ledger';
import type { JointLine, QueueLine } from './queue';
import type { Sheet } from './sheet';
import type { AnySubject, World } from './subject';
import type { Terms } from './terms';

/** A whole subject as recorded, for the exports and the command. */
export interface AnyResult extends Assessed {
  readonly kind: KindName;
  readonly card: SubjectCard;
  readonly gates: readonly GateResult[];
  /** How many findings or verdicts it has. */
  readonly size: number;
  /** Its rows that another subject of the same export shows. A flat list leaves them to that one. */
  readonly repeats?: ReadonlySet<string> | undefined;
}

/**
 * The other half of a kind: how it recognises a later report, what it advises, and
 * its part of each export. As with `SubjectKind`, give it only subjects that bear its name.
 */
export interface Reporter<
  Subject extends AnySubject,
  Around extends World,
  Result extends AnyResult,
> {
  readonly label: string;
  /** For a terminal, if it differs. */
  readonly shortLabel?: string;
  /** Which way the card's score runs: a lower `risk` is better, and a higher `score`. */
  readonly scale: 'risk' | 'score' | null;

  /** Above 0 when `next` may be a re-scan of `earlier`. The likeliest subject wins. */
  likeness(world: Around, earlier: Subject, next: Subject): number;
  /** Two likely subjects that have too little else in common to be sure, so the user is asked. */
  isInDoubt?(earlier: Subject, next: Subject): boolean;
  /** With its name and source, these find the few subjects whose likeness is worth working out. */
  matchKeys?(world: Around, subject: Subject): readonly string[];
  /** Names this scan, so that a reply to a masked share can say which one it is about. */
  scanId?(subject: Subject): string;
  /** ISO 8601, if the report says. */
  scannedAt?(subject: Subject): string | null;
  /** For reports with no date: a sign that `next` was made before `open`, as the end of a sentence. */
  signOfAge?(next: Subject, open: Subject): string | undefined;
  /** For reports that come in two halves: whether this is the second. */
  isAnswer?(facts: Subject['facts']): boolean;
  /** The two halves as one; null if they are no pair. */
  pair?(one: Subject['facts'], other: Subject['facts']): Subject['facts'] | null;
  /** The subject holding both halves, if that takes more than the new facts. */
  paired?(subject: Subject, facts: Subject['facts']): Subject;
  /** For a subject made of several reports: each as a subject of its own, and the way back. */
  readonly merging?: {
    reportsOf(subject: Subject): Subject[];
    join(world: Around, subject: Subject, reports: readonly Subject[]): Subject;
  };

  /** The records that it keeps with their history. Tabs, colleagues and replies merge these. */
  readonly ledgers: readonly Ledger<Subject, Around>[];
  /**
   * Takes what else is worth having from a colleague's copy, and notes what stays different.
   * `merged` is `own` with the copy's records.
   */
  joinCopy?(
    own: Subject,
    merged: Subject,
    theirs: Subject,
    note: (sentence: string) => void,
  ): Subject;
  /** Other lists to which two tabs may both have added, starting from `base`. */
  joinLists?(base: Subject, mine: Subject, theirs: Subject): Partial<Subject>;

  /** For kinds whose versions can be approved. */
  readonly versions?: Versions<Subject, Around>;

  /** Its lines in the overview. */
  queue(world: Around, subject: Subject): QueueLine[];
  /** In place of `queue` where several are open, for kinds whose subjects have work in common. */
  jointQueue?(world: Around, subjects: readonly Subject[]): JointLine[];
  /** What the search across subjects finds in it. Asked at each keystroke, so it must remember. */
  terms(world: Around, subject: Subject): readonly Terms[];
  fixPlan?(world: Around, subject: Subject): FixPlan;
  /** For kinds that give an agent tools. */
  equipment?(result: Result): Equipment;

  result(world: Around, subject: Subject): Result;
  /** The list of the result JSON that it goes in, if it is not a thing that gets a score. */
  readonly jsonList?: string;
  /** Its members in the result JSON, after the common ones. */
  json(result: Result, mask: Masker): Members;
  csv(result: Result, mask: Masker): Iterable<CsvCells>;
  /** May stop once it has `limit` entries, if they are the most urgent. Masked by the caller. */
  sarif(result: Result, limit: number): SarifEntry[];
  /** The folder that its files' paths start from, with a closing slash, if that is known. */
  folder?(result: Result): string;
  /** For Markdown and a share's plain summary. Masked by the caller. */
  blocks(result: Result): Block[];
  text(sheet: Sheet, result: Result): void;

  /** Data in which a secret may show itself, its earlier scan included. */
  clues(subject: Subject): unknown;
  resultClues(result: Result): unknown;
  /** The subject as a share carries it, before the masker goes over it. `world` is the share. */
  redact(world: Around, subject: Subject, mask: Masker): Subject;
  /** Its fields that never quote source, which a share with no code leaves as they are. */
  readonly withoutQuotes?: readonly string[];
  /** What a share of it holds, and how many source files stay behind. */
  tally(result: Result): { findings: number; alerts: number; sourceFilesLeftOut: number };
  /** Figures beyond the card's that masking must leave as they are. */
  figures(result: Result): unknown;
}

export interface Versions<Subject, Around> {
  /** The subject with a ruling on its present version. Refuses one that can take none. */
  rule(world: Around, subject: Subject, ruling: ApprovalRuling): Subject;
  /** The rulings of its own that hold. */
  lockEntries(world: Around, subject: Subject): LockEntry[];
  /** Against the approved version, or else the last. With `isNew`, all that it has counts as new. */
  changes(world: Around, subject: Subject, isNew?: boolean): Changes | null;
}

/** The share of their rows that two unnamed reports must have in common to be of one subject. */
export const ENOUGH_OVERLAP = 0.5;
