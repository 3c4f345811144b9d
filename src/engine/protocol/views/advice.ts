import type { BucketCounts } from '../alerts';
import type { GateResult } from '../gates';
import type { RowQuery } from '../query';
import type { FindingRow } from './rows';

export interface Fix {
  readonly packageName: string;
  readonly ecosystem: string;
  readonly installed: readonly string[];
  /** Null when no fixed version is known. */
  readonly upgrade: string | null;
  /** The open verdicts that it clears, or with no upgrade, that wait for one. DEFER is always 0. */
  readonly clears: BucketCounts;
  /** The package's advisories that the upgrade does not clear, in words; usually empty. */
  readonly left: string;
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
  /** The gates that it aims at, as they stand now. */
  readonly gates: readonly GateResult[];
  readonly status: 'already' | 'possible' | 'impossible';
  /** What the plan achieves, or what no fix can change. */
  readonly explanation: string;
  readonly rowIds: readonly string[];
  /** The first of them, for showing. */
  readonly rows: readonly FindingRow[];
}
