/** A measurement over its floor from the same run. */
export interface Ratio {
  readonly name: string;
  readonly ratio: number;
  /** Null for a figure that is reported without a target. */
  readonly limit: number | null;
  readonly detail: string;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function over(
  name: string,
  value: number,
  floor: number,
  limit: number | null,
  unit = 'ms',
): Ratio {
  const detail = `${value.toFixed(0)} ${unit} against ${floor.toFixed(0)} ${unit}`;
  return { name, ratio: value / floor, limit, detail };
}

/** Each value over the floor of its own round, so that a slow minute falls on both alike. */
export function paired(
  name: string,
  pairs: readonly (readonly [value: number, floor: number])[],
  limit: number | null,
): Ratio {
  const typical = (side: 0 | 1): number => median(pairs.map((pair) => pair[side]));
  const ratio = median(pairs.map(([value, floor]) => value / floor));
  return { ...over(name, typical(0), typical(1), limit), ratio };
}

/** Prints each, and makes the run fail if one is past its limit. */
export function report(ratios: readonly Ratio[]): void {
  for (const { name, ratio, limit, detail } of ratios) {
    const holds = limit === null || ratio <= limit;
    const target = limit === null ? '' : `${holds ? 'within' : 'OVER'} ${limit}`;
    console.log(`${ratio.toFixed(2).padStart(6)}  ${target.padEnd(11)}  ${name} (${detail})`);
    if (!holds) process.exitCode = 1;
  }
}
