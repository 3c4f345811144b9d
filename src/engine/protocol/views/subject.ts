import type { GlobUse, RiskContext } from '../../subjects/alerts/contexts/model';
import type { BatchStats } from '../../subjects/alerts/contract';
import type { BucketMove } from '../../subjects/alerts/figures';
import type { Accounting } from '../../subjects/alerts/model';
import type { UnusedStatement } from '../../subjects/alerts/vex/model';
import type { GateResult } from '../../policy/outcome';
import type { ServerAssessment } from '../../subjects/server/assessment';
import type { ServerFacts } from '../../subjects/server/model';
import type { SkillAssessment } from '../../subjects/skill/assessment';
import type { SkillFacts } from '../../subjects/skill/model';
import type { SkillFile } from '../findings';
import type { BucketCounts } from '../alerts';
import type { CategoryScores } from '../categories';
import type { Integrity } from '../integrity';
import type { RowQuery } from '../query';
import type { ListShape } from './rows';
import type { SubjectCard, ThreatStatus } from './summary';

/** What differs from the scan before. The `change` facet lists the new and the changed. */
export interface Rescan {
  readonly source: string;
  readonly addedOn: string;
  readonly added: number;
  readonly changed: number;
  readonly goneCount: number;
  /** The first few hundred, each with its severity or bucket at the time. */
  readonly gone: readonly { readonly title: string; readonly was: string }[];
}

interface CommonView {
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
  /** A recommendation, or a grade's letter. */
  readonly verdict: string;
  readonly categories: CategoryScores;
}

interface FindingsView<Assessment> extends CommonView {
  /** After decisions, before the what-if. */
  readonly assessment: Assessment;
  /** With the dismissed findings counted too; null when none is dismissed. */
  readonly withDismissed: ScoreShape | null;
  /** With the ticked findings fixed: the radar's third shape. */
  readonly whatIf: (ScoreShape & { readonly fixed: number }) | null;
  readonly rescan: (Rescan & { readonly earlier: ScoreShape }) | null;
}

export interface SkillView extends FindingsView<SkillAssessment> {
  readonly kind: 'skill';
  readonly facts: Omit<SkillFacts, 'findings' | 'files'>;
  readonly files: readonly (Omit<SkillFile, 'text'> & {
    readonly findings: number;
    readonly hasText: boolean;
  })[];
  /** The subject that holds the alerts on its dependencies, once they are looked up. */
  readonly alertsId: string | null;
}

export interface ServerView extends FindingsView<ServerAssessment> {
  readonly kind: 'mcp_server';
  readonly facts: Omit<ServerFacts, 'findings' | 'sourceFiles'>;
  /** By finding id, for the top contributors to score v2. An id may stand for several titles. */
  readonly contributorTitles: ReadonlyMap<string, readonly string[]>;
}

export interface QualityFlag {
  readonly flag: string;
  readonly title: string;
  readonly remedy: string;
  /** The rows behind it. */
  readonly query: RowQuery;
}

export type { BucketMove };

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
  readonly globs: readonly GlobUse[];
  /** The checkout folders taken off absolute manifest paths before the globs were matched. */
  readonly roots: readonly string[];
  /** The commonest manifests, to help in writing globs. */
  readonly manifests: readonly { readonly path: string; readonly alerts: number }[];
  readonly vex: { readonly applied: number; readonly unused: readonly UnusedStatement[] };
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

export type SubjectView = SkillView | ServerView | AlertsView;

export interface SourceView {
  readonly path: string;
  readonly text: string;
}
