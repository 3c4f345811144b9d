import { isSameJson } from '../../base/equal';
import { latestOfEach, mergeFields, mergeLists } from '../../subjects/kind/merge';
import { kindOf, type Subject } from '../../subjects/table';
import type { Workspace } from './model';

/**
 * Joins two tabs' changes to one workspace. `mine` grew out of `base` in this tab, so whatever
 * it still shares with `base` is unchanged here and takes the other tab's value.
 */
export function mergeWorkspaces(base: Workspace, mine: Workspace, theirs: Workspace): Workspace {
  const before = new Map(base.subjects.map((subject) => [subject.id, subject]));
  const here = new Map(mine.subjects.map((subject) => [subject.id, subject]));
  const merged = new Map<string, Subject>();
  for (const other of theirs.subjects) {
    const was = before.get(other.id);
    const own = here.get(other.id);
    if (own && was) {
      const isOneKind = was.kind === own.kind && own.kind === other.kind;
      merged.set(other.id, isOneKind ? kindOf(own).merge(was, own, other) : own);
    } else if (!was || !isSameJson(was, other)) merged.set(other.id, other);
  }
  for (const own of mine.subjects) {
    const rival = merged.get(own.id);
    if (before.get(own.id) === own || (rival && before.has(own.id))) continue;
    // Both tabs added a subject under one id: keep both unless they are the same.
    if (!rival) merged.set(own.id, own);
    else if (!isSameJson(rival, own)) merged.set(`${own.id}b`, { ...own, id: `${own.id}b` });
  }
  return {
    ...mergeFields(base, mine, theirs),
    subjects: [...merged.values()],
    vex: latestOfEach(mergeLists(base.vex, mine.vex, theirs.vex), ({ source }) => source),
    baselines: latestOfEach(
      mergeLists(base.baselines, mine.baselines, theirs.baselines),
      ({ source }) => source,
    ),
  };
}
