import { groupBy } from '../../base/collections';
import { remember } from '../../base/remember';
import type { AnySubject } from './subject';

/** By subject id, the open subject that it came in. Of namesakes, the one whose path is nearest. */
export const holdersOf = remember(
  (subjects: readonly AnySubject[]): ReadonlyMap<string, AnySubject> => {
    const byName = groupBy(subjects, ({ role, kind, facts }) => `${role} ${kind} ${facts.name}`);
    const holders = new Map<string, AnySubject>();
    for (const {
      id,
      role,
      source,
      facts: { within },
    } of subjects) {
      const nearness = (holder: AnySubject): number =>
        source.startsWith(holder.source) ? holder.source.length : 0;
      const namesakes = within && byName.get(`${role} ${within.kind} ${within.name}`);
      if (namesakes)
        holders.set(
          id,
          namesakes.reduce((best, next) => (nearness(next) > nearness(best) ? next : best)),
        );
    }
    return holders;
  },
);

export function heldBy(subjects: readonly AnySubject[], { id }: AnySubject): AnySubject[] {
  const holders = holdersOf(subjects);
  return subjects.filter((subject) => holders.get(subject.id)?.id === id);
}

/** How likely two namesakes are to be one: not at all if they came in different packages. */
export function likenessOfHolders(
  { facts: one }: AnySubject,
  { facts: other }: AnySubject,
): number {
  if (one.within?.name === other.within?.name) return 1;
  return one.within && other.within ? 0 : 0.5;
}
