import { at, compareText } from '../../base/collections';
import { remember } from '../../base/remember';
import type { FacetView } from '../../protocol/views/rows';

const OPTIONS_SHOWN = 200;

export interface Facet {
  readonly key: string;
  readonly view: () => FacetView;
  /** Clears the mask for each row that has none of the values. */
  readonly filter: (mask: Uint8Array, values: readonly string[]) => void;
}

/** A column's distinct cells, numbered so that counting and filtering run over typed arrays. */
export interface Groups<Cell> {
  readonly cells: readonly Cell[];
  readonly sizes: readonly number[];
  /** For each row, an index into both lists. */
  readonly groupOf: Uint32Array;
}

interface FacetDefinition<Cell> {
  readonly key: string;
  readonly label: string;
  /** One cell for each row. Rows share cells, so `valuesOf` runs once for each distinct one. */
  readonly column: () => readonly Cell[] | Groups<Cell>;
  readonly valuesOf: (cell: Cell) => readonly string[];
  /** Labels by value, in order; `found` lists what the rows hold; `none` is set only by links. */
  readonly options: Readonly<Record<string, string>> | 'found' | 'none';
}

const groupsOf = remember(<Cell>(column: readonly Cell[]): Groups<Cell> => {
  const numbers = new Map<unknown, number>();
  const groupOf = new Uint32Array(column.length);
  const cells: Cell[] = [];
  const sizes: number[] = [];
  for (let row = 0; row < column.length; row++) {
    let group = numbers.get(column[row]);
    if (group === undefined) {
      group = cells.push(at(column, row)) - 1;
      numbers.set(column[row], group);
      sizes.push(0);
    }
    groupOf[row] = group;
    sizes[group] = (sizes[group] ?? 0) + 1;
  }
  return { cells, sizes, groupOf };
});

export function defineFacet<Cell>(definition: FacetDefinition<Cell>): Facet {
  const { key, label, column, valuesOf, options } = definition;
  // Addresses get typed by hand, so fixed options match in any letter case.
  const fold = (value: string): string =>
    typeof options === 'string' ? value : value.toLowerCase();
  function groups(): Groups<Cell> {
    const given = column();
    return 'groupOf' in given ? given : groupsOf(given);
  }

  function count(): Map<string, number> {
    const { cells, sizes } = groups();
    const counts = new Map<string, number>();
    cells.forEach((cell, group) => {
      for (const value of valuesOf(cell))
        counts.set(value, (counts.get(value) ?? 0) + at(sizes, group));
    });
    return counts;
  }

  return {
    key,
    view: () => ({ key, label, options: options === 'none' ? [] : listOptions(options, count()) }),
    filter(mask, values) {
      const { cells, groupOf } = groups();
      const wanted = new Set(values.map(fold));
      const passes = cells.map((cell) => valuesOf(cell).some((value) => wanted.has(fold(value))));
      keepGroups(mask, groupOf, passes);
    },
  };
}

function keepGroups(mask: Uint8Array, groupOf: Uint32Array, passes: readonly boolean[]): void {
  for (let row = 0; row < mask.length; row++) if (!passes[groupOf[row] ?? 0]) mask[row] = 0;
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
