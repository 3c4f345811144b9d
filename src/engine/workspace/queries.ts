import { idsOf } from '../alerts/aliases';
import { isCve } from '../alerts/import/identity';
import { indexEpss } from '../alerts/reading';
import { alertsOf } from '../alerts/table';
import { policyWarnings } from '../policy/evaluate';
import { policyToFlags } from '../policy/flags';
import type { Problem } from '../terms/problem';
import type { RowQuery, Selection } from '../terms/query';
import { indexingSteps } from './bindings/columns';
import { baselineRiskContext } from './bindings/contexts';
import { bindingDetail, viewSelection } from './bindings/detail';
import { fixPage } from './bindings/fix-list';
import { bindingsList } from './bindings/list';
import { batchQuestions } from './bindings/questions';
import { type BindingsState, bindingsState } from './bindings/state';
import { bindingsView, compareScenarios } from './bindings/view';
import { bindingsCard, findingsCard } from './cards';
import { planFixes } from './findings/fix-plan';
import { findingsList } from './findings/list';
import { filesOf, findSource } from './findings/source';
import { type FindingsState, findingsState } from './findings/state';
import { findingDetail, findingsView } from './findings/view';
import { type List, pageOf } from './lists/list';
import type { Subject } from './model';
import { buildQueue } from './queue';
import { findSubject, type Snapshot } from './snapshot';
import type { BatchQuestion, FixPage, FixPlan, ScenarioColumn } from './views/advice';
import type { RowDetail, RowPage, SelectionView } from './views/rows';
import type { SourceView, SubjectView } from './views/subject';
import type { LookUps, PolicyView, QueueItem, SubjectCard } from './views/summary';

const SHELL_SAFE = /^[\w.,:/@=+-]+$/;

/** Every question that can be asked of one moment of the workspace. Nothing here changes it. */
export class Queries {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly problems: readonly Problem[],
  ) {}

  /** As recorded: a what-if shows only inside its subject. */
  cards(): SubjectCard[] {
    return this.snapshot.workspace.subjects.map((subject) =>
      subject.kind === 'alerts'
        ? bindingsCard(bindingsState(this.snapshot, subject))
        : findingsCard(findingsState(this.snapshot, subject)),
    );
  }

  overview(): QueueItem[] {
    return buildQueue(this.snapshot, this.problems);
  }

  subject(subjectId: string): SubjectView | null {
    const { workspace } = this.snapshot;
    return this.ask<SubjectView>(
      subjectId,
      (state) => bindingsView(state, this.snapshot),
      (state) => findingsView(state, workspace),
    );
  }

  rows(subjectId: string, query: RowQuery, offset: number, limit: number): RowPage {
    const list = this.ask<List>(subjectId, bindingsList, findingsList);
    return list ? pageOf(list, query, offset, limit) : { total: 0, rows: [] };
  }

  detail(subjectId: string, rowId: string, query: RowQuery): RowDetail | null {
    return this.ask<RowDetail | null>(
      subjectId,
      (state) => bindingDetail(state, rowId, query),
      (state) => findingDetail(state, rowId, query),
    );
  }

  source(subjectId: string, path: string): SourceView | null {
    const text = this.ask(
      subjectId,
      null,
      ({ subject }) => findSource(filesOf(subject), path)?.text,
    );
    return text == null ? null : { path, text };
  }

  selection(subjectId: string, selection: Selection): SelectionView | null {
    return this.ask(subjectId, (state) => viewSelection(state, selection), null);
  }

  questions(subjectId: string): BatchQuestion[] {
    return this.ask(subjectId, batchQuestions, null) ?? [];
  }

  fixes(subjectId: string, offset: number, limit: number): FixPage {
    return (
      this.ask(subjectId, (state) => fixPage(state, offset, limit), null) ?? { total: 0, fixes: [] }
    );
  }

  fixPlan(subjectId: string): FixPlan | null {
    return this.ask(subjectId, null, planFixes);
  }

  scenarios(subjectId: string): ScenarioColumn[] {
    return (
      this.ask(subjectId, ({ subject }) => compareScenarios(this.snapshot, subject), null) ?? []
    );
  }

  contexts(subjectId: string): ReturnType<typeof baselineRiskContext> | null {
    return this.ask(subjectId, baselineRiskContext, null);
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

  /** Never the sample's or a share's ids: those are not the user's to send. */
  lookUps(subjectIds?: readonly string[]): LookUps {
    const { workspace, threat } = this.snapshot;
    const known = new Set(threat.aliases.map(({ id }) => id));
    const cves = new Set<string>();
    const advisories = new Set<string>();
    for (const subject of workspace.subjects) {
      if (
        subject.kind !== 'alerts' ||
        subject.evidence ||
        subjectIds?.includes(subject.id) === false
      )
        continue;
      for (const alert of alertsOf(subject.facts)) {
        const ids = idsOf(alert, threat.aliases);
        const own = ids.filter(isCve);
        for (const cve of own) if (!threat.epss || !indexEpss(threat.epss).has(cve)) cves.add(cve);
        if (own.length === 0 && !known.has(alert.vulnId)) advisories.add(alert.vulnId);
      }
    }
    return { cves: [...cves], advisories: [...advisories] };
  }

  /** Work worth doing while idle. */
  indexingSteps(): (() => unknown)[] {
    return this.snapshot.workspace.subjects.flatMap((subject) =>
      subject.kind === 'alerts'
        ? indexingSteps(bindingsState(this.snapshot, subject).table.layout)
        : [],
    );
  }

  /** Alerts are seen with their open what-if. Null for a subject that is gone, or of the other kind. */
  private ask<Answer>(
    subjectId: string,
    ofAlerts: ((state: BindingsState) => Answer) | null,
    ofFindings: ((state: FindingsState) => Answer) | null,
  ): Answer | null {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    if (!subject) return null;
    if (subject.kind === 'alerts')
      return ofAlerts?.(bindingsState(this.snapshot, subject, subject.draft)) ?? null;
    return ofFindings?.(findingsState(this.snapshot, subject)) ?? null;
  }
}
