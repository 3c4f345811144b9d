import { policyWarnings } from '../policy/evaluate';
import { policyToFlags } from '../policy/flags';
import type { Problem } from '../protocol/problem';
import { ask } from './ask';
import { baselineRiskContext } from '../subjects/alerts/bindings/contexts';
import { fixPage } from '../subjects/alerts/bindings/fix-list';
import { batchQuestions } from '../subjects/alerts/bindings/questions';
import { bindingsState } from '../subjects/alerts/bindings/state';
import { compareScenarios } from '../subjects/alerts/bindings/view';
import { planFixes } from '../subjects/findings/fix-plan';
import { findingsState } from '../subjects/findings/state';
import type { Subject } from './model';
import { buildQueue } from './queue';
import type { Session } from './session';
import type { Snapshot } from './snapshot';
import type { BatchQuestion, FixPage, FixPlan, ScenarioColumn } from '../protocol/views/advice';
import type { PolicyView, QueueItem } from '../protocol/views/summary';

const SHELL_SAFE = /^[\w.,:/@=+-]+$/;

/** What to do about one moment of the workspace. The empty page needs none of it, so it loads later. */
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

  questions(subjectId: string): BatchQuestion[] {
    return ask(this.snapshot, subjectId, batchQuestions, null) ?? [];
  }

  fixes(subjectId: string, offset: number, limit: number): FixPage {
    return (
      ask(this.snapshot, subjectId, (state) => fixPage(state, offset, limit), null) ?? {
        total: 0,
        fixes: [],
      }
    );
  }

  fixPlan(subjectId: string): FixPlan | null {
    return ask(this.snapshot, subjectId, null, planFixes);
  }

  scenarios(subjectId: string): ScenarioColumn[] {
    return (
      ask(
        this.snapshot,
        subjectId,
        ({ subject }) => compareScenarios(this.snapshot, subject),
        null,
      ) ?? []
    );
  }

  contexts(subjectId: string): ReturnType<typeof baselineRiskContext> | null {
    return ask(this.snapshot, subjectId, baselineRiskContext, null);
  }

  policy(): PolicyView {
    const { policy, subjects } = this.snapshot.workspace;
    const quote = (word: string): string =>
      SHELL_SAFE.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
    const gatesOf = (subject: Subject): PolicyView['results'][number]['gates'] =>
      (subject.kind === 'alerts'
        ? bindingsState(this.snapshot, subject)
        : findingsState(this.snapshot, subject)
      ).gates;
    return {
      policy,
      warnings: policyWarnings(policy),
      command: ['riskdeck score FILES', ...policyToFlags(policy).map(quote)].join(' '),
      results: subjects
        .map((subject) => ({
          subject: { id: subject.id, kind: subject.kind, name: subject.name },
          gates: gatesOf(subject),
        }))
        .filter(({ gates }) => gates.length > 0),
    };
  }
}
