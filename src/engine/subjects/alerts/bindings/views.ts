import type { AssetField, BucketCounts } from '../../../protocol/alerts';
import type { Integrity } from '../../../protocol/integrity';
import type { RowQuery } from '../../../protocol/query';
import type { BindingRow, Placed } from '../../../protocol/views/rows';
import type { CommonView, Rescan } from '../../../protocol/views/subject';
import type { ThreatStatus } from '../../../threat/status';
import type { Move, OpenQuestion } from '../advice/one-verdict';
import type { GlobUse, RiskContext } from '../contexts/model';
import type { BatchStats, Verdict } from '../model/contract';
import type { Patch } from '../model/edits';
import type { Accounting, Alert, AssetContext, Reachability } from '../model/facts';
import type { BucketMove } from '../table/figures';
import type { UnusedStatement } from '../vex/model';

export interface QualityFlag {
  readonly flag: string;
  readonly title: string;
  readonly remedy: string;
  /** The rows behind it. */
  readonly query: RowQuery;
}

/** An adopted edit or a record of reachability that no declared context holds. */
export interface Override {
  /** What `removeOverride` knows it by. */
  readonly index: number;
  /** "Lifecycle: dev". */
  readonly change: string;
  readonly note: string | null;
  /** "3 bindings" or "all of web". */
  readonly scope: string;
  /** How many it applies to in this scan. */
  readonly verdicts: number;
  readonly query: RowQuery;
}

export interface AlertsView extends CommonView {
  readonly kind: 'alerts';
  readonly producers: readonly string[];
  readonly rubricVersion: string;
  /** The verdicts are a k9 response's, whether or not it stated statistics to check. */
  readonly stated: boolean;
  readonly integrity: Integrity;
  readonly inconclusive: string | null;
  readonly accounting: Accounting;
  /** "129 records: 31 closed, 8 merged, 90 alerts". */
  readonly accountingText: string;
  /** These follow the what-if. The list of unbound keys is cut to 20; `unbound` counts them. */
  readonly stats: BatchStats;
  readonly unbound: number;
  readonly flags: readonly QualityFlag[];
  /** `stats.buckets`, less what decisions dismiss. */
  readonly openBuckets: BucketCounts;
  /** Largest first, at most 200. The id is empty for bindings that name no context. */
  readonly contexts: readonly {
    readonly id: string;
    readonly buckets: BucketCounts;
    readonly query: RowQuery;
  }[];
  /** Alerts that are DEFER in every context, and their share of `alerts_total`. */
  readonly noise: { readonly deferred: number; readonly fraction: number };
  /** The data that scored this subject: for the sample or a share, its own. */
  readonly threat: ThreatStatus;
  /** Alerts with no threat reading, and those among them that have no known CVE. */
  readonly withoutReading: number;
  readonly withoutCve: number;
  /** With adopted edits applied; what the contexts form starts from. */
  readonly riskContext: RiskContext | null;
  readonly overrides: readonly Override[];
  /** Contexts that this report could take: a file that is waiting, and other projects'. */
  readonly offeredContexts: readonly {
    readonly label: string;
    readonly riskContext: RiskContext;
  }[];
  readonly globs: readonly GlobUse[];
  /** The checkout folders taken off absolute manifest paths before the globs were matched. */
  readonly roots: readonly string[];
  /** The commonest manifests, to help in writing globs. */
  readonly manifests: readonly { readonly path: string; readonly alerts: number }[];
  readonly vex: {
    readonly applied: number;
    readonly unused: readonly UnusedStatement[];
    readonly unusedCount: number;
  };
  readonly project: {
    readonly name: string;
    readonly date: string;
    /** How many verdicts rest on each kind of finding. Kinds with none are left out. */
    readonly findings: readonly { readonly text: string; readonly query: RowQuery }[];
    /** The contexts' paths have changed since, so only what holds for the whole project is used. */
    readonly contextsChanged: boolean;
  } | null;
  /** False for a k9 response with no request beside it. */
  readonly editable: boolean;
  readonly whatIf: {
    /** The edits in words, oldest first. */
    readonly edits: readonly string[];
    readonly baseline: BucketCounts;
    readonly moves: readonly BucketMove[];
  } | null;
  readonly scenarios: readonly string[];
  readonly rescan: (Rescan & { readonly earlier: BucketCounts }) | null;
  readonly skillId: string | null;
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

/** One column of the comparison: the baseline, then the open what-if, then each named scenario. */
export interface ScenarioColumn {
  readonly kind: 'baseline' | 'draft' | 'scenario';
  readonly name: string;
  readonly edits: readonly string[];
  readonly stats: Omit<BatchStats, 'findings_without_context_binding'>;
  readonly moves: readonly BucketMove[];
  readonly failedGates: number;
}
