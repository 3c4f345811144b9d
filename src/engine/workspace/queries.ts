import { idsOf } from '../subjects/alerts/aliases';
import { isCve } from '../packages/identity';
import { indexEpss } from '../subjects/alerts/reading';
import { alertsOf } from '../subjects/alerts/table';
import type { RowQuery, Selection } from '../protocol/query';
import { ask } from './ask';
import { indexingSteps } from '../subjects/alerts/bindings/columns';
import { bindingDetail, viewSelection } from '../subjects/alerts/bindings/detail';
import { bindingsList } from '../subjects/alerts/bindings/list';
import { bindingsState } from '../subjects/alerts/bindings/state';
import { bindingsView } from '../subjects/alerts/bindings/view';
import { bindingsCard, findingsCard } from './cards';
import { findingsList } from '../subjects/findings/list';
import { filesOf, findSource } from '../subjects/findings/source';
import { findingsState } from '../subjects/findings/state';
import { findingDetail, findingsView } from '../subjects/findings/view';
import { type List, pageOf } from '../subjects/lists/list';
import type { Snapshot } from './snapshot';
import type { RowDetail, RowPage, SelectionView } from '../protocol/views/rows';
import type { SourceView, SubjectView } from '../protocol/views/subject';
import type { LookUps, SubjectCard } from '../protocol/views/summary';

/** What one moment of the workspace holds. Nothing here changes it. */
export class Queries {
  constructor(private readonly snapshot: Snapshot) {}

  /** As recorded: a what-if shows only inside its subject. */
  cards(): SubjectCard[] {
    return this.snapshot.workspace.subjects.map((subject) =>
      subject.kind === 'alerts'
        ? bindingsCard(bindingsState(this.snapshot, subject))
        : findingsCard(findingsState(this.snapshot, subject)),
    );
  }

  subject(subjectId: string): SubjectView | null {
    const { workspace } = this.snapshot;
    return ask<SubjectView>(
      this.snapshot,
      subjectId,
      (state) => bindingsView(state, this.snapshot),
      (state) => findingsView(state, workspace),
    );
  }

  rows(subjectId: string, query: RowQuery, offset: number, limit: number): RowPage {
    const list = ask<List>(this.snapshot, subjectId, bindingsList, findingsList);
    return list ? pageOf(list, query, offset, limit) : { total: 0, rows: [] };
  }

  detail(subjectId: string, rowId: string, query: RowQuery): RowDetail | null {
    return ask<RowDetail | null>(
      this.snapshot,
      subjectId,
      (state) => bindingDetail(state, rowId, query),
      (state) => findingDetail(state, rowId, query),
    );
  }

  source(subjectId: string, path: string): SourceView | null {
    const text = ask(
      this.snapshot,
      subjectId,
      null,
      ({ subject }) => findSource(filesOf(subject), path)?.text,
    );
    return text == null ? null : { path, text };
  }

  selection(subjectId: string, selection: Selection): SelectionView | null {
    return ask(this.snapshot, subjectId, (state) => viewSelection(state, selection), null);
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
    const { workspace, threat } = this.snapshot;
    const ofSubjects = workspace.subjects.flatMap((subject) =>
      subject.kind === 'alerts'
        ? indexingSteps(bindingsState(this.snapshot, subject).table.layout)
        : [],
    );
    return [() => threat.epss && indexEpss(threat.epss), ...ofSubjects];
  }
}
