// Whole subjects with their scores, for the exports and the command line.
import type { BatchStats, Verdict } from '../subjects/alerts/contract';
import type { Alert } from '../subjects/alerts/model';
import type { GateResult } from '../policy/outcome';
import type { ServerAssessment } from '../subjects/server/assessment';
import type { ServerFacts } from '../subjects/server/model';
import type { SkillAssessment } from '../subjects/skill/assessment';
import type { SkillFacts } from '../subjects/skill/model';
import type { Problem } from '../protocol/problem';
import type { FixPage } from '../protocol/views/advice';
import type { BindingRow, FindingRow } from '../protocol/views/rows';
import type { AlertsView } from '../protocol/views/subject';
import type { SubjectCard } from '../protocol/views/summary';

interface CommonResult {
  readonly card: SubjectCard;
  readonly gates: readonly GateResult[];
}

interface FindingsResult<Facts, Assessment> extends CommonResult {
  readonly facts: Facts;
  /** After decisions. */
  readonly assessment: Assessment;
  /** One for each of `facts.findings`, by index. */
  readonly rows: readonly FindingRow[];
}

export interface SkillResult extends FindingsResult<SkillFacts, SkillAssessment> {
  readonly kind: 'skill';
}

export interface ServerResult extends FindingsResult<ServerFacts, ServerAssessment> {
  readonly kind: 'mcp_server';
}

export interface BindingResult {
  readonly row: BindingRow;
  readonly verdict: Verdict;
  /** Whether `row.decision` is set, without building the row. */
  readonly decided: boolean;
  /** The verdict exactly as a dropped k9 response gave it; write this one where it is set. */
  readonly stated: Readonly<Record<string, unknown>> | null;
}

export interface AlertResult {
  readonly alert: Alert;
  /** Its id and every known alias. */
  readonly ids: readonly string[];
  readonly bindings: readonly BindingResult[];
}

export interface AlertsResult extends CommonResult {
  readonly kind: 'alerts';
  readonly view: AlertsView;
  /** Whole, unlike `view.stats`. */
  readonly stats: BatchStats;
  /** Built one at a time, so that a large subject is never in memory twice. */
  readonly alerts: (order: 'input' | 'urgency') => Iterable<AlertResult>;
  readonly fixes: (limit: number) => FixPage;
}

export type SubjectResult = SkillResult | ServerResult | AlertsResult;

/** Always the recorded state: a what-if never reaches an export or an exit code. */
export interface Results {
  readonly subjects: readonly SubjectResult[];
  readonly problems: readonly Problem[];
}
