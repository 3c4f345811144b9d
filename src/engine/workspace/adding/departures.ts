import type { Subject } from '../../subjects/table';
import type { Arrival } from './add-subjects';

/**
 * The open subjects that came in one folder, archive or file with others, and are missing now that
 * it has been added again. It is known by a subject that came again at the same depth, so that
 * adding one skill of a repository says nothing about the rest.
 */
export function departed(open: readonly Subject[], arrivals: readonly Arrival[]): Subject[] {
  const arrived = new Set(arrivals.map(({ subject }) => subject.id));
  const again = new Set(
    arrivals.flatMap(({ subject: { foundIn: now }, replaced }) =>
      now && replaced?.foundIn?.depth === now.depth ? replaced.foundIn.source : [],
    ),
  );
  return open.filter(
    ({ id, role, foundIn, goneOn }) =>
      role === 'own' && !goneOn && !arrived.has(id) && foundIn && again.has(foundIn.source),
  );
}
