import type { BatchStats } from '../../subjects/alerts/contract';
import type { Patch } from '../../subjects/alerts/edits';
import type { BucketCounts } from '../alerts';
import type { RowQuery } from '../query';
import type { FindingRow } from './rows';
import type { BucketMove } from './subject';

export type { Move, OpenQuestion } from '../../subjects/alerts/advice/one-verdict';

/** Missing evidence that many REVIEW verdicts share. */
export interface BatchQuestion {
  readonly question: string;
  readonly topic: 'threat' | 'reachability' | 'asset';
  /** The REVIEW verdicts that it bears on; an answer's patch is meant for these. */
  readonly query: RowQuery;
  readonly reviews: number;
  /** How many the least and the most helpful answer settle. */
  readonly settlesAtLeast: number;
  readonly settlesAtMost: number;
  readonly answers: readonly {
    readonly label: string;
    readonly buckets: BucketCounts;
    readonly patch: Patch | null;
  }[];
}

export interface Fix {
  readonly packageName: string;
  readonly ecosystem: string;
  readonly installed: readonly string[];
  /** Null when no fixed version is known. */
  readonly upgrade: string | null;
  /** The open verdicts that it clears, or with no upgrade, that wait for one. DEFER is always 0. */
  readonly clears: BucketCounts;
  /** The rationale of its most urgent verdict. */
  readonly because: string;
  readonly action: string;
  readonly effect: string;
  /** The two joined by a colon, as one line. */
  readonly text: string;
  readonly query: RowQuery;
}

export interface FixPage {
  readonly total: number;
  readonly fixes: readonly Fix[];
}

/** "Shortest way to pass". */
export interface FixPlan {
  /** "Pass the policy" or "Reach SAFE". */
  readonly goal: string;
  readonly status: 'already' | 'possible' | 'impossible';
  /** What the plan achieves, or what no fix can change. */
  readonly explanation: string;
  readonly rowIds: readonly string[];
  /** The first of them, for showing. */
  readonly rows: readonly FindingRow[];
}

/** One column of the comparison: the baseline, then the open what-if, then each named scenario. */
export interface ScenarioColumn {
  readonly kind: 'baseline' | 'draft' | 'scenario';
  readonly name: string;
  readonly edits: readonly string[];
  readonly stats: Omit<BatchStats, 'findings_without_context_binding'>;
  readonly moves: readonly BucketMove[];
  readonly failedGates: number;
}
