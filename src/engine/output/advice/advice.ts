import type { PolicyView } from '../../policy/model';
import type { Problem } from '../../protocol/problem';
import type { FixPage, FixPlan } from '../../protocol/views/advice';
import type { SearchResult } from '../../protocol/views/search';
import type { Trend } from '../../protocol/views/trend';
import type { SetUpView } from '../../protocol/views/set-up';
import type { QueueItem } from '../../protocol/views/summary';
import { baselineRiskContext } from '../../subjects/alerts/bindings/contexts';
import { fixPage } from '../../subjects/alerts/bindings/fix-list';
import { batchQuestions } from '../../subjects/alerts/bindings/questions';
import { compareScenarios } from '../../subjects/alerts/bindings/view';
import type { BatchQuestion, ScenarioColumn } from '../../subjects/alerts/bindings/views';
import { policyWarnings } from '../../subjects/gates';
import { kindOf, reporterOf } from '../../subjects/table';
import type { Session } from '../../workspace/session';
import { findBindings, findSubject, type Snapshot } from '../../workspace/state/snapshot';
import { buildQueue } from './queue';
import { viewSetUp } from './set-up';
import { searchSubjects } from './search';
import { subjectTrend, workspaceTrends } from './trend';

/** What to do about one moment of the workspace. It loads when a view asks for it. */
export class Advice {
  private readonly snapshot: Snapshot;
  private readonly problems: readonly Problem[];

  constructor(session: Session) {
    this.snapshot = session.snapshot;
    this.problems = session.problems;
  }

  overview(): QueueItem[] {
    return buildQueue(this.snapshot, this.problems);
  }

  search(words: string): SearchResult {
    return searchSubjects(this.snapshot, words);
  }

  /** Steps to take while idle, so that the first search does not wait. */
  searchIndexingSteps(): (() => unknown)[] {
    const { snapshot } = this;
    return snapshot.workspace.subjects.map(
      (subject) => () => reporterOf(subject).terms(snapshot, subject),
    );
  }

  /** Of one subject, or with null of the workspace. */
  trends(subjectId: string | null): Trend[] {
    if (subjectId === null) return workspaceTrends(this.snapshot);
    const subject = findSubject(this.snapshot.workspace, subjectId);
    return subject ? subjectTrend(this.snapshot, subject) : [];
  }

  questions(subjectId: string): BatchQuestion[] {
    const state = findBindings(this.snapshot, subjectId);
    return state ? batchQuestions(state) : [];
  }

  fixes(subjectId: string, offset: number, limit: number): FixPage {
    const state = findBindings(this.snapshot, subjectId);
    return state ? fixPage(state, offset, limit) : { total: 0, fixes: [] };
  }

  fixPlan(subjectId: string): FixPlan | null {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    return (subject && reporterOf(subject).fixPlan?.(this.snapshot, subject)) ?? null;
  }

  scenarios(subjectId: string): ScenarioColumn[] {
    const state = findBindings(this.snapshot, subjectId);
    return state ? compareScenarios(this.snapshot, state.subject) : [];
  }

  contexts(subjectId: string): ReturnType<typeof baselineRiskContext> | null {
    const state = findBindings(this.snapshot, subjectId);
    return state && baselineRiskContext(state);
  }

  setUp(chosenIds: readonly string[] | null, offIds: readonly string[]): SetUpView {
    const candidates = this.snapshot.workspace.subjects.flatMap((subject) => {
      const reporter = reporterOf(subject);
      const equipment = reporter.equipment?.(reporter.result(this.snapshot, subject));
      return equipment ? { ...equipment, id: subject.id, name: subject.name } : [];
    });
    return viewSetUp(candidates, chosenIds, offIds);
  }

  policy(): PolicyView {
    const { policy, subjects } = this.snapshot.workspace;
    return {
      policy,
      warnings: policyWarnings(policy),
      results: subjects
        .map((subject) => ({
          subject: { id: subject.id, kind: subject.kind, name: subject.name },
          gates: kindOf(subject).assess(this.snapshot, subject).gates,
        }))
        .filter(({ gates }) => gates.length > 0),
    };
  }
}
