import { type AlertsSubject, isAlerts } from '../../subjects/alerts/bindings/subject';
import { refuse } from '../../subjects/kind/subject';
import type { Subject } from '../../subjects/table';
import type { Workspace } from './model';
import { findSubject, type Snapshot, withSubject } from './snapshot';

export interface Effect {
  readonly workspace: Workspace;
  readonly message: string;
  readonly subjectIds?: readonly string[];
}

export function requireSubject({ workspace }: Snapshot, subjectId: string): Subject {
  return findSubject(workspace, subjectId) ?? refuse('That subject is no longer in the workspace.');
}

export function requireAlerts(snapshot: Snapshot, subjectId: string): AlertsSubject {
  const subject = requireSubject(snapshot, subjectId);
  return isAlerts(subject) ? subject : refuse('That applies only to dependency alerts.');
}

export function updated({ workspace }: Snapshot, subject: Subject, message: string): Effect {
  return { workspace: withSubject(workspace, subject), message, subjectIds: [subject.id] };
}
