import type { Basis, Bucket, Signal } from '../alerts';
import type { CategoryKey } from '../categories';
import type { DecisionStatus } from '../decisions';
import type { Severity } from '../severity';
import type { ProjectStatus } from '../project';

export interface FacetView {
  readonly key: string;
  readonly label: string;
  /** Counts are over the whole subject. Empty for a facet that only links set, such as `package`. */
  readonly options: readonly {
    readonly value: string;
    readonly label: string;
    readonly count: number;
  }[];
}

/**
 * How a list can be filtered and sorted.
 *
 * Findings have the facets `severity`, `category` (or `none`), `decision`, `change` and `file`.
 * Verdicts have `bucket`, `context`, `signal`, `basis`, `floor`, `gap`, `decision`, `change`,
 * `whatif` (`moved`) and `package`.
 */
export interface ListShape {
  readonly total: number;
  readonly facets: readonly FacetView[];
  /** The first is the default. */
  readonly sorts: readonly { readonly key: string; readonly label: string }[];
}

export interface DecisionView {
  readonly status: DecisionStatus;
  readonly reason: string;
  readonly expires: string | null;
  readonly by: 'analyst' | 'baseline' | 'report';
  /** The analyst's name, if one was set. Nobody has verified it. */
  readonly author?: string;
  readonly date: string | null;
  /** Why it no longer holds. A reopened row counts as open. */
  readonly reopened: string | null;
}

interface CommonRow {
  /** Stable across re-scans. */
  readonly id: string;
  readonly decision: DecisionView | null;
  /** Left out of the score and the gates, by a decision that holds. */
  readonly dismissed: boolean;
  /** Since the scan before; `was` is the earlier severity or bucket. */
  readonly change:
    { readonly kind: 'new' } | { readonly kind: 'changed'; readonly was: string } | null;
}

export interface FindingRow extends CommonRow {
  readonly kind: 'finding';
  readonly severity: Severity;
  readonly title: string;
  /** The rule or analyzer. */
  readonly rule: string;
  readonly category: CategoryKey | null;
  /** "scripts/run.py:12", or a tool's name; may be empty. */
  readonly place: string;
  readonly locations: number;
  /** What it adds to the score's sum. */
  readonly points: number;
  readonly fixed: boolean;
}

export interface BindingRow extends CommonRow {
  readonly kind: 'binding';
  readonly key: string;
  readonly vulnId: string;
  /** Both empty when unknown. */
  readonly packageName: string;
  readonly ecosystem: string;
  readonly title: string;
  /** True on the first of its alert's rows in this order; the others follow directly. */
  readonly leadsAlert: boolean;
  readonly context: string;
  readonly bucket: Bucket;
  readonly rationale: string;
  /** Set where an agent's record is the evidence in force. */
  readonly agent: { readonly model: string; readonly note: string } | null;
  /** What the project's files show, where they are the evidence in force. */
  readonly project: { readonly status: ProjectStatus; readonly reason: string } | null;
  readonly signal: Signal;
  readonly percentile: number | null;
  readonly reachable: boolean | null;
  /** Null where a k9 response does not say. */
  readonly basis: Basis | null;
  readonly floors: readonly string[];
  readonly inherent: number | null;
  readonly residual: number | null;
  /** Set when the what-if touches it. `from` equals `bucket` when the verdict held. */
  readonly whatIf: { readonly from: Bucket; readonly reason: string } | null;
}

export type Row = FindingRow | BindingRow;

export interface RowPage {
  /** How many rows pass the query. */
  readonly total: number;
  readonly rows: readonly Row[];
}

export interface Excerpt {
  readonly file: string;
  readonly line: number | null;
  readonly endLine: number | null;
  /** The number of `lines[0]`. `lines` is empty when neither source nor snippet is at hand. */
  readonly firstLine: number;
  readonly lines: readonly string[];
}

export interface FindingDetail extends Placed {
  readonly row: FindingRow;
  /** One for each of the first locations. */
  readonly excerpts: readonly Excerpt[];
}

export interface Placed {
  /** In the query's order; null when the query leaves this row out. */
  readonly index: number | null;
  readonly total: number;
  readonly nextId: string | null;
}
