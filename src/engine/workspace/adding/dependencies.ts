import type { AlertsFacts } from '../../subjects/alerts/model';
import { counted } from '../../protocol/text';
import { type Effect, requireSubject, updated } from '../commands/handler';
import type { Snapshot } from '../snapshot';
import { newSubject } from './new-subject';
import { asRescan } from './rescan';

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
    (subject) => subject.kind === 'alerts' && subject.skillId === skillId,
  );
  const rescan = earlier && asRescan(snapshot, earlier, found);
  if (rescan) return updated(snapshot, rescan, message);
  return {
    workspace: { ...workspace, subjects: [...workspace.subjects, found] },
    message,
    subjectIds: [found.id],
  };
}
