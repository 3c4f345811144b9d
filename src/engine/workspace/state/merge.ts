import { compareText } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import { keyOf, type Ledger, threadsOf, withThreads } from '../../subjects/kind/ledger';
import type { Stamped } from '../../subjects/kind/stamp';
import { latestOfEach, mergeFields, mergeLists } from '../../subjects/kind/merge';
import { reporterOf, type Subject } from '../../subjects/table';
import type { SessionState, Workspace } from './model';
import type { Snapshot } from './snapshot';

/** What is unchanged here is taken as it is, so that following another tab needs no save. */
export function mergeStates(
  base: SessionState,
  mine: SessionState,
  theirs: SessionState,
  today: string,
): SessionState {
  const isUnchanged = (part: keyof SessionState): boolean => mine[part] === base[part];
  return {
    workspace: isUnchanged('workspace')
      ? theirs.workspace
      : mergeWorkspaces(base.workspace, mine.workspace, { ...theirs, today }),
    threat: isUnchanged('threat')
      ? theirs.threat
      : mergeFields(base.threat, mine.threat, theirs.threat),
    problems: isUnchanged('problems')
      ? theirs.problems
      : mergeLists(base.problems, mine.problems, theirs.problems),
  };
}

/**
 * Joins two tabs' changes to one workspace. `mine` grew out of `base` in this tab, so whatever
 * it still shares with `base` is unchanged here and takes the other tab's value.
 */
export function mergeWorkspaces(base: Workspace, mine: Workspace, world: Snapshot): Workspace {
  const theirs = world.workspace;
  const before = new Map(base.subjects.map((subject) => [subject.id, subject]));
  const here = new Map(mine.subjects.map((subject) => [subject.id, subject]));
  const merged = new Map<string, Subject>();
  for (const other of theirs.subjects) {
    const was = before.get(other.id);
    const own = here.get(other.id);
    if (own && was) {
      const isOneKind = was.kind === own.kind && own.kind === other.kind;
      merged.set(other.id, isOneKind ? mergeSubject(world, was, own, other) : own);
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
    removed: mergeLists(base.removed, mine.removed, theirs.removed, ({ key }) => key).sort((a, b) =>
      compareText(b.key, a.key),
    ),
    vex: mergeFiles(base.vex, mine.vex, theirs.vex),
    ...((mine.locks ?? theirs.locks) && {
      locks: mergeFiles(base.locks, mine.locks, theirs.locks),
    }),
    policy: mergeFields(base.policy, mine.policy, theirs.policy),
    baselines: mergeFiles(base.baselines, mine.baselines, theirs.baselines),
  };
}

function mergeFiles<File extends { source: string }>(
  base?: File[],
  mine?: File[],
  theirs?: File[],
): File[] {
  return latestOfEach(mergeLists(base, mine, theirs), ({ source }) => source);
}

function mergeSubject(world: Snapshot, base: Subject, mine: Subject, theirs: Subject): Subject {
  if (mine === base) return theirs;
  const reporter = reporterOf(mine);
  const lists = reporter.joinLists?.(base, mine, theirs);
  const joined = Object.assign(mergeFields(base, mine, theirs), lists);
  return reporter.ledgers.reduce((subject, ledger: Ledger<Subject, Snapshot>) => {
    const topics = ledger.topics(world, subject);
    const place = (entry: Stamped): string => `${topics.of(entry)} ${keyOf(ledger, entry)}`;
    const before = new Map(ledger.read(base).map((entry) => [place(entry), entry]));
    const here = new Set(ledger.read(mine).map(place));
    const made = ledger.read(mine).filter((entry) => !isSameJson(entry, before.get(place(entry))));
    // Only an undo takes a record away.
    const kept = ledger
      .read(theirs)
      .filter((entry) => here.has(place(entry)) || !before.has(place(entry)));
    return withThreads(ledger, subject, threadsOf(ledger, topics, made, kept).values());
  }, joined);
}
