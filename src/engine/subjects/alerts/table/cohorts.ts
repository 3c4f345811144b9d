import { at, getOrCreate } from '../../../base/collections';
import { SIGNALS } from '../../../protocol/alerts';
import type { AssetContext, Reachability } from '../model/facts';
import { type Danger, judge, type Judgement } from '../rubric/judge';

/** What some rows have in common: everything but the alert that each is about. */
export interface Cohort {
  readonly context: string;
  readonly danger: Danger;
  readonly asset: AssetContext;
  readonly reachable: Reachability;
  readonly judgement: Judgement;
}

/** A large report has few cohorts, so counts and what-ifs work on those and not on its rows. */
export interface Cohorts {
  /** None is empty. */
  readonly cohorts: readonly Cohort[];
  readonly sizes: readonly number[];
  /** For each row, an index into both lists. */
  readonly cohortOf: Uint32Array;
}

export function cohortAt({ cohorts, cohortOf }: Cohorts, row: number): Cohort {
  return at(cohorts, at(cohortOf, row));
}

export function judgementAt(table: Cohorts, row: number): Judgement {
  return cohortAt(table, row).judgement;
}

/** Counts the rows of each cohort and drops those with none. It renumbers `cohortOf` in place. */
export function settleCohorts(candidates: readonly Cohort[], cohortOf: Uint32Array): Cohorts {
  const cohorts: Cohort[] = [];
  const sizes: number[] = [];
  const places = new Int32Array(candidates.length).fill(-1);
  for (let row = 0; row < cohortOf.length; row++) {
    const candidate = cohortOf[row] ?? 0;
    let place = places[candidate] ?? -1;
    if (place < 0) {
      place = places[candidate] = cohorts.push(at(candidates, candidate)) - 1;
      sizes.push(0);
    }
    cohortOf[row] = place;
    sizes[place] = (sizes[place] ?? 0) + 1;
  }
  return { cohorts, sizes, cohortOf };
}

/** How many rows are in the cohorts that pass the test. */
export function countRows({ cohorts, sizes }: Cohorts, test: (cohort: Cohort) => boolean): number {
  return cohorts.reduce((count, cohort, index) => count + (test(cohort) ? at(sizes, index) : 0), 0);
}

/** A number below 65,536 for each row, in a typed array, which keeps sorting and comparing quick. */
export function numberEachRow(
  { cohorts, cohortOf }: Cohorts,
  numberOf: (cohort: Cohort) => number,
): Uint16Array {
  const byCohort = Uint16Array.from(cohorts, numberOf);
  const numbers = new Uint16Array(cohortOf.length);
  for (let row = 0; row < numbers.length; row++) numbers[row] = byCohort[cohortOf[row] ?? 0] ?? 0;
  return numbers;
}

const newMap = <Key, Value>(): Map<Key, Value> => new Map();
const newList = (): number[] => [];

/** Sorts rows into cohorts as they come, and judges each cohort once. */
export class CohortBuilder {
  private readonly cohorts: Cohort[] = [];
  private readonly cohortOf: number[] = [];
  /** By context, asset, reachability and then danger. */
  private readonly known = new Map<string, Map<AssetContext, Map<Reachability, number[]>>>();

  add(context: string, danger: Danger, asset: AssetContext, reachable: Reachability): void {
    const byAsset = getOrCreate(
      this.known,
      context,
      newMap<AssetContext, Map<Reachability, number[]>>,
    );
    const byReach = getOrCreate(byAsset, asset, newMap<Reachability, number[]>);
    const byDanger = getOrCreate(byReach, reachable, newList);
    const slot = SIGNALS.indexOf(danger.signal) * 2 + (danger.malicious ? 1 : 0);
    let cohort = byDanger[slot];
    if (cohort === undefined) {
      const judgement = judge(danger, reachable.value, asset);
      cohort = this.cohorts.push({ context, danger, asset, reachable, judgement }) - 1;
      byDanger[slot] = cohort;
    }
    this.cohortOf.push(cohort);
  }

  /** For a row whose judgement was stated, and is its own. */
  addAlone(cohort: Cohort): void {
    this.cohortOf.push(this.cohorts.push(cohort) - 1);
  }

  finish(): Cohorts {
    return settleCohorts(this.cohorts, new Uint32Array(this.cohortOf));
  }
}
