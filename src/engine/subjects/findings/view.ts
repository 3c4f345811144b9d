import { at } from '../../base/collections';
import type { RowQuery } from '../../protocol/query';
import type { FindingDetail } from '../../protocol/views/rows';
import type { FindingsView } from '../../protocol/views/subject';
import { countChanges, GONE_SHOWN } from '../lists/changes';
import { placeOf, shapeOf } from '../lists/list';
import { findingsCard } from './card';
import { findingsList } from './list';
import { excerptAt } from './source';
import { type FindingsState, gatesOf, goneFindings, scoreWithFixes } from './state';

const EXCERPTS_SHOWN = 20;

/** The part of the view that does not depend on the kind. */
export function findingsView(state: FindingsState): Omit<FindingsView<unknown>, 'assessment'> {
  const { scoring, rows } = state;
  const fixed = rows.flatMap((row, index) => (row.fixed ? index : []));
  const whatIf = fixed.length > 0 ? scoreWithFixes(state, fixed) : null;
  return {
    card: findingsCard(state),
    list: shapeOf(findingsList(state)),
    gates: whatIf ? gatesOf(state, whatIf) : state.gates,
    dismissed: rows.filter((row) => row.dismissed).length,
    reopened: rows.filter((row) => row.decision?.reopened).length,
    withDismissed: state.without.size > 0 ? scoring.shape(state.whole.assessment) : null,
    whatIf: whatIf && { ...scoring.shape(whatIf.assessment), fixed: fixed.length },
    rescan: rescanOf(state),
  };
}

function rescanOf(state: FindingsState): FindingsView<unknown>['rescan'] {
  const { scoring, earlier, rows } = state;
  if (!earlier) return null;
  const gone = goneFindings(state);
  return {
    source: earlier.scan.source,
    addedOn: earlier.scan.addedOn,
    ...(earlier.isApproved && { isApproved: true }),
    ...countChanges(rows.map(({ change }) => change)),
    goneCount: gone.length,
    gone: gone.slice(0, GONE_SHOWN).map(({ title, severity }) => ({ title, was: severity })),
    earlier: scoring.shape(earlier.scored.assessment),
  };
}

export function findingDetail(state: FindingsState, index: number, query: RowQuery): FindingDetail {
  const { scoring } = state;
  const { facts } = state.subject;
  return {
    ...placeOf(findingsList(state), query, index),
    row: at(state.rows, index),
    excerpts: scoring
      .locations(facts, index)
      .slice(0, EXCERPTS_SHOWN)
      .map((location) => excerptAt(scoring.files(facts), location)),
  };
}
