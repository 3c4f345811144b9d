import { counted } from '../../protocol/text';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import type { AlertsFacts } from '../../subjects/alerts/model/facts';
import { kindOf } from '../../subjects/table';
import { type Effect, requireSubject, updated } from '../state/effect';
import type { Snapshot } from '../state/snapshot';
import { newSubject } from './new-subject';

/** A second look-up for the same skill is a re-scan of the first. */
export function withDependencyAlerts(
  snapshot: Snapshot,
  skillId: string,
  facts: AlertsFacts,
): Effect {
  const { workspace } = snapshot;
  const skill = requireSubject(snapshot, skillId);
  const taken = new Set(workspace.subjects.map(({ id }) => id));
  const found = {
    ...newSubject(snapshot, { kind: 'alerts', facts, source: skill.source }, taken),
    skillId,
  };
  const message = `Found ${counted(facts.alerts.length, 'alert')} on the dependencies of ${skill.name}.`;
  const earlier = workspace.subjects.find(
    (subject) => isAlerts(subject) && subject.skillId === skillId,
  );
  return updated(
    snapshot,
    earlier ? kindOf(earlier).rescan(snapshot, earlier, found) : found,
    message,
  );
}
