import { isCve } from '../packages/identity';
import type { RowQuery, Selection } from '../protocol/query';
import type { RowPage } from '../protocol/views/rows';
import type { SourceView } from '../protocol/views/subject';
import type { LookUps, SubjectCard } from '../protocol/views/summary';
import { viewSelection } from '../subjects/alerts/bindings/detail';
import { isAlerts } from '../subjects/alerts/bindings/subject';
import type { SelectionView } from '../subjects/alerts/bindings/views';
import { idsOf } from '../subjects/alerts/model/aliases';
import { indexEpss } from '../subjects/alerts/model/reading';
import { alertsOf } from '../subjects/alerts/table/table';
import { holdersOf } from '../subjects/kind/holders';
import { pageOf } from '../subjects/lists/list';
import { kindOf, type RowDetail, type SubjectView } from '../subjects/table';
import { findBindings, findSubject, type Snapshot } from './state/snapshot';

/** What one moment of the workspace holds. Nothing here changes it. */
export class Queries {
  constructor(private readonly snapshot: Snapshot) {}

  /** As recorded: a what-if shows only inside its subject. */
  cards(): SubjectCard[] {
    const { subjects } = this.snapshot.workspace;
    return subjects.map((subject) => {
      const { card } = kindOf(subject).assess(this.snapshot, subject);
      const holder = holdersOf(subjects).get(subject.id);
      return holder ? { ...card, holderId: holder.id } : card;
    });
  }

  subject(subjectId: string): SubjectView | null {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    return subject ? kindOf(subject).view(this.snapshot, subject) : null;
  }

  rows(subjectId: string, query: RowQuery, offset: number, limit: number): RowPage {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    if (!subject) return { total: 0, rows: [] };
    return pageOf(kindOf(subject).list(this.snapshot, subject), query, offset, limit);
  }

  detail(subjectId: string, rowId: string, query: RowQuery): RowDetail | null {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    return subject ? kindOf(subject).detail(this.snapshot, subject, rowId, query) : null;
  }

  source(subjectId: string, path: string): SourceView | null {
    const subject = findSubject(this.snapshot.workspace, subjectId);
    const text = subject && kindOf(subject).source?.(subject, path);
    return text === undefined ? null : { path, text };
  }

  selection(subjectId: string, selection: Selection): SelectionView | null {
    const state = findBindings(this.snapshot, subjectId);
    return state && viewSelection(state, selection);
  }

  /** Never the sample's or a share's ids: those are not the user's to send. */
  lookUps(subjectIds?: readonly string[]): LookUps {
    const { workspace, threat } = this.snapshot;
    const known = new Set(threat.aliases.map(({ id }) => id));
    const cves = new Set<string>();
    const advisories = new Set<string>();
    for (const subject of workspace.subjects) {
      if (!isAlerts(subject) || subject.evidence || subjectIds?.includes(subject.id) === false)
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
    const ofSubjects = workspace.subjects.flatMap(
      (subject) => kindOf(subject).indexingSteps?.(this.snapshot, subject) ?? [],
    );
    return [() => threat.epss && indexEpss(threat.epss), ...ofSubjects];
  }
}
