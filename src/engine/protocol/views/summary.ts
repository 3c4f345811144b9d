import type { IntegrityStatus } from '../integrity';
import type { KindName, Role } from '../kinds';
import type { RowQuery } from '../query';
import type { ApprovalView } from '../approval';

/** Most urgent first. `unknown` is for whatever is unresolved or inconclusive; only `ok` may be green. */
export const TONES = ['danger', 'unknown', 'caution', 'ok'] as const;
export type Tone = (typeof TONES)[number];

export function compareTones(a: Tone, b: Tone): number {
  return TONES.indexOf(a) - TONES.indexOf(b);
}

export interface SubjectCard {
  readonly id: string;
  readonly kind: KindName;
  readonly role: Role;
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
  /** Whatever the verdict, something was not read. */
  readonly isInconclusive: boolean;
  readonly failedGates: number;
  readonly hasWhatIf: boolean;
  /** True for scanner output, which contexts bind and which can be merged. */
  readonly fromScanner: boolean;
  /** For whatever Riskdeck scanned itself. */
  readonly approval?: ApprovalView;
  /** The day on which its repository was added again without it. */
  readonly goneOn?: string;
  /** In the summary: a skill's plugin, or a plugin's marketplace, if that is open too. */
  readonly holderId?: string;
}

/** One line of the overview. */
export interface QueueItem {
  readonly id: string;
  readonly tone: Tone;
  /** A word or two for its badge: "Fix today", "Gate failed", "Mismatch". */
  readonly badge: string;
  readonly action: string;
  readonly reason: string;
  /** Where it leads. Null for a file that did not load, and for a line with parts. */
  readonly subject: Pick<SubjectCard, 'id' | 'kind' | 'name'> | null;
  readonly query: RowQuery | null;
  readonly rowId: string | null;
  /** Where it stands for several subjects: the line of each. */
  readonly parts?: readonly QueueItem[];
}

/** What each opt-in look-up would send. */
export interface LookUps {
  /** CVEs of the user's alerts that have no EPSS reading. */
  readonly cves: readonly string[];
  /** Advisories with no known CVE that have not been looked up. */
  readonly advisories: readonly string[];
}
