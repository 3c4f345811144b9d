export const LOCK_FILE = 'riskdeck.lock.json';

export type ApprovalStatus = 'approved' | 'rejected' | 'changed' | 'expired' | 'none';

const APPROVAL_LABELS: Readonly<Record<ApprovalStatus, string>> = {
  approved: 'Approved',
  rejected: 'Rejected',
  changed: 'Changed since approval',
  expired: 'Approval expired',
  none: 'Not reviewed',
};

/** Where a scanned version stands with the people who approve it. It never changes a verdict. */
export interface ApprovalView {
  readonly status: ApprovalStatus;
  readonly digest: string;
  /** What the status rests on: for `changed`, the ruling on another version. Null for `none`. */
  readonly ruling: {
    readonly status: 'approved' | 'rejected';
    readonly digest: string;
    readonly by: string;
    readonly date: string;
    readonly reason: string;
    readonly expires: string | null;
  } | null;
  /** Why this version cannot be approved. */
  readonly obstacle: string | null;
}

export function approvalLabel({ status, ruling }: ApprovalView): string {
  const label = APPROVAL_LABELS[status];
  return ruling?.status === 'rejected'
    ? label.replace('approval', 'rejection').replace('Approval', 'Rejection')
    : label;
}

/** Who ruled, when and why, to follow the label. */
export function describeApproval(
  { status, ruling, obstacle }: ApprovalView,
  day: (date: string) => string = String,
): string {
  if (!ruling) return obstacle ?? 'Nobody has approved or rejected it.';
  const { by, date, reason, expires } = ruling;
  const what = `${status === 'changed' ? 'Another' : 'This'} version was ${ruling.status}`;
  const until = expires === null ? '' : `, until ${day(expires)}`;
  return `${what}${by && ` by ${by}`} on ${day(date)}${until}${reason ? `: ${reason}` : '.'}`;
}
