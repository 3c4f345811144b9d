import type { PackageFacts } from '../../analysis/facts';
import { isSerious, placeKey, weigh } from '../model/hits';
import type { Combination, WeighedHit } from '../model/rule';
import { concealedHarm } from './concealed';
import { hiddenInstruction } from './hidden';
import { undisclosedHarm } from './undisclosed';
import { corroborated, onePerPassage } from './weight';

/** In order: each sees the hits of the rules and of those above it. */
export const COMBINATIONS: readonly Combination[] = [
  hiddenInstruction,
  concealedHarm,
  undisclosedHarm,
];

/** The last stage of a scan, and the only one in which hits bear on one another. */
export function combine(
  found: readonly WeighedHit[],
  combinations: readonly Combination[],
  facts: PackageFacts,
): WeighedHit[] {
  const combined = combinations.reduce(
    (hits, combination) => [...hits, ...weigh(combination, combination.combine(hits, facts))],
    corroborated(sharingExcuses(withoutRepeats(found))),
  );
  return onePerPassage(combined);
}

/** A command that its surroundings explain is no graver for being read as a sentence too. */
function sharingExcuses(hits: readonly WeighedHit[]): WeighedHit[] {
  const keyOf = ({ rule, location }: WeighedHit): string => `${rule.family} ${placeKey(location)}`;
  const explained = new Set(hits.filter(({ excused }) => excused).map(keyOf));
  return hits.map((hit) =>
    hit.passage !== undefined && isSerious(hit) && explained.has(keyOf(hit))
      ? { ...hit, severity: 'HIGH', confidence: 'low', excused: true }
      : hit,
  );
}

function withoutRepeats(hits: readonly WeighedHit[]): WeighedHit[] {
  const serious = hits.filter(isSerious);
  const reported = new Set(serious.map(({ rule }) => rule.family));
  // Within a family, only a hit that yields to nothing displaces another.
  const firm = new Set(serious.filter((hit) => !hit.yieldsTo).map(({ rule }) => rule.family));
  return hits.filter(
    ({ rule, yieldsTo }) =>
      !yieldsTo || !(yieldsTo === rule.family ? firm : reported).has(yieldsTo),
  );
}
