// Approving subjects, the lock file that carries it to CI, and what a version changes.
import { unique } from '../base/collections';
import { validate } from '../base/validate';
import { counted } from '../protocol/text';
import type { Changes } from '../protocol/views/changes';
import { lockText } from '../subjects/lock-format';
import { entriesEndedBy } from '../subjects/approval/locked';
import { type ApprovalRuling, approvalRulingSchema, type LockEntry } from '../protocol/lock';
import { heldBy } from '../subjects/kind/holders';
import { refuse } from '../subjects/kind/subject';
import { kindOf, reporterOf, type Subject } from '../subjects/table';
import { type Effect, requireSubject } from './state/effect';
import { findSubject, type Snapshot, withSubjects } from './state/snapshot';

export type ApprovalRequest = Omit<ApprovalRuling, 'date'> & {
  readonly subjectIds: readonly string[];
};

const VERBS = { approved: 'Approved', rejected: 'Rejected', withdrawn: 'Withdrew the ruling on' };

/** Rules on all of the subjects or on none. A plugin's skills follow it. */
export function ruleOn(snapshot: Snapshot, { subjectIds, ...given }: ApprovalRequest): Effect {
  const { workspace, today } = snapshot;
  const ruling = validate(
    approvalRulingSchema,
    { ...given, reason: given.reason.trim(), date: today },
    'approval',
  );
  if (ruling.status !== 'withdrawn' && ruling.reason === '')
    refuse('Give a reason, for whoever reads this later.');
  if (ruling.expires !== null && ruling.expires < today)
    refuse('The expiry cannot be in the past.');
  const chosen = unique(subjectIds).map((id) => requireSubject(snapshot, id));
  const [first] = chosen;
  if (!first) refuse('No skill, plugin or server is chosen.');

  // A skill that a rejected update left alone is still part of the version in use.
  const isSpared = (skill: Subject): boolean =>
    skill.goneOn !== undefined ||
    (ruling.status === 'rejected' &&
      kindOf(skill).assess(snapshot, skill).card.approval?.status === 'approved');
  const held = chosen
    .flatMap((subject) => heldBy(workspace.subjects, subject))
    .map(({ id }) => requireSubject(snapshot, id))
    .filter((skill) => !isSpared(skill) && !chosen.includes(skill));
  const ruled = [...chosen, ...held].map((subject) => {
    const { versions } = reporterOf(subject);
    if (!versions) refuse(`${subject.name} is not a skill, a plugin or a server.`);
    return versions.rule(snapshot, subject, ruling);
  });
  const what = chosen.length === 1 ? first.name : counted(chosen.length, 'subject');
  return {
    workspace: withSubjects(workspace, ruled),
    message: `${VERBS[ruling.status]} ${what}${held.length > 0 ? `, with ${counted(held.length, 'skill')} inside` : ''}.`,
    subjectIds: unique(ruled.map(({ id }) => id)),
  };
}

/** The rulings that hold: those made here, and what is left of the lock files that were added. */
export function lockEntries(snapshot: Snapshot): LockEntry[] {
  const { subjects, locks = [] } = snapshot.workspace;
  const own = subjects.filter(({ role }) => role === 'own');
  const ended = new Set(own.flatMap((subject) => entriesEndedBy(locks, subject)));
  return [
    ...locks.flatMap(({ entries }) => entries).filter((entry) => !ended.has(entry)),
    ...own.flatMap((subject) => reporterOf(subject).versions?.lockEntries(snapshot, subject) ?? []),
  ];
}

export function writeLock(snapshot: Snapshot): string {
  return lockText(lockEntries(snapshot));
}

/** Null when there is nothing to compare it with. */
export function changesOf(snapshot: Snapshot, subjectId: string): Changes | null {
  const subject = findSubject(snapshot.workspace, subjectId);
  return (subject && reporterOf(subject).versions?.changes(snapshot, subject)) ?? null;
}
