import type { Verdict } from '../../subjects/alerts/contract';
import type { Alert, AssetContext, Reachability } from '../../subjects/alerts/model';
import type { FindingScore } from '../../subjects/server/assessment';
import type { ServerFinding } from '../../subjects/server/model';
import type { SkillFinding } from '../findings';
import type { AssetField, Basis, Bucket, Signal } from '../alerts';
import type { CategoryKey } from '../categories';
import type { Severity } from '../severity';
import type { Placed } from '../../subjects/lists/list';
import type { Ruling } from '../../workspace/model';
import type { Move, OpenQuestion } from './advice';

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

export interface DecisionView extends Omit<Ruling, 'date'> {
  readonly by: 'analyst' | 'baseline' | 'report';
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

interface FindingDetail extends Placed {
  readonly row: FindingRow;
  /** One for each of the first locations. */
  readonly excerpts: readonly Excerpt[];
}

export interface SkillFindingDetail extends FindingDetail {
  readonly kind: 'skill';
  readonly finding: SkillFinding;
}

export interface ServerFindingDetail extends FindingDetail {
  readonly kind: 'mcp_server';
  readonly finding: ServerFinding;
  readonly score: FindingScore;
}

export interface BindingDetail extends Placed {
  readonly kind: 'alerts';
  readonly row: BindingRow;
  readonly alert: Omit<Alert, 'bindings'>;
  /** Its id and every known alias. */
  readonly ids: readonly string[];
  readonly verdict: Verdict;
  /** The verdict as a dropped k9 response gave it: show its evidence in place of ours. */
  readonly stated: Readonly<Record<string, unknown>> | null;
  /** Each activated floor in words. */
  readonly floors: readonly { readonly floor: string; readonly explanation: string }[];
  /** What put it in this context: a null glob means the default context. */
  readonly boundBy: { readonly glob: string | null; readonly manifest: string } | null;
  /** The same alert in its other contexts. */
  readonly siblings: readonly Pick<BindingRow, 'id' | 'context' | 'bucket'>[];
  /** For a REVIEW: the missing evidence, most decisive first. */
  readonly questions: readonly OpenQuestion[];
  /** Every single change that would move it. */
  readonly moves: readonly Move[];
}

export type RowDetail = SkillFindingDetail | ServerFindingDetail | BindingDetail;

/** What the selected bindings have in common, for the what-if controls. */
export interface SelectionView {
  readonly count: number;
  readonly reviews: number;
  /** As scored, so the default context shows as its values. A missing field is unknown. */
  readonly asset: AssetContext;
  readonly reachable: Reachability | null;
  /** The value that they share, whatever their bases; undefined when they differ. */
  readonly reachableValue: boolean | null | undefined;
  /** Fields on which they differ. */
  readonly mixed: readonly (AssetField | 'reachable')[];
  readonly defaulted: number;
}
