import { CATEGORIES, type CategoryKey, type CategoryScores } from '../../protocol/categories';
import type { Severity } from '../../protocol/severity';

export const POINTS: Readonly<Record<Severity, number>> = {
  CRITICAL: 25,
  HIGH: 10,
  MEDIUM: 3,
  LOW: 1,
};

/** Turns lists of members, by group, into a look-up from member to group. */
export function groupLookup<K>(groups: readonly (readonly [K, string])[]): ReadonlyMap<string, K> {
  return new Map(
    groups.flatMap(([group, members]) => members.split(' ').map((member) => [member, group])),
  );
}

/** The radar's values, for a server or a skill, and how many findings fall outside it. */
export function scoreCategories(
  findings: Iterable<{ readonly category: CategoryKey | null; readonly severity: Severity }>,
): { categories: CategoryScores; uncategorised: number } {
  const categories: Record<CategoryKey, number> = {
    permissions: 0,
    injection: 0,
    execution: 0,
    data_leakage: 0,
    attack_chains: 0,
    shadowing: 0,
    jailbreak: 0,
  };
  let uncategorised = 0;
  for (const { category, severity } of findings) {
    if (category === null) uncategorised++;
    else {
      const points = categories[category] + POINTS[severity];
      categories[category] = Math.min(CATEGORIES[category].cap, points);
    }
  }
  return { categories, uncategorised };
}
