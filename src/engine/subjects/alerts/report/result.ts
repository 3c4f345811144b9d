import { at } from '../../../base/collections';
import { ALL_ROWS } from '../../../protocol/query';
import type { FixPage } from '../../../protocol/views/advice';
import type { BindingRow } from '../../../protocol/views/rows';
import type { AnyResult } from '../../kind/reporter';
import { orderOf } from '../../lists/list';
import { fixPage } from '../bindings/fix-list';
import { bindingsList } from '../bindings/list';
import { bindingRow } from '../bindings/row';
import { type BindingsState, bindingsState } from '../bindings/state';
import type { AlertsSubject, AlertsWorld } from '../bindings/subject';
import { bindingsView } from '../bindings/view';
import type { AlertsView } from '../bindings/views';
import { idsOf } from '../model/aliases';
import type { BatchStats, Verdict } from '../model/contract';
import { type Alert, type Product } from '../model/facts';
import { rowsOfAlert } from '../table/table';
import { judgementAt } from '../table/cohorts';
import { verdictAt } from '../table/verdict';
import { unusedStatements } from '../bindings/unused-vex';
import type { UnusedStatement } from '../vex/model';

export function alertsResult(snapshot: AlertsWorld, subject: AlertsSubject): AlertsResult {
  const state = bindingsState(snapshot, subject);
  const view = bindingsView(state, snapshot);
  return {
    kind: 'alerts',
    card: view.card,
    gates: state.gates,
    integrity: view.integrity,
    inconclusive: view.inconclusive,
    size: state.stats.findings_total,
    view,
    state,
    stats: state.stats,
    product: subject.facts.product,
    unscored: subject.facts.unscored,
    unusedVex: unusedStatements(snapshot, subject.id),
    *alerts(order) {
      const { layout } = state.table;
      for (const index of order === 'input' ? layout.alerts.keys() : alertsByUrgency(state))
        yield alertResult(state, index);
    },
    fixes: (limit) => fixPage(state, 0, limit),
  };
}

function* alertsByUrgency(state: BindingsState): Iterable<number> {
  let last = -1;
  for (const row of orderOf(bindingsList(state), ALL_ROWS)) {
    const index = at(state.table.layout.alertOf, row);
    if (index !== last) yield index;
    last = index;
  }
}

function alertResult(state: BindingsState, index: number): AlertResult {
  const { layout } = state.table;
  const alert = at(layout.alerts, index);
  return {
    alert,
    ids: idsOf(alert, layout.threat.aliases),
    bindings: rowsOfAlert(layout, index).map((row) => new LazyBinding(state, row)),
  };
}

/** Each export needs only some of these, for each of perhaps millions of bindings. */
class LazyBinding implements BindingResult {
  constructor(
    private readonly state: BindingsState,
    private readonly index: number,
  ) {}

  get row(): BindingResult['row'] {
    return bindingRow(this.state, this.index, this.index - 1);
  }

  get verdict(): BindingResult['verdict'] {
    return verdictAt(this.state.table, this.index);
  }

  get stated(): BindingResult['stated'] {
    return judgementAt(this.state.table, this.index).stated;
  }

  get decided(): boolean {
    return this.state.decisions[this.index] !== null;
  }
}

export interface BindingResult {
  readonly row: BindingRow;
  readonly verdict: Verdict;
  /** Whether `row.decision` is set, without building the row. */
  readonly decided: boolean;
  /** The verdict exactly as a dropped k9 response gave it; write this one where it is set. */
  readonly stated: Readonly<Record<string, unknown>> | null;
}

export interface AlertResult {
  readonly alert: Alert;
  /** Its id and every known alias. */
  readonly ids: readonly string[];
  readonly bindings: readonly BindingResult[];
}

export interface AlertsResult extends AnyResult {
  readonly kind: 'alerts';
  readonly view: AlertsView;
  readonly state: BindingsState;
  /** Whole, unlike `view.stats`. */
  readonly stats: BatchStats;
  readonly product: Product | undefined;
  readonly unscored: string | undefined;
  /** Whole, unlike `view.vex.unused`. */
  readonly unusedVex: readonly UnusedStatement[];
  /** Built one at a time, so that a large subject is never in memory twice. */
  readonly alerts: (order: 'input' | 'urgency') => Iterable<AlertResult>;
  readonly fixes: (limit: number) => FixPage;
}

export function alertsAmong(results: readonly AnyResult[]): AlertsResult[] {
  return results.filter((result): result is AlertsResult => result.kind === 'alerts');
}
