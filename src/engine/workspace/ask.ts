import { type BindingsState, bindingsState } from '../subjects/alerts/bindings/state';
import { type FindingsState, findingsState } from '../subjects/findings/state';
import { findSubject, type Snapshot } from './snapshot';

/** Alerts are seen with their open what-if. Null for a subject that is gone, or of the other kind. */
export function ask<Answer>(
  snapshot: Snapshot,
  subjectId: string,
  ofAlerts: ((state: BindingsState) => Answer) | null,
  ofFindings: ((state: FindingsState) => Answer) | null,
): Answer | null {
  const subject = findSubject(snapshot.workspace, subjectId);
  if (!subject) return null;
  if (subject.kind === 'alerts')
    return ofAlerts?.(bindingsState(snapshot, subject, subject.draft)) ?? null;
  return ofFindings?.(findingsState(snapshot, subject)) ?? null;
}
