import { counted, formatCount } from '../../protocol/text';
import { bindingsState, evidenceOf } from '../../subjects/alerts/bindings/state';
import { linkAlerts } from '../../subjects/alerts/import/link';
import { drawEvidence } from '../../subjects/alerts/project/reading/evidence';
import type { Project } from '../../subjects/alerts/project/reading/project';
import { alertsOf } from '../../subjects/alerts/table/table';
import { countRows } from '../../subjects/alerts/table/cohorts';
import { type Effect, requireAlerts, updated } from '../state/effect';
import type { Snapshot } from '../state/snapshot';
import { refuse } from '../../subjects/kind/subject';
import { isEditable } from '../../subjects/alerts/model/facts';

/** Keeps what the project shows about the subject's alerts, in place of any earlier reading. */
export function withProject(snapshot: Snapshot, subjectId: string, project: Project): Effect {
  const subject = requireAlerts(snapshot, subjectId);
  const { facts, riskContext } = subject;
  if (!isEditable(facts)) {
    refuse('A response alone cannot be re-scored. Add the request that it answers.');
  }
  const alerts = linkAlerts(alertsOf(facts), evidenceOf(snapshot, subject).threat.aliases);
  const next = {
    ...subject,
    project: drawEvidence(project, { ...facts, alerts }, riskContext, snapshot.today),
  };
  const { baseline } = bindingsState(snapshot, next);
  const settled = countRows(
    baseline,
    ({ reachable }) => reachable.project !== undefined && reachable.value === false,
  );
  const message = `Read ${project.name}, which settles ${formatCount(settled)} of ${counted(baseline.cohortOf.length, 'verdict')}.`;
  return updated(snapshot, next, message);
}
