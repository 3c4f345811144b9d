import { at } from '../../base/collections';
import { type Basis, BASIS_VALUES } from '../../protocol/alerts';
import { counted } from '../../protocol/text';
import { findBinding, joinBindingId } from '../../subjects/alerts/bindings/row';
import type { BindingsState } from '../../subjects/alerts/bindings/state';
import { isReachRecord } from '../../subjects/alerts/work/ledgers';
import { recordReachabilityOn } from '../../workspace/commands/what-if';
import { type Effect, requireAlerts } from '../../workspace/state/effect';
import { type Snapshot, withSubject } from '../../workspace/state/snapshot';
import { editableAlerts } from './open-alerts';
import { refuse } from '../../subjects/kind/subject';
import { cohortAt, judgementAt } from '../../subjects/alerts/table/cohorts';

export interface AgentRecord {
  readonly subject?: string;
  readonly finding_key: string;
  readonly execution_context_id?: string;
  readonly value: boolean | null;
  readonly basis: Basis;
  readonly note: string;
}

interface Found {
  readonly state: BindingsState;
  readonly row: number;
  readonly id: string;
}

function matchesOf(states: readonly BindingsState[], record: AgentRecord): Found[] {
  const id = joinBindingId(record.finding_key, record.execution_context_id ?? '');
  return states.flatMap((state) => {
    const row = findBinding(state.table.layout, id);
    const isMeant = (record.subject ?? state.subject.id) === state.subject.id;
    return isMeant && row !== undefined ? { state, row, id } : [];
  });
}

function faultOf(record: AgentRecord, [found, another]: readonly Found[]): string | undefined {
  if (!found) return 'no such verdict; give the finding_key and execution_context_id as listed';
  if (another) return 'several subjects have it; give the subject as listed';
  const allowed = BASIS_VALUES[record.basis];
  if (!allowed.includes(record.value)) {
    return `the basis ${record.basis} goes with the value ${allowed.map(String).join(' or ')}`;
  }
  const { subject, table } = found.state;
  const standing = cohortAt(table, found.row).reachable;
  if (standing.agent !== undefined || standing.value === null) return undefined;
  if (subject.adopted.some((edit) => isReachRecord(edit) && edit.patch.reachable === standing)) {
    return 'a person has recorded this, and only a person can change it; tell the user what you found';
  }
  return standing.value && record.value !== true
    ? 'a report or statement says that it is reachable, and only a person can overrule that'
    : undefined;
}

/** Adds all of an agent's records, or refuses them all. It can do nothing else to a workspace. */
export function withAgentRecords(
  snapshot: Snapshot,
  records: readonly AgentRecord[],
  { model, token }: { model: string; token: string },
): Effect {
  const states = editableAlerts(snapshot);
  const seen = new Set<string>();
  const faults = records.flatMap((record) => {
    const matches = matchesOf(states, record);
    const place = `${matches[0]?.state.subject.id} ${matches[0]?.row}`;
    const fault = faultOf(record, matches) ?? (seen.has(place) ? 'give it only once' : undefined);
    seen.add(place);
    return fault === undefined ? [] : `${record.finding_key}: ${fault}.`;
  });
  if (faults.length > 0) refuse(['Nothing was recorded.', ...faults].join('\n'));

  let { workspace } = snapshot;
  for (const record of records) {
    const { state, id } = at(matchesOf(states, record), 0);
    const { value, basis, note } = record;
    const now = { ...snapshot, workspace };
    const { subject } = recordReachabilityOn(
      now,
      requireAlerts(now, state.subject.id),
      { kind: 'rows', ids: [id] },
      { value, basis, token, note, agent: model },
    );
    workspace = withSubject(workspace, subject);
  }
  return { workspace, message: `Recorded ${counted(records.length, 'verdict')}.` };
}

/** How each record's verdict stands. */
export function verdictsOfRecords(
  snapshot: Snapshot,
  records: readonly AgentRecord[],
): { bucket: string; rationale: string; activated_floors: readonly string[] }[] {
  const states = editableAlerts(snapshot);
  return records.map((record) => {
    const { state, row } = at(matchesOf(states, record), 0);
    const { bucket, rationale, floors } = judgementAt(state.table, row);
    return { bucket, rationale, activated_floors: floors };
  });
}
