import { movesFrom, questionsOn } from '../advice/one-verdict';
import type { Inputs } from '../advice/unknowns';
import { idsOf } from '../model/aliases';
import { effectiveAsset } from '../model/asset';
import { describeValue } from '../table/describe';
import { type Cohort, cohortAt, judgementAt } from '../table/cohorts';
import { FLOOR_RULES } from '../rubric/floors';
import { alertAt, rowsOfAlert, type Table } from '../table/table';
import { verdictAt } from '../table/verdict';
import { at } from '../../../base/collections';
import { matchChoice } from '../../../base/validate';
import { ASSET_FIELDS, BUCKET_LABELS, bucketRank, FLOORS } from '../../../protocol/alerts';
import type { RowQuery, Selection } from '../../../protocol/query';
import { placeOf, selectedRows } from '../../lists/list';
import { bindingsList } from './list';
import { bindingId } from './row';
import type { BindingsState } from './state';
import { rowsByContext } from '../table/apply-edits';
import { type AssetContext, isEditable, type Reachability } from '../model/facts';
import type { BindingDetail, SelectionView } from './views';

const SIBLINGS_SHOWN = 50;

export function inputsAt(table: Table, row: number): Inputs {
  const { danger, reachable, asset } = cohortAt(table, row);
  return { signal: danger.signal, malicious: danger.malicious, reachable: reachable.value, asset };
}

export function bindingDetail(
  state: BindingsState,
  rowId: string,
  query: RowQuery,
): BindingDetail | null {
  const list = bindingsList(state);
  const row = list.find(rowId);
  if (row === undefined) return null;
  const { table } = state;
  const { layout } = table;
  const { bindings, ...alert } = alertAt(layout, row);
  const { bucket, floors, stated } = judgementAt(table, row);
  const alertIndex = at(layout.alertOf, row);
  const match = layout.bound?.matches[alertIndex]?.find(
    ({ context }) => context.id === layout.contexts[row],
  );
  const editable = isEditable(state.subject.facts);
  return {
    kind: 'alerts',
    ...placeOf(list, query, row),
    row: list.rowAt(row, undefined),
    alert,
    ids: idsOf(alert, layout.threat.aliases),
    verdict: verdictAt(table, row),
    stated,
    floors: floors
      .toSorted((a, b) => heightOf(b) - heightOf(a))
      .map((floor) => ({ floor, explanation: explainFloor(floor) })),
    boundBy: match ? { glob: match.glob, manifest: match.manifest } : null,
    siblings: rowsOfAlert(layout, alertIndex)
      .filter((other) => other !== row)
      .slice(0, SIBLINGS_SHOWN)
      .map((other) => ({
        id: bindingId(layout, other),
        context: at(layout.contexts, other),
        bucket: judgementAt(table, other).bucket,
      })),
    questions: editable && bucket === 'REVIEW' ? questionsOn(inputsAt(table, row)) : [],
    moves: editable ? movesFrom(inputsAt(table, row), bucket) : [],
  };
}

function heightOf(name: string): number {
  const floor = matchChoice(FLOORS, name);
  return floor ? bucketRank(FLOOR_RULES[floor].atLeast) : 0;
}

function explainFloor(name: string): string {
  const floor = matchChoice(FLOORS, name);
  if (!floor) return 'A floor of k9’s that Riskdeck does not know.';
  const { atLeast, because } = FLOOR_RULES[floor];
  return `At least “${BUCKET_LABELS[atLeast]}”, because ${because}.`;
}

export function selectBindings(
  state: BindingsState,
  selection: Selection,
): Iterable<number> & { length: number } {
  if (selection.kind !== 'context') return selectedRows(bindingsList(state), selection);
  return rowsByContext(state.table.layout).get(selection.context) ?? [];
}

export function viewSelection(state: BindingsState, selection: Selection): SelectionView {
  const { table } = state;
  const rows = selectBindings(state, selection);
  const sizes = new Map<Cohort, number>();
  for (const row of rows) {
    const cohort = cohortAt(table, row);
    sizes.set(cohort, (sizes.get(cohort) ?? 0) + 1);
  }
  const assets = new Set<AssetContext>();
  const reaches = new Set<Reachability>();
  let reviews = 0;
  let defaulted = 0;
  for (const [{ asset, reachable, judgement }, size] of sizes) {
    assets.add(asset);
    reaches.add(reachable);
    if (judgement.bucket === 'REVIEW') reviews += size;
    if (judgement.defaulted) defaulted += size;
  }
  const [first = {}, ...others] = Array.from(assets, effectiveAsset);
  const differing = ASSET_FIELDS.filter((field) =>
    others.some((other) => describeValue(other[field]) !== describeValue(first[field])),
  );
  const [reach] = reaches;
  const sameReach = [...reaches].every(
    ({ value, basis }) => value === reach?.value && basis === reach.basis,
  );
  const asset = { ...first };
  for (const field of differing) asset[field] = undefined;
  return {
    count: rows.length,
    reviews,
    asset,
    reachable: sameReach ? (reach ?? null) : null,
    reachableValue: [...reaches].every(({ value }) => value === reach?.value)
      ? reach?.value
      : undefined,
    mixed: sameReach ? differing : [...differing, 'reachable'],
    defaulted,
  };
}
