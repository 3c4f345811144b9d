import type { GateResult } from '../../policy/outcome';
import type { Policy } from '../../policy/model';
import type { IntegrityStatus } from '../integrity';
import type { Problem } from '../problem';
import type { RowQuery } from '../query';
import type { FeedOrigin } from '../../threat/model';
import type { Subject } from '../../workspace/model';

/** `unknown` is for whatever is unresolved or inconclusive; only `ok` may be green. */
export type Tone = 'danger' | 'unknown' | 'caution' | 'ok';

export interface SubjectCard {
  readonly id: string;
  readonly kind: Subject['kind'];
  readonly role: Subject['role'];
  readonly name: string;
  readonly source: string;
  readonly addedOn: string;
  /** The verdict in a few words: "Do not install", "Grade F", "3 to fix today". */
  readonly verdict: string;
  /** One sentence that says why. */
  readonly reason: string;
  readonly tone: Tone;
  /** A skill's risk or a server's overall score; null for alerts. */
  readonly score: number | null;
  readonly integrity: IntegrityStatus;
  readonly failedGates: number;
  readonly hasWhatIf: boolean;
  /** True for scanner output, which contexts bind and which can be merged. */
  readonly fromScanner: boolean;
}

export interface FeedStatus extends FeedOrigin {
  readonly entries: number;
  readonly ageDays: number | null;
  /** A week old or more. */
  readonly stale: boolean;
}

export interface ThreatStatus {
  readonly kev: FeedStatus | null;
  readonly epss: FeedStatus | null;
  readonly resolvedAdvisories: number;
}

export interface WorkspaceSummary {
  /** In the order of arrival; many skills from one archive come worst first. */
  readonly subjects: readonly SubjectCard[];
  readonly problems: readonly Problem[];
  /** The user's own threat data. The sample's and a share's are in their subjects' views. */
  readonly threat: ThreatStatus;
  readonly attachments: readonly { readonly kind: 'vex' | 'baseline'; readonly source: string }[];
  /** What undo and redo would do; null when there is nothing. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly today: string;
}

/** One line of the overview. */
export interface QueueItem {
  readonly id: string;
  readonly tone: Tone;
  /** A word or two for its badge: "Fix today", "Gate failed", "Mismatch". */
  readonly badge: string;
  readonly action: string;
  readonly reason: string;
  /** Where it leads. Null for a file that did not load. */
  readonly subject: Pick<SubjectCard, 'id' | 'kind' | 'name'> | null;
  readonly query: RowQuery | null;
  readonly rowId: string | null;
}

export interface PolicyView {
  readonly policy: Policy;
  readonly warnings: readonly string[];
  /** The same gates as a shell command. */
  readonly command: string;
  readonly results: readonly {
    readonly subject: Pick<SubjectCard, 'id' | 'kind' | 'name'>;
    readonly gates: readonly GateResult[];
  }[];
}

/** What each opt-in look-up would send. */
export interface LookUps {
  /** CVEs of the user's alerts that have no EPSS reading. */
  readonly cves: readonly string[];
  /** Advisories with no known CVE that have not been looked up. */
  readonly advisories: readonly string[];
}
