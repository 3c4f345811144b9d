import { at, groupBy } from '../../../base/collections';
import { fingerprint } from '../../../base/hash';
import { remember } from '../../../base/remember';
import { isEditable } from '../model/facts';
import { cohortAt } from '../table/cohorts';
import { describeReach } from '../table/describe';
import { effectOn, type Table } from '../table/table';
import { unusedByProject } from '../vex/fates';
import type { Claim, UnusedStatement, VexDocument } from '../vex/model';
import { bindingsState, evidenceOf } from './state';
import { type AlertsWorld, isAlerts } from './subject';

/** Each shared subject has its own copy of the documents that came with it. */
const printOf = remember((documents: readonly VexDocument[]) =>
  fingerprint(JSON.stringify(documents)),
);

/** The statements that would set a row, but for a record that was made on it. */
function overruled(table: Table): UnusedStatement[] {
  const { vex, firstRow, contexts } = table.layout;
  const found = new Map<Claim, string>();
  for (const alert of vex.effects.keys()) {
    for (let row = firstRow[alert] ?? 0; row < (firstRow[alert + 1] ?? 0); row++) {
      const effect = effectOn(vex, alert, at(contexts, row));
      const { value } = cohortAt(table, row).reachable;
      if (!effect || effect.reachable.value === value) continue;
      const why = `A record of ${describeReach(value)} overrules it in ${at(contexts, row)}.`;
      for (const claim of effect.claims) found.set(claim, why);
    }
  }
  return Array.from(found, ([{ position, source, statement }, why]) => ({
    position,
    source,
    vulnId: statement.ids[0] ?? '',
    status: statement.status,
    why,
  }));
}

/** The documents serve every subject, so all are settled together, once for each workspace. */
const unusedBySubject = remember(
  (workspace: AlertsWorld['workspace'], threat: AlertsWorld['threat'], today: string) => {
    const world = { workspace, threat, today };
    const served = workspace.subjects
      .filter(isAlerts)
      .filter((subject) => isEditable(subject.facts) && evidenceOf(world, subject).vex.length > 0);
    const unused = new Map<string, readonly UnusedStatement[]>();
    for (const peers of groupBy(served, (one) => printOf(evidenceOf(world, one).vex)).values()) {
      const tables = peers.map((subject) => bindingsState(world, subject).baseline);
      const outcomes = tables.map(({ layout }) => layout.vex);
      const lists = unusedByProject(evidenceOf(world, at(peers, 0)).vex, outcomes);
      peers.forEach(({ id }, index) =>
        unused.set(id, [...at(lists, index), ...overruled(at(tables, index))]),
      );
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
