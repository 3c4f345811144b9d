import type { SubjectCard } from '../../engine/protocol/views/summary';

/** These subjects with all that came in them: a marketplace's plugins, and their skills. */
export function withMembers(ids: readonly string[], subjects: readonly SubjectCard[]): string[] {
  const all = new Set(ids);
  for (const id of all) for (const card of subjects) if (card.holderId === id) all.add(card.id);
  return [...all];
}
