import { Refusal } from '../../base/refusal';
import type { Commands } from './model';
import type { AlertsSubject, FindingsSubject, Subject, Workspace } from '../model';
import { findSubject, type Snapshot, withSubject } from '../snapshot';

export interface Effect {
  readonly workspace: Workspace;
  readonly message: string;
  readonly subjectIds?: readonly string[];
}

/** Returns the next workspace, or throws a `Refusal` that says why there is none. */
export type Handler<Type extends keyof Commands> = (
  snapshot: Snapshot,
  command: Commands[Type],
) => Effect;

export function refuse(message: string): never {
  throw new Refusal('not_allowed', message);
}

export function requireSubject({ workspace }: Snapshot, subjectId: string): Subject {
  return findSubject(workspace, subjectId) ?? refuse('That subject is no longer in the workspace.');
}

export function requireAlerts(snapshot: Snapshot, subjectId: string): AlertsSubject {
  const subject = requireSubject(snapshot, subjectId);
  return subject.kind === 'alerts' ? subject : refuse('That applies only to dependency alerts.');
}

export function requireFindings(snapshot: Snapshot, subjectId: string): FindingsSubject {
  const subject = requireSubject(snapshot, subjectId);
  return subject.kind === 'alerts' ? refuse('That applies only to a skill or a server.') : subject;
}

export function updated({ workspace }: Snapshot, subject: Subject, message: string): Effect {
  return { workspace: withSubject(workspace, subject), message, subjectIds: [subject.id] };
}
