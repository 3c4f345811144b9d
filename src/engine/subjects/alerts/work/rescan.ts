import { at } from '../../../base/collections';
import { evidenceOf } from '../bindings/state';
import type { AlertsSubject, AlertsWorld } from '../bindings/subject';
import { findAlerts, indexKeys, keysOf } from '../import/keys';
import type { Edit } from '../model/edits';
import { isScannerOutput } from '../model/facts';
import { excerptThreat } from '../model/threat-excerpt';
import { alertsOf } from '../table/table';
import { evidenceAfterRescan } from '../project/apply';

export function rescanAlerts(
  snapshot: AlertsWorld,
  earlier: AlertsSubject,
  later: AlertsSubject,
): AlertsSubject {
  const { source, addedOn, facts } = earlier;
  const threat = excerptThreat(evidenceOf(snapshot, earlier).threat, alertsOf(facts));
  const { id, name, skillId } = earlier;
  return {
    ...withWorkOf(snapshot, earlier, later),
    id,
    name,
    skillId,
    previous: { source, addedOn, facts, threat },
  };
}

/** The later subject with the earlier one's contexts, edits and decisions. */
function withWorkOf(
  snapshot: AlertsWorld,
  earlier: AlertsSubject,
  later: AlertsSubject,
): AlertsSubject {
  const { aliases } = evidenceOf(snapshot, earlier).threat;
  const before = alertsOf(earlier.facts);
  const after = alertsOf(later.facts);
  // Only the earlier report may know that its id and the later one's are the same flaw.
  const follow = (key: string): string[] => {
    const was = indexKeys(before).get(key);
    const are =
      was === undefined ? [] : findAlerts(after, aliases, keysOf(at(before, was), aliases));
    return are.length > 0 ? are.map((index) => at(after, index).key) : [key];
  };
  const carry = (edits: readonly Edit[]): Edit[] =>
    edits.map(({ targets, ...edit }) => ({
      targets: targets.map(({ context, keys }) => ({
        context,
        keys: keys?.flatMap(follow) ?? null,
      })),
      ...edit,
    }));
  return {
    ...later,
    ...(earlier.products && { products: earlier.products }),
    riskContext: isScannerOutput(later.facts) ? (earlier.riskContext ?? later.riskContext) : null,
    project: later.project ?? evidenceAfterRescan(earlier.project, before, after),
    adopted: [...carry(earlier.adopted), ...later.adopted],
    draft: [...carry(earlier.draft), ...later.draft],
    scenarios: earlier.scenarios
      .filter(({ name }) => later.scenarios.every((scenario) => scenario.name !== name))
      .map(({ name, edits }) => ({ name, edits: carry(edits) }))
      .concat(later.scenarios),
    decisions: [...earlier.decisions, ...later.decisions],
    history: [...(earlier.history ?? []), ...(later.history ?? [])],
  };
}
