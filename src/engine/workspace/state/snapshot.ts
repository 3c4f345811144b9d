import { remember } from '../../base/remember';
import { type BindingsState, draftState } from '../../subjects/alerts/bindings/state';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import type { World } from '../../subjects/kind/subject';
import type { Subject } from '../../subjects/table';
import type { Workspace } from './model';

/** Everything that a view is derived from. */
export interface Snapshot extends World {
  readonly workspace: Workspace;
}

const byId = remember(
  (subjects: readonly Subject[]) => new Map(subjects.map((subject) => [subject.id, subject])),
);

export function findSubject({ subjects }: Workspace, subjectId: string): Subject | undefined {
  return byId(subjects).get(subjectId);
}

export function withSubject(workspace: Workspace, subject: Subject): Workspace {
  const subjects = workspace.subjects.map((other) => (other.id === subject.id ? subject : other));
  return { ...workspace, subjects };
}

/** A subject's verdicts with its open what-if. Null unless it is there and holds alerts. */
export function findBindings(snapshot: Snapshot, subjectId: string): BindingsState | null {
  const subject = findSubject(snapshot.workspace, subjectId);
  return isAlerts(subject) ? draftState(snapshot, subject) : null;
}
