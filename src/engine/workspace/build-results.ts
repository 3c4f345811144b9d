import { idsOf } from '../subjects/alerts/aliases';
import { rowsOfAlert } from '../subjects/alerts/table';
import { verdictAt } from '../subjects/alerts/verdict';
import { at } from '../base/collections';
import { ALL_ROWS } from '../protocol/query';
import { fixPage } from '../subjects/alerts/bindings/fix-list';
import { bindingsList } from '../subjects/alerts/bindings/list';
import { bindingRow } from '../subjects/alerts/bindings/row';
import { type BindingsState, bindingsState } from '../subjects/alerts/bindings/state';
import { bindingsView } from '../subjects/alerts/bindings/view';
import { findingsCard } from './cards';
import { findingsState } from '../subjects/findings/state';
import { orderOf } from '../subjects/lists/list';
import type { Subject } from './model';
import type { AlertResult, BindingResult, Results, SubjectResult } from './results';
import type { Session } from './session';
import type { Snapshot } from './snapshot';

export function resultsOf(session: Session, subjectIds?: readonly string[]): Results {
  const { snapshot, problems } = session;
  return {
    subjects: session.choose(subjectIds).map((subject) => subjectResult(snapshot, subject)),
    problems,
  };
}

function subjectResult(snapshot: Snapshot, subject: Subject): SubjectResult {
  if (subject.kind !== 'alerts') {
    const state = findingsState(snapshot, subject);
    return { ...state.recorded, card: findingsCard(state), gates: state.gates, rows: state.rows };
  }
  const state = bindingsState(snapshot, subject);
  const view = bindingsView(state, snapshot);
  return {
    kind: 'alerts',
    card: view.card,
    gates: state.gates,
    view,
    stats: state.stats,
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
    return this.state.table.judgements[this.index]?.stated ?? null;
  }

  get decided(): boolean {
    return this.state.decisions[this.index] !== null;
  }
}
