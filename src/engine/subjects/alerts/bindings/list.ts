import { rowsByContext } from '../table/apply-edits';
import { type Cohort } from '../table/cohorts';
import { effectiveAsset } from '../model/asset';
import { movesBetween, ranksOf } from '../table/figures';
import { NOT_STATED } from '../k9/stated';
import type { Layout } from '../table/table';
import { sum } from '../../../base/collections';
import { remember } from '../../../base/remember';
import {
  ASSET_CHOICE_FIELDS,
  BASIS_LABELS,
  BUCKET_LABELS,
  FLOORS,
  SIGNAL_LABELS,
} from '../../../protocol/alerts';
import { DECISION_OPTIONS, decisionFacetValues } from '../../kind/decisions';
import { CHANGE_OPTIONS, changeFacetValues } from '../../lists/changes';
import { defineFacet, emptyColumn, type Facet, type Groups } from '../../lists/facet';
import { type List, NO_CONTEXT } from '../../lists/list';
import type { SearchTerm } from '../../lists/search';
import type { BindingRow } from '../../../protocol/views/rows';
import { compareWithEarlier } from './changes';
import { packageColumn, searchTexts } from './columns';
import { keepEdited } from './in-view';
import { bindingId, bindingRow, findBinding } from './row';
import { overrideFacet } from './overrides';
import { sortsOf } from './sorts';
import type { BindingsState } from './state';
import { PROJECT_STATUS_LABELS } from '../../../protocol/project';

const GAP_OPTIONS = {
  threat: 'Threat unknown',
  exposure: 'Exposure unknown',
  impact: 'Impact unknown',
  default_context: 'Default context',
};

function gapsOf({ judgement: { factors, defaulted } }: Cohort): string[] {
  const unknown = (['threat', 'exposure', 'impact'] as const).filter(
    (name) => factors[name].value === 'unknown',
  );
  return defaulted ? [...unknown, 'default_context'] : unknown;
}

function ownLabels(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]));
}

export const bindingsList = remember((state: BindingsState): List<BindingRow> => {
  const { layout } = state.table;
  return {
    size: layout.contexts.length,
    facets: facetsOf(state),
    sorts: sortsOf(state),
    search: (mask, term) => search(layout, mask, term),
    keep: (mask, query) => keepEdited(mask, state.edits, layout, query),
    idAt: (row) => bindingId(layout, row),
    find: (id) => findBinding(layout, id),
    rowAt: (row, before) => bindingRow(state, row, before),
  };
});

function facetsOf(state: BindingsState): Facet[] {
  const { table } = state;
  const { layout } = table;
  const cohorts = (): Groups<Cohort> => ({
    cells: table.cohorts,
    sizes: table.sizes,
    groupOf: table.cohortOf,
  });
  return [
    defineFacet({
      key: 'bucket',
      label: 'Verdict',
      column: cohorts,
      valuesOf: ({ judgement }) => [judgement.bucket],
      options: BUCKET_LABELS,
    }),
    defineFacet({
      key: 'context',
      label: 'Context',
      column: cohorts,
      valuesOf: ({ context }) => [context || NO_CONTEXT],
      options: 'found',
    }),
    defineFacet({
      key: 'signal',
      label: 'Threat',
      column: cohorts,
      valuesOf: ({ danger }) => [danger.signal],
      options: SIGNAL_LABELS,
    }),
    defineFacet({
      key: 'basis',
      label: 'Reachability',
      column: cohorts,
      valuesOf: ({ reachable }) => (reachable === NOT_STATED ? [] : [reachable.basis]),
      options: BASIS_LABELS,
    }),
    defineFacet({
      key: 'project',
      label: 'In the project',
      column: cohorts,
      valuesOf: ({ reachable: { project } }) => (project ? [project.status] : []),
      options: state.subject.project ? PROJECT_STATUS_LABELS : 'none',
    }),
    defineFacet({
      key: 'agent',
      label: 'Agent',
      column: cohorts,
      valuesOf: ({ reachable: { agent } }) => (agent === undefined ? [] : [agent]),
      options: 'found',
    }),
    defineFacet({
      key: 'floor',
      label: 'Floor',
      column: cohorts,
      valuesOf: ({ judgement }) => judgement.floors,
      options: ownLabels(FLOORS),
    }),
    defineFacet({
      key: 'gap',
      label: 'Missing evidence',
      column: cohorts,
      valuesOf: gapsOf,
      options: GAP_OPTIONS,
    }),
    defineFacet({
      key: 'decision',
      label: 'Decision',
      column: () => state.decisions,
      valuesOf: decisionFacetValues,
      options: DECISION_OPTIONS,
    }),
    defineFacet({
      key: 'change',
      label: 'Since last scan',
      column: () => compareWithEarlier(state)?.changes ?? emptyColumn(layout.contexts),
      valuesOf: changeFacetValues,
      options: state.subject.previous ? CHANGE_OPTIONS : 'none',
    }),
    movedFacet(state),
    overrideFacet(state),
    defineFacet({
      key: 'package',
      label: 'Package',
      column: () => packageColumn(layout),
      valuesOf: (id) => [id],
      options: 'none',
    }),
    defineFacet({
      key: 'unknown',
      label: 'Not given',
      column: cohorts,
      valuesOf: ({ asset }) =>
        ASSET_CHOICE_FIELDS.filter((field) => effectiveAsset(asset)[field] === undefined),
      options: 'none',
    }),
  ];
}

function movedFacet({ table, baseline }: BindingsState): Facet {
  const key = 'whatif';
  return {
    key,
    view() {
      const count =
        table === baseline ? 0 : sum(movesBetween(table, baseline).map((move) => move.count));
      return {
        key,
        label: 'Moved',
        options: count > 0 ? [{ value: 'moved', label: 'Moved', count }] : [],
      };
    },
    filter(mask) {
      const before = ranksOf(baseline);
      const after = ranksOf(table);
      for (let row = 0; row < mask.length; row++) if (before[row] === after[row]) mask[row] = 0;
    },
  };
}

/** A term may be in the alert's text or in the name of the row's context. */
function search(layout: Layout, mask: Uint8Array, { text, excluded }: SearchTerm): void {
  const { firstRow } = layout;
  const texts = searchTexts(layout);
  const found = new Uint8Array(mask.length);
  for (let alert = 0; alert < texts.length; alert++) {
    if (!texts[alert]?.includes(text)) continue;
    for (let row = firstRow[alert] ?? 0; row < (firstRow[alert + 1] ?? 0); row++) found[row] = 1;
  }
  for (const [context, rows] of rowsByContext(layout)) {
    if (context.toLowerCase().includes(text)) for (const row of rows) found[row] = 1;
  }
  const unwanted = Number(excluded);
  for (let row = 0; row < mask.length; row++) if (found[row] === unwanted) mask[row] = 0;
}
