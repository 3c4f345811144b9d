import { at } from '../../base/collections';
import { findingsState } from '../../subjects/findings/state';
import type { Subject } from '../model';
import type { SavedWorkspace } from './schema';

/** A share's subjects, each carrying what scored it, so that nothing of the recipient's changes. */
export function selfContained(
  { workspace, threat, shared }: SavedWorkspace,
  today: string,
): Subject[] {
  return workspace.subjects.map((subject): Subject => {
    const role = subject.role === 'sample' ? 'sample' : 'shared';
    if (subject.kind === 'alerts')
      return { ...subject, role, evidence: subject.evidence ?? { threat, vex: workspace.vex } };
    const { rows } = findingsState({ workspace, threat, today }, subject);
    const fromBaselines = rows.flatMap(({ decision, severity, locations }, index) =>
      decision?.by === 'baseline'
        ? {
            status: decision.status,
            reason: decision.reason,
            date: shared?.createdOn ?? today,
            expires: null,
            findingId: at(subject.findingIds, index),
            severity,
            locations,
          }
        : [],
    );
    return { ...subject, role, decisions: subject.decisions.concat(fromBaselines) };
  });
}
