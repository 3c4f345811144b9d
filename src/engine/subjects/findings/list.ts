import { at, compareText } from '../../base/collections';
import { remember } from '../../base/remember';
import { CATEGORIES, CATEGORY_KEYS } from '../../protocol/categories';
import { SEVERITY_LABELS, severityRank } from '../../protocol/severity';
import type { FindingRow } from '../../protocol/views/rows';
import { DECISION_OPTIONS, decisionFacetValues } from '../kind/decisions';
import { CHANGE_OPTIONS, changeFacetValues } from '../lists/changes';
import { defineFacet, type Facet } from '../lists/facet';
import type { List, Sort } from '../lists/list';
import { isScored } from './scoring';
import type { FindingsState } from './state';

type Comparison = (a: FindingRow, b: FindingRow) => number;

export const byUrgency: Comparison = (a, b) =>
  Number(a.dismissed) - Number(b.dismissed) ||
  severityRank(b.severity) - severityRank(a.severity) ||
  b.points - a.points;

const SORTS: readonly { key: string; label: string; compare: Comparison }[] = [
  { key: 'urgency', label: 'Severity', compare: byUrgency },
  { key: 'title', label: 'Title', compare: (a, b) => compareText(a.title, b.title) },
  { key: 'rule', label: 'Rule', compare: (a, b) => compareText(a.rule, b.rule) || byUrgency(a, b) },
  { key: 'place', label: 'Place', compare: (a, b) => compareText(a.place, b.place) },
];

const CATEGORY_OPTIONS = {
  ...Object.fromEntries(CATEGORY_KEYS.map((key) => [key, CATEGORIES[key].label])),
  none: 'In no category',
  unscored: 'In none, and not scored',
};

export const searchTexts = remember(({ scoring, subject, rows }: FindingsState) =>
  rows.map(({ title, rule, place, severity }, index) => {
    const where = scoring
      .locations(subject.facts, index)
      .map(({ file, snippet = '' }) => `${file} ${snippet}`);
    const about = scoring.keywords(subject.facts, index);
    return [title, rule, place, severity, about, where.join('\n')].join('\n').toLowerCase();
  }),
);

const indexIds = remember((ids: readonly string[]) => new Map(ids.map((id, index) => [id, index])));

export const findingsList = remember((state: FindingsState): List<FindingRow> => {
  const { rows, subject } = state;
  return {
    size: rows.length,
    facets: facetsOf(state),
    sorts: SORTS.map(({ key, label, compare }): Sort => ({
      key,
      label,
      arrange(mask, reversed) {
        const order = Uint32Array.from(rows.keys()).filter((row) => mask[row] === 1);
        order.sort((a, b) => compare(at(rows, a), at(rows, b)) || a - b);
        return reversed ? order.reverse() : order;
      },
    })),
    search(mask, { text, excluded }) {
      searchTexts(state).forEach((searched, row) => {
        if (searched.includes(text) === excluded) mask[row] = 0;
      });
    },
    idAt: (row) => at(rows, row).id,
    find: (id) => indexIds(subject.findingIds).get(id),
    rowAt: (row) => at(rows, row),
  };
});

function facetsOf({ scoring, rows, subject, earlier }: FindingsState): Facet[] {
  const column = (): readonly FindingRow[] => rows;
  return [
    defineFacet({
      key: 'severity',
      label: 'Severity',
      column,
      valuesOf: (row) => [row.severity],
      options: SEVERITY_LABELS,
    }),
    defineFacet({
      key: 'category',
      label: 'Category',
      column,
      valuesOf: (row) => [row.category ?? (isScored(scoring, row) ? 'none' : 'unscored')],
      options: CATEGORY_OPTIONS,
    }),
    defineFacet({
      key: 'decision',
      label: 'Decision',
      column,
      valuesOf: (row) => decisionFacetValues(row.decision),
      options: DECISION_OPTIONS,
    }),
    defineFacet({
      key: 'change',
      label: 'Since last scan',
      column,
      valuesOf: (row) => changeFacetValues(row.change),
      options: earlier ? CHANGE_OPTIONS : 'none',
    }),
    defineFacet({
      key: 'file',
      label: 'File',
      column: () => [...rows.keys()],
      valuesOf: (index) => scoring.locations(subject.facts, index).map(({ file }) => file),
      options: 'none',
    }),
  ];
}
