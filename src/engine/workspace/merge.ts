import { isSameJson } from '../base/equal';
import type { Subject, Workspace } from './model';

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
    if (own && was) merged.set(other.id, mergeSubjects(was, own, other));
    else if (!was || !isSameJson(was, other)) merged.set(other.id, other);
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

function latestOfEach<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [nameOf(item), item])).values()];
}

export function mergeFields<Value extends object>(base: Value, mine: Value, theirs: Value): Value {
  const merged = { ...theirs };
  for (const key in mine) if (mine[key] !== base[key]) merged[key] = mine[key];
  return merged;
}

function mergeLists<Item>(
  base: readonly Item[],
  mine: readonly Item[],
  theirs: readonly Item[],
): Item[] {
  const kept = new Set(mine);
  const removed = new Set(
    base.filter((item) => !kept.has(item)).map((item) => JSON.stringify(item)),
  );
  const old = new Set(base);
  const survivors =
    removed.size === 0 ? theirs : theirs.filter((item) => !removed.has(JSON.stringify(item)));
  return survivors.concat(mine.filter((item) => !old.has(item)));
}

function mergeSubjects(base: Subject, mine: Subject, theirs: Subject): Subject {
  if (base.kind === 'alerts' && mine.kind === 'alerts' && theirs.kind === 'alerts') {
    return {
      ...mergeFields(base, mine, theirs),
      decisions: mergeLists(base.decisions, mine.decisions, theirs.decisions),
      adopted: mergeLists(base.adopted, mine.adopted, theirs.adopted),
      scenarios: latestOfEach(
        mergeLists(base.scenarios, mine.scenarios, theirs.scenarios),
        ({ name }) => name,
      ),
    };
  }
  if (base.kind === 'alerts' || mine.kind === 'alerts' || theirs.kind === 'alerts') return mine;
  return {
    ...mergeFields(base, mine, theirs),
    decisions: mergeLists(base.decisions, mine.decisions, theirs.decisions),
  };
}
