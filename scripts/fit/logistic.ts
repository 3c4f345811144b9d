import { at, sum, unique } from '../../src/engine/base/collections';

export interface Sample {
  readonly features: ReadonlyMap<string, number>;
  readonly harmful: boolean;
  readonly weight: number;
}

export const INTERCEPT = 'intercept';
const [ROUNDS, SWEEPS, SWEEPS_AFTER_ROUNDING] = [11, 200, 4];
/** The first penalty drops a feature that says little, and the second keeps a rare one modest. */
const [LASSO, RIDGE] = [3, 3];

/**
 * Logistic regression by Newton's method. At the end each weight for which `rounded` has an answer
 * is fixed at it, and those that are still free make up for the difference.
 */
export function fitLogistic(
  samples: readonly Sample[],
  rounded: (name: string, weight: number) => number | undefined,
): Map<string, number> {
  const names = [...unique(samples.flatMap(({ features }) => [...features.keys()])), INTERCEPT];
  const places = new Map(names.map((name, place) => [name, place]));
  const rows = samples.map(({ features, harmful, weight }) => {
    const cells = [...features, [INTERCEPT, 1] as const]
      .filter(([, value]) => value !== 0)
      .map(([name, value]) => ({ place: places.get(name) ?? 0, value }));
    return { cells, harmful, weight };
  });
  const weights = names.map(() => 0);
  let slopes: number[] = [];
  let curvatures: number[][] = [];

  const approximate = (): void => {
    slopes = names.map(() => 0);
    curvatures = names.map(() => names.map(() => 0));
    for (const { cells, harmful, weight } of rows) {
      const logit = sum(cells.map(({ place, value }) => at(weights, place) * value));
      const chance = 1 / (1 + Math.exp(-logit));
      for (const { place, value } of cells) {
        slopes[place] = at(slopes, place) + weight * value * (Number(harmful) - chance);
        const [row, scale] = [at(curvatures, place), weight * value * chance * (1 - chance)];
        for (const cell of cells) row[cell.place] = (row[cell.place] ?? 0) + scale * cell.value;
      }
    }
  };
  const move = (place: number, to: number): void => {
    const step = to - at(weights, place);
    if (step === 0) return;
    weights[place] = to;
    at(curvatures, place).forEach((curvature, other) => {
      slopes[other] = (slopes[other] ?? 0) - step * curvature;
    });
  };
  const improve = (place: number): void => {
    const curvature = at(at(curvatures, place), place);
    const pull = at(slopes, place) + curvature * at(weights, place);
    const shrunk = (Math.sign(pull) * Math.max(0, Math.abs(pull) - LASSO)) / (curvature + RIDGE);
    move(place, names[place] === INTERCEPT ? pull / curvature : shrunk);
  };

  let free = [...names.keys()];
  for (let round = 0; round < ROUNDS; round++) {
    approximate();
    for (let sweep = 0; sweep < SWEEPS; sweep++) free.forEach(improve);
  }
  for (const [place, name] of names.entries()) {
    const near = rounded(name, at(weights, place));
    if (near === undefined) continue;
    move(place, near);
    free = free.filter((other) => other !== place);
    for (let sweep = 0; sweep < SWEEPS_AFTER_ROUNDING; sweep++) free.forEach(improve);
  }
  return new Map(names.map((name, place) => [name, at(weights, place)]));
}
