import { describeAssetChange, describeReach } from '../table/describe';
import { cohortAt } from '../table/cohorts';
import { NOT_STATED } from '../k9/stated';
import { findRows } from '../table/keys';
import { alertAt, type Layout, readingAt } from '../table/table';
import { at } from '../../../base/collections';
import { dismisses } from '../../kind/decisions';
import type { BindingRow } from '../../../protocol/views/rows';
import { compareWithEarlier } from './changes';
import type { BindingsState } from './state';
import { packageOf } from '../model/package';

const SEPARATOR = '|';

export function bindingId(layout: Layout, row: number): string {
  return joinBindingId(alertAt(layout, row).key, at(layout.contexts, row));
}

export function joinBindingId(key: string, context: string): string {
  return key + SEPARATOR + context;
}

export function findBinding(layout: Layout, id: string): number | undefined {
  for (let split = id.indexOf(SEPARATOR); split >= 0; split = id.indexOf(SEPARATOR, split + 1)) {
    const [row] = findRows(layout, [id.slice(0, split)], id.slice(split + 1));
    if (row !== undefined) return row;
  }
  return undefined;
}

export function bindingRow(
  state: BindingsState,
  row: number,
  before: number | undefined,
): BindingRow {
  const { table } = state;
  const { layout } = table;
  const alert = alertAt(layout, row);
  const named = packageOf(alert);
  const { signal, percentile } = readingAt(layout, row);
  const { context, reachable: reach, judgement } = cohortAt(table, row);
  const { bucket, rationale, floors, nist } = judgement;
  const decision = at(state.decisions, row);
  return {
    kind: 'binding',
    id: bindingId(layout, row),
    key: alert.key,
    vulnId: alert.vulnId,
    packageName: named?.name ?? '',
    ecosystem: named?.ecosystem ?? '',
    title: alert.details?.title ?? '',
    leadsAlert: before === undefined || layout.alertOf[before] !== layout.alertOf[row],
    context,
    bucket,
    rationale,
    agent: reach.agent === undefined ? null : { model: reach.agent, note: reach.note ?? '' },
    project: reach.project ?? null,
    signal,
    percentile,
    reachable: reach.value,
    basis: reach === NOT_STATED ? null : reach.basis,
    floors,
    inherent: nist?.nist_800_30_semi_quantitative.inherent.composite ?? null,
    residual: nist?.nist_800_30_semi_quantitative.residual.composite ?? null,
    whatIf: whatIfOn(state, row),
    decision,
    dismissed: dismisses(decision),
    change: compareWithEarlier(state)?.changes[row] ?? null,
  };
}

function whatIfOn({ baseline, table }: BindingsState, row: number): BindingRow['whatIf'] {
  if (table === baseline) return null;
  const was = cohortAt(baseline, row);
  const now = cohortAt(table, row);
  const reasons = describeAssetChange(was.asset, now.asset);
  const [before, after] = [was.reachable.value, now.reachable.value];
  if (before !== after)
    reasons.push(`Reachability ${describeReach(before)} → ${describeReach(after)}`);
  if (was.judgement.stated && was.judgement !== now.judgement)
    reasons.push('re-scored by Riskdeck’s rubric');
  return reasons.length > 0 ? { from: was.judgement.bucket, reason: reasons.join('; ') } : null;
}
