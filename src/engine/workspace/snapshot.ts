import type { ThreatData } from '../threat/model';
import type { Subject, Workspace } from './model';

/** Everything that a view is derived from. */
export interface Snapshot {
  readonly workspace: Workspace;
  readonly threat: ThreatData;
  /** `YYYY-MM-DD`. Decisions expire and feeds age against it. */
  readonly today: string;
}

export function findSubject({ subjects }: Workspace, subjectId: string): Subject | undefined {
  return subjects.find(({ id }) => id === subjectId);
}

export function withSubject(workspace: Workspace, subject: Subject): Workspace {
  const subjects = workspace.subjects.map((other) => (other.id === subject.id ? subject : other));
  return { ...workspace, subjects };
}
