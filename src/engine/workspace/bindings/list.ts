import { effectiveAsset } from '../../alerts/asset';
import { NOT_STATED } from '../../alerts/k9/stated';
import type { Judgement } from '../../alerts/rubric/judge';
import { at } from '../../common/collections';
import { remember } from '../../common/remember';
import {
  ASSET_CHOICE_FIELDS,
  BASIS_LABELS,
  BUCKET_LABELS,
  FLOORS,
  SIGNAL_LABELS,
} from '../../terms/alerts';
import { DECISION_OPTIONS, decisionFacetValues } from '../decisions';
import { CHANGE_OPTIONS, changeFacetValues } from '../lists/changes';
import { defineFacet, emptyColumn, type Facet } from '../lists/facet';
import { type List, NO_CONTEXT } from '../lists/list';
import type { BindingRow } from '../views/rows';
import { compareWithEarlier } from './changes';
import { packageColumn, searchTexts, signalColumn } from './columns';
import { bindingId, bindingRow, findBinding } from './row';
import { sortsOf } from './sorts';
import type { BindingsState } from './state';

const GAP_OPTIONS = {
  threat: 'Threat unknown',
  exposure: 'Exposure unknown',
  impact: 'Impact unknown',
  default_context: 'Default context',
};

function gapsOf({ factors, defaulted }: Judgement): string[] {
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
    search(mask, { text, excluded }) {
      const { contexts, firstRow } = layout;
      const inContext = new Map<string | undefined, boolean>();
      searchTexts(layout).forEach((searched, alert) => {
        const inAlert = searched.includes(text);
        for (let row = firstRow[alert] ?? 0; row < (firstRow[alert + 1] ?? 0); row++) {
          let found = inAlert || inContext.get(contexts[row]);
          if (found === undefined) {
            found = at(contexts, row).toLowerCase().includes(text);
            inContext.set(contexts[row], found);
          }
          if (found === excluded) mask[row] = 0;
        }
      });
    },
    idAt: (row) => bindingId(layout, row),
    find: (id) => findBinding(layout, id),
    rowAt: (row, before) => bindingRow(state, row, before),
  };
});

function facetsOf(state: BindingsState): Facet[] {
  const { table, baseline } = state;
  const { layout } = table;
  const judgements = (): readonly Judgement[] => table.judgements;
  return [
    defineFacet({
      key: 'bucket',
      label: 'Verdict',
      column: judgements,
      valuesOf: ({ bucket }) => [bucket],
      options: BUCKET_LABELS,
    }),
    defineFacet({
      key: 'context',
      label: 'Context',
      column: () => layout.contexts,
      valuesOf: (context) => [context || NO_CONTEXT],
      options: 'found',
    }),
    defineFacet({
      key: 'signal',
      label: 'Threat',
      column: () => signalColumn(layout),
      valuesOf: (signal) => [signal],
      options: SIGNAL_LABELS,
    }),
    defineFacet({
      key: 'basis',
      label: 'Reachability',
      column: () => table.reachable,
      valuesOf: (reach) => (reach === NOT_STATED ? [] : [reach.basis]),
      options: BASIS_LABELS,
    }),
    defineFacet({
      key: 'floor',
      label: 'Floor',
      column: judgements,
      valuesOf: ({ floors }) => floors,
      options: ownLabels(FLOORS),
    }),
    defineFacet({
      key: 'gap',
      label: 'Missing evidence',
      column: judgements,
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
    defineFacet({
      key: 'whatif',
      label: 'Moved',
      column: () =>
        table.judgements.map(({ rank }, row) => rank !== baseline.judgements[row]?.rank),
      valuesOf: (moved) => (moved ? ['moved'] : []),
      options: table === baseline ? 'none' : { moved: 'Moved' },
    }),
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
      column: () => table.assets,
      valuesOf: (asset) =>
        ASSET_CHOICE_FIELDS.filter((field) => effectiveAsset(asset)[field] === undefined),
      options: 'none',
    }),
  ];
}
