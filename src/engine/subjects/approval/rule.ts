import { stampOver } from '../kind/stamp';
import { refuse, type World } from '../kind/subject';
import { APPROVAL_RULES } from './ledger';
import { approvedRelative, entriesOn, recordOf } from './locked';
import type { ApprovalRuling } from '../../protocol/lock';
import type { Approvable, Approval, Locks, Package } from './model';
import { holdingOn, obstacleIn } from './standing';

export const NO_DIGEST =
  'It has no digest. Add the package itself, since a report does not say exactly what was scanned.';

/** The subject's records with a ruling on its present version. An approval ends the one before it. */
export function withApproval(
  { signature, workspace: { locks } }: World<{ readonly locks?: Locks }>,
  subject: Approvable,
  scanned: Package | undefined,
  ruling: ApprovalRuling,
): Approval[] {
  if (!scanned?.contents) refuse(`${subject.name}: ${NO_DIGEST}`);
  const obstacle = ruling.status === 'approved' && obstacleIn(scanned.contents);
  if (obstacle) refuse(`${subject.name}: ${obstacle}`);

  const { approvals: own = [] } = subject;
  const earlier = approvedRelative(locks, subject, scanned);
  const record = (
    digest: string,
    said: ApprovalRuling,
    isReplaced: (one: Approval) => boolean,
  ): Approval => {
    const locked = entriesOn(locks, subject, digest)
      .filter((entry) => entry === earlier || isReplaced(recordOf(entry)))
      .map(recordOf);
    const replaced = [...own.filter((one) => one.digest === digest), ...locked];
    return { ...said, digest, ...stampOver(signature, replaced.map(APPROVAL_RULES.idOf)) };
  };

  // A copy elsewhere keeps its own entry, unless that would contradict this ruling.
  const { digest } = scanned.contents;
  const made = record(
    digest,
    ruling,
    (one) => APPROVAL_RULES.says(one) !== APPROVAL_RULES.says({ ...ruling, digest }),
  );
  if (ruling.status !== 'approved') return [...own, made];

  const isOwn = (other: string): boolean =>
    other === earlier?.digest || own.some((one) => one.digest === other);
  const reason = `Replaced by version ${digest.slice(0, 12)}.`;
  const ended = holdingOn(locks, subject, scanned)
    .filter((one) => one.status === 'approved' && one.digest !== digest && isOwn(one.digest))
    .map((one) =>
      record(one.digest, { ...ruling, status: 'withdrawn', reason, expires: null }, () => false),
    );
  return [...own, ...ended, made];
}
