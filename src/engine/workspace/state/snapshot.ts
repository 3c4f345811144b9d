import { remember } from '../../base/remember';
import { type BindingsState, draftState } from '../../subjects/alerts/bindings/state';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { latestOfEach } from '../../subjects/kind/merge';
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

/** In place of the subject with its id, or else at the end. */
export function withSubject(workspace: Workspace, subject: Subject): Workspace {
  return withSubjects(workspace, [subject]);
}

/** Replaces or adds these. It is the same workspace if none differs from the one that it holds. */
export function withSubjects(workspace: Workspace, changed: readonly Subject[]): Workspace {
  if (changed.every((subject) => findSubject(workspace, subject.id) === subject)) return workspace;
  const subjects = latestOfEach([...workspace.subjects, ...changed], ({ id }) => id);
  return { ...workspace, subjects };
}

/** A subject's verdicts with its open what-if. Null unless it is there and holds alerts. */
export function findBindings(snapshot: Snapshot, subjectId: string): BindingsState | null {
  const subject = findSubject(snapshot.workspace, subjectId);
  return isAlerts(subject) ? draftState(snapshot, subject) : null;
}
