// Which rulings hold for a subject, out of its own records and the lock files.
import { compareText, unique } from '../../base/collections';
import type { ApprovalView } from '../../protocol/approval';
import type { Contents } from '../../protocol/contents';
import { counted } from '../../protocol/text';
import { type Signed, threadsOf } from '../kind/ledger';
import { APPROVAL_RULES, BY_VERSION } from './ledger';
import {
  approvedRelative,
  entriesEndedBy,
  entriesOn,
  namesakesOf,
  recordOf,
  restates,
} from './locked';
import type { Approvable, Approval, Locks, Package } from './model';

type Holding = Signed<Approval> & { readonly status: 'approved' | 'rejected' };

/** The subject's own records, and the locks' on its versions and its likeliest namesakes. */
export function recordsOn(locks: Locks, subject: Approvable, scanned: Package): Approval[] {
  const { approvals: own = [] } = subject;
  const namesakes = namesakesOf(locks, subject, scanned).map(({ entry }) => entry);
  const digests = unique([
    scanned.contents?.digest,
    ...own.map(({ digest }) => digest),
    (namesakes.find(({ status }) => status === 'approved') ?? namesakes[0])?.digest,
  ]);
  const locked = digests
    .flatMap((digest) => (digest === undefined ? [] : entriesOn(locks, subject, digest)))
    .filter((entry) => !own.some((record) => restates(entry, record)));
  return [...own, ...locked.map(recordOf)];
}

/** One for each version that has a ruling, the latest first. */
export function holdingOn(locks: Locks, subject: Approvable, scanned: Package): Holding[] {
  const related = approvedRelative(locks, subject, scanned);
  // A lock keeps no history, so an approval that it has moved on from shows only by its absence.
  const isOvertaken = ({ status, digest, date }: Approval): boolean =>
    status === 'approved' &&
    related !== undefined &&
    related.date > date &&
    !entriesEndedBy(locks, subject).includes(related) &&
    entriesOn(locks, subject, digest).length === 0;
  const threads = threadsOf<Approval>(
    APPROVAL_RULES,
    BY_VERSION,
    recordsOn(locks, subject, scanned),
  );
  return Array.from(threads.values(), ({ standing }) => standing)
    .filter((record): record is Holding => record.status !== 'withdrawn' && !isOvertaken(record))
    .sort((a, b) => compareText(b.date, a.date) || compareText(b.stamp.at, a.stamp.at));
}

/** Null unless Riskdeck scanned the package itself. */
export function viewApproval(
  locks: Locks,
  today: string,
  subject: Approvable,
  scanned: Package | undefined,
): ApprovalView | null {
  if (!scanned?.contents) return null;
  const { digest } = scanned.contents;
  const obstacle = obstacleIn(scanned.contents);
  const holding = holdingOn(locks, subject, scanned);
  const record =
    holding.find((one) => one.digest === digest) ??
    holding.find(({ status }) => status === 'approved') ??
    holding[0];
  if (!record || (obstacle !== null && record.digest === digest && record.status === 'approved'))
    return { status: 'none', digest, ruling: null, obstacle };
  const { stamp, ...ruling } = record;
  const isOver = ruling.expires !== null && ruling.expires < today;
  const status = ruling.digest !== digest ? 'changed' : isOver ? 'expired' : ruling.status;
  return { status, digest, ruling: { ...ruling, by: stamp.by }, obstacle };
}

export function obstacleIn({ unread }: Contents): string | null {
  const [first] = unread;
  if (!first) return null;
  const more = unread.length > 1 ? ` and ${counted(unread.length - 1, 'other file')}` : '';
  return `It cannot be approved, since a change to ${first.path}${more} would go unnoticed. ${first.reason}`;
}
