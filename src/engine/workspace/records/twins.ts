// A skill's finding shows in its plugin too. These keep it from being listed or asked about twice.
import { getOrCreate } from '../../base/collections';
import type { Conflict, SubjectMerge } from '../../protocol/views/records';
import { holdersOf } from '../../subjects/kind/holders';
import type { TwinRows } from '../../subjects/kind/kind';
import { EVERY_KIND, type Subject } from '../../subjects/table';
import { findSubject, type Snapshot } from '../state/snapshot';
import { conflictId } from './review';
import { ledgersOf } from './threads';

type Chosen = Readonly<Record<string, string>>;

/** The rows of the package that `subject` came in which show these rows of its own. */
function rowsInHolder(world: Snapshot, subject: Subject, ids: readonly string[]): TwinRows[] {
  const holders = holdersOf(world.workspace.subjects);
  if (ids.length === 0 || !holders.has(subject.id)) return [];
  return EVERY_KIND.flatMap((kind) => kind.twinRows?.(world, subject, () => ids) ?? []).filter(
    ({ subjectId }) => subjectId === holders.get(subject.id)?.id,
  );
}

/** By subject id, the rows that another of these subjects shows as its own. */
export function repeatedRows(
  world: Snapshot,
  subjects: readonly Subject[],
): Map<string, Set<string>> {
  const repeated = new Map<string, Set<string>>();
  for (const subject of subjects) {
    const own = 'findingIds' in subject ? subject.findingIds : [];
    for (const { subjectId, ids } of rowsInHolder(world, subject, own))
      for (const id of ids) getOrCreate(repeated, subjectId, () => new Set()).add(id);
  }
  return repeated;
}

const wordsOf = ({ says, reason, by, day }: Conflict['records'][number]): string =>
  JSON.stringify([says, reason, by, day]);

/** Each conflict that repeats another, with that other. */
function repeatsIn(world: Snapshot, merges: readonly SubjectMerge[]): Map<Conflict, Conflict> {
  const byId = new Map(merges.flatMap(({ conflicts }) => conflicts.map((one) => [one.id, one])));
  const sides = ({ records }: Conflict): string => records.map(wordsOf).sort().join();
  const repeats = new Map<Conflict, Conflict>();
  for (const { after, conflicts } of merges) {
    const subject = findSubject(world.workspace, after.id);
    if (!subject) continue;
    for (const ledger of ledgersOf(subject)) {
      const prefix = conflictId(subject, ledger, '');
      for (const conflict of conflicts.filter(({ id }) => id.startsWith(prefix))) {
        const row = conflict.id.slice(prefix.length);
        for (const { subjectId: id, ids } of rowsInHolder(world, subject, [row])) {
          const twin = byId.get(conflictId({ id }, ledger, ids[0] ?? ''));
          if (twin && sides(twin) === sides(conflict)) repeats.set(twin, conflict);
        }
      }
    }
  }
  return repeats;
}

export function withoutRepeats(world: Snapshot, merges: readonly SubjectMerge[]): SubjectMerge[] {
  const repeats = repeatsIn(world, merges);
  return merges.map((merge) => ({
    ...merge,
    conflicts: merge.conflicts.filter((conflict) => !repeats.has(conflict)),
  }));
}

/** A choice in a conflict settles its repeat the same way. */
export function chosenForRepeats(
  world: Snapshot,
  merges: readonly SubjectMerge[],
  chosen: Chosen,
): Chosen {
  const all = { ...chosen };
  for (const [repeat, { id, records }] of repeatsIn(world, merges)) {
    const record = records.find(({ key }) => key === chosen[id]);
    const same = record && repeat.records.find((other) => wordsOf(other) === wordsOf(record));
    if (same) all[repeat.id] = same.key;
  }
  return all;
}
