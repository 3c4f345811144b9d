import type { Changes } from '../../engine/protocol/views/changes';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { useEngineQuery } from '../client/queries';

/** Null while it loads, and when there is nothing to compare the subject with. */
export function useChanges({ id, approval }: SubjectCard, isRescan: boolean): Changes | null {
  const isWanted = isRescan || approval?.status === 'changed';
  const answer = useEngineQuery(
    ['changes', id],
    async (engine) => ({ id, changes: await engine.changes(id) }),
    isWanted,
  );
  // The answer on the subject before stays while the next is on its way.
  return isWanted && answer?.id === id ? answer.changes : null;
}
