import { compareText } from '../../common/collections';
import { remember } from '../../common/remember';
import type { FacetView } from '../views/rows';

const OPTIONS_SHOWN = 200;

export interface Facet {
  readonly key: string;
  readonly view: () => FacetView;
  /** Clears the mask for each row that has none of the values. */
  readonly filter: (mask: Uint8Array, values: readonly string[]) => void;
}

interface FacetDefinition<Cell> {
  readonly key: string;
  readonly label: string;
  /** One cell for each row. Rows share cells, so `valuesOf` runs once for each distinct one. */
  readonly column: () => readonly Cell[];
  readonly valuesOf: (cell: Cell) => readonly string[];
  /** Labels by value, in order; `found` lists what the rows hold; `none` is set only by links. */
  readonly options: Readonly<Record<string, string>> | 'found' | 'none';
}

const tallies = new WeakMap<readonly unknown[], Map<number, number>>();

/** How many rows share each distinct cell, keyed by the first such row. */
function tally(column: readonly unknown[]): ReadonlyMap<number, number> {
  let counts = tallies.get(column);
  if (counts) return counts;
  const groups = new Map<unknown, { row: number; count: number }>();
  for (let row = 0; row < column.length; row++) {
    const group = groups.get(column[row]);
    if (group) group.count++;
    else groups.set(column[row], { row, count: 1 });
  }
  counts = new Map(Array.from(groups.values(), ({ row, count }) => [row, count]));
  tallies.set(column, counts);
  return counts;
}

export function defineFacet<Cell>(definition: FacetDefinition<Cell>): Facet {
  const { key, label, column, valuesOf, options } = definition;
  const count = (): Map<string, number> => {
    const cells = column();
    const counts = new Map<string, number>();
    for (const [row, rows] of tally(cells)) {
      for (const value of cells.slice(row, row + 1).flatMap(valuesOf)) {
        counts.set(value, (counts.get(value) ?? 0) + rows);
      }
    }
    return counts;
  };
  return {
    key,
    view: () => ({ key, label, options: options === 'none' ? [] : listOptions(options, count()) }),
    filter(mask, values) {
      const wanted = new Set(values.map(fold));
      const passes = new Map<Cell, boolean>();
      column().forEach((cell, row) => {
        let pass = passes.get(cell);
        if (pass === undefined) {
          pass = valuesOf(cell).some((value) => wanted.has(fold(value)));
          passes.set(cell, pass);
        }
        if (!pass) mask[row] = 0;
      });
    },
  };
  // Addresses get typed by hand, so fixed options match in any letter case.
  function fold(value: string): string {
    return typeof options === 'string' ? value : value.toLowerCase();
  }
}

function listOptions(
  labels: Readonly<Record<string, string>> | 'found',
  counts: ReadonlyMap<string, number>,
): FacetView['options'] {
  if (labels === 'found') {
    return Array.from(counts, ([value, count]) => ({ value, label: value, count }))
      .sort((a, b) => b.count - a.count || compareText(a.value, b.value))
      .slice(0, OPTIONS_SHOWN);
  }
  return Object.entries(labels)
    .map(([value, label]) => ({ value, label, count: counts.get(value) ?? 0 }))
    .filter(({ count }) => count > 0);
}

/** A column of nulls as long as `rows`, for a facet that nothing has set yet. */
export const emptyColumn = remember((rows: readonly unknown[]): readonly null[] =>
  new Array<null>(rows.length).fill(null),
);
