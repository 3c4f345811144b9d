// What lock files say of a subject. Only a digest approves; a name merely finds an earlier version.
import { groupBy } from '../../base/collections';
import { fingerprint } from '../../base/hash';
import { remember } from '../../base/remember';
import { normalisePath } from '../../base/reported-paths';
import type { Signed } from '../kind/ledger';
import type { LockEntry } from '../../protocol/lock';
import {
  type Approvable,
  type Approval,
  type HeldLock,
  type Locks,
  type Package,
  pluginOf,
  splitHashed,
} from './model';

/** Unrelated packages have these in common. */
const COMMON_FILE = /(?:^|\/)(?:licen[cs]e|notice|copying|__init__|\.git)[^/]*$/i;

const indexOf = remember((locks: readonly HeldLock[]) => {
  const entries = locks.flatMap((lock) => lock.entries);
  return {
    byDigest: groupBy(entries, ({ kind, digest }) => `${kind} ${digest}`),
    byName: groupBy(entries, ({ kind, name }) => `${kind} ${name}`),
  };
});

export function entriesOn(locks: Locks, { kind, role }: Approvable, digest: string): LockEntry[] {
  return (locks && role === 'own' && indexOf(locks).byDigest.get(`${kind} ${digest}`)) || [];
}

export function aboutOf({ description }: Package): string | undefined {
  return description === '' ? undefined : fingerprint(description);
}

export function placeOf(source: string): string {
  return normalisePath(source).replace(/(?<=.)\/$/, '');
}

/**
 * The entries that bear the subject's name, the likeliest to be a version of it first. `isRelated`
 * is set for one that has more in common with it than the name.
 */
export function namesakesOf(
  locks: Locks,
  { kind, role, source }: Approvable,
  scanned: Package,
): { entry: LockEntry; isRelated: boolean }[] {
  const named = locks && role === 'own' && indexOf(locks).byName.get(`${kind} ${scanned.name}`);
  if (!named) return [];
  const plugin = pluginOf(scanned);
  const hashes = new Set(scanned.contents?.parts?.map(({ sha256 }) => sha256));
  const sharesFile = ({ files = [] }: LockEntry): boolean =>
    files.map(splitHashed).some(({ hash, name }) => hashes.has(hash) && !COMMON_FILE.test(name));
  return named
    .filter((entry) => !entry.plugin || !plugin || entry.plugin === plugin)
    .map((entry) => ({
      entry,
      likeness:
        4 * Number(entry.source === placeOf(source)) +
        2 * Number(plugin !== undefined && entry.plugin === plugin) +
        Number(entry.about !== undefined && entry.about === aboutOf(scanned)) +
        Number(sharesFile(entry)),
    }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ entry, likeness }) => ({ entry, isRelated: likeness > 0 }));
}

/** The approved entry that the subject is most likely a version of. */
export function approvedRelative(
  locks: Locks,
  subject: Approvable,
  scanned: Package,
): LockEntry | undefined {
  return namesakesOf(locks, subject, scanned).find(
    ({ entry, isRelated }) => isRelated && entry.status === 'approved',
  )?.entry;
}

/** A lock has no ids, which would be noise in a review, so an entry's comes from what it says. */
export function recordOf(entry: LockEntry): Signed<Approval> {
  const { status, reason, date, expires = null, digest, by, source } = entry;
  const id = `lock-${fingerprint(JSON.stringify([digest, source, status, by, date, expires]))}`;
  return { status, reason, date, expires, digest, stamp: { id, by, at: date, replaces: [] } };
}

/** Whether the entry is only this record, exported. */
export function restates(entry: LockEntry, record: Approval): boolean {
  return (
    entry.digest === record.digest &&
    entry.status === record.status &&
    entry.date === record.date &&
    entry.by === record.stamp?.by &&
    (entry.expires ?? null) === record.expires
  );
}

/** The entries that the subject's own records have replaced, by name or as exports of earlier ones. */
export function entriesEndedBy(locks: Locks, subject: Approvable): LockEntry[] {
  const { approvals = [] } = subject;
  const replaced = new Set(approvals.flatMap(({ stamp }) => stamp?.replaces ?? []));
  return approvals.flatMap((record) =>
    entriesOn(locks, subject, record.digest).filter(
      (entry) =>
        replaced.has(recordOf(entry).stamp.id) ||
        (restates(entry, record) && replaced.has(record.stamp?.id ?? '')),
    ),
  );
}
