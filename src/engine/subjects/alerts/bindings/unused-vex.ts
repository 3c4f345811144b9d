import { at, groupBy } from '../../../base/collections';
import { fingerprint } from '../../../base/hash';
import { remember } from '../../../base/remember';
import { isEditable } from '../model/facts';
import { unusedByProject } from '../vex/fates';
import type { UnusedStatement, VexDocument } from '../vex/model';
import { bindingsState, evidenceOf } from './state';
import { type AlertsWorld, isAlerts } from './subject';

/** Each shared subject has its own copy of the documents that came with it. */
const printOf = remember((documents: readonly VexDocument[]) =>
  fingerprint(JSON.stringify(documents)),
);

/** The documents serve every subject, so all are settled together, once for each workspace. */
const unusedBySubject = remember(
  (workspace: AlertsWorld['workspace'], threat: AlertsWorld['threat'], today: string) => {
    const world = { workspace, threat, today };
    const served = workspace.subjects
      .filter(isAlerts)
      .filter((subject) => isEditable(subject.facts) && evidenceOf(world, subject).vex.length > 0);
    const unused = new Map<string, readonly UnusedStatement[]>();
    for (const peers of groupBy(served, (one) => printOf(evidenceOf(world, one).vex)).values()) {
      const outcomes = peers.map((subject) => bindingsState(world, subject).baseline.layout.vex);
      const lists = unusedByProject(evidenceOf(world, at(peers, 0)).vex, outcomes);
      peers.forEach(({ id }, index) => unused.set(id, at(lists, index)));
    }
    return unused;
  },
);

export function unusedStatements(
  { workspace, threat, today }: AlertsWorld,
  subjectId: string,
): readonly UnusedStatement[] {
  return unusedBySubject(workspace, threat, today).get(subjectId) ?? [];
}
