// Pairs the subjects of two workspaces, and says what became of each.
import { groupBy } from '../../base/collections';
import type { Changes } from '../../protocol/views/changes';
import type { SubjectCard } from '../../protocol/views/summary';
import type { LockEntry } from '../../protocol/lock';
import { pluginOf } from '../../subjects/approval/model';
import { holdersOf } from '../../subjects/kind/holders';
import { kindOf, reporterOf, type Subject } from '../../subjects/table';
import { lockEntries } from '../../workspace/approvals';
import type { Snapshot } from '../../workspace/state/snapshot';

interface Side {
  readonly source: string;
  readonly digest: string | null;
  /** Null for an entry of a lock file. */
  readonly verdict: string | null;
}

export interface SubjectDiff extends Pick<SubjectCard, 'kind' | 'name'> {
  readonly status: 'changed' | 'added' | 'gone' | 'unchanged';
  readonly before: Side | null;
  readonly after: Side | null;
  readonly changes: Changes | null;
}

const STATUS_ORDER = ['changed', 'added', 'gone', 'unchanged'];

function comparable({ workspace }: Snapshot): Subject[] {
  return workspace.subjects.filter((subject) => reporterOf(subject).versions && !subject.goneOn);
}

function sideOf(world: Snapshot, subject: Subject): Side {
  const { source, verdict, approval } = kindOf(subject).assess(world, subject).card;
  return { source, digest: approval?.digest ?? null, verdict };
}

function isInPlugin({ facts }: Subject): boolean {
  return pluginOf(facts) !== undefined;
}

/** `earlier` may hold lock files in place of subjects. */
export function compareWorkspaces(earlier: Snapshot, later: Snapshot): SubjectDiff[] {
  const diffs =
    comparable(earlier).length > 0 ? againstScans(earlier, later) : againstLock(earlier, later);
  return diffs.sort((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status));
}

function added(world: Snapshot, subject: Subject): SubjectDiff {
  const { kind, name } = subject;
  // Its plugin shows its files.
  const changes = isInPlugin(subject)
    ? null
    : reporterOf(subject).versions?.changes(world, subject, true);
  return {
    kind,
    name,
    status: 'added',
    before: null,
    after: sideOf(world, subject),
    changes: changes ?? null,
  };
}

function compared(world: Snapshot, subject: Subject, before: Side): SubjectDiff[] {
  if (isInPlugin(subject) && holdersOf(world.workspace.subjects).has(subject.id)) return [];
  const { kind, name } = subject;
  const after = sideOf(world, subject);
  const changes = reporterOf(subject).versions?.changes(world, subject) ?? null;
  const isSame =
    before.digest !== null && after.digest !== null
      ? before.digest === after.digest
      : changes?.findings?.length === 0 && changes.abilities.length === 0;
  return [
    {
      kind,
      name,
      status: isSame ? 'unchanged' : 'changed',
      before,
      after,
      changes: isSame ? null : changes,
    },
  ];
}

function againstScans(earlier: Snapshot, later: Snapshot): SubjectDiff[] {
  const [olds, news] = [new Set(comparable(earlier)), comparable(later)];
  const pairs = new Map<Subject, Subject>();
  const nameOf = ({ kind, facts }: Subject): string =>
    `${kind} ${pluginOf(facts) ?? ''} ${facts.name}`;
  const placeOf = ({ source, foundIn }: Subject): string => source.slice(foundIn?.source.length);
  const isAlone = [[...olds], news].every(
    (all) => all.filter((one) => !isInPlugin(one)).length === 1,
  );
  // Namesakes are told apart by their places, and two that stand alone are versions by being given.
  const keys = [
    (subject: Subject): string => `${nameOf(subject)} ${placeOf(subject)}`,
    nameOf,
    ...(isAlone
      ? [(one: Subject): string => (isInPlugin(one) ? `held ${one.facts.name}` : one.kind)]
      : []),
  ];
  for (const keyOf of keys) {
    const waiting = groupBy([...olds], keyOf);
    for (const subject of news.filter((one) => !pairs.has(one))) {
      const old = waiting.get(keyOf(subject))?.shift();
      if (old && olds.delete(old)) pairs.set(subject, old);
    }
  }
  return [
    ...news.flatMap((subject) => {
      const old = pairs.get(subject);
      if (!old) return added(later, subject);
      const joined = {
        ...kindOf(subject).rescan(later, old, subject),
        id: subject.id,
        name: subject.name,
      };
      return compared(later, joined, sideOf(earlier, old));
    }),
    ...[...olds].map((old) => gone(old, sideOf(earlier, old))),
  ];
}

function againstLock(earlier: Snapshot, { workspace, ...later }: Snapshot): SubjectDiff[] {
  const entries = lockEntries(earlier).filter(({ status }) => status === 'approved');
  const world = { ...later, workspace: { ...workspace, locks: [{ source: '', entries }] } };
  const sideOfEntry = ({ source, digest }: LockEntry): Side => ({ source, digest, verdict: null });
  const byDigest = groupBy(entries, ({ digest }) => digest);
  const seen = new Set<string | undefined>();
  const diffs = comparable(world).flatMap((subject) => {
    const digest = kindOf(subject).assess(world, subject).card.approval?.ruling?.digest;
    const [entry] = byDigest.get(digest ?? '') ?? [];
    seen.add(digest);
    return entry ? compared(world, subject, sideOfEntry(entry)) : added(world, subject);
  });
  return [
    ...diffs,
    ...entries
      .filter(({ digest }) => !seen.has(digest))
      .map((entry) => gone(entry, sideOfEntry(entry))),
  ];
}

function gone({ kind, name }: Pick<SubjectDiff, 'kind' | 'name'>, before: Side): SubjectDiff {
  return { kind, name, status: 'gone', before, after: null, changes: null };
}
