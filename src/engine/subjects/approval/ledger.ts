import type { Ledger, Topics } from '../kind/ledger';
import { type Approvable, type Approval, approvalSchema } from './model';

const WORDS = { approved: 'Approved', rejected: 'Rejected', withdrawn: 'Withdrawn' } as const;

/** Each version is a topic of its own, so rejecting an update leaves the one in use approved. */
export const BY_VERSION: Topics<Approval> = {
  of: ({ digest }) => digest,
  titleOf: (digest) => `Version ${digest.slice(0, 12)}`,
};

export const APPROVAL_RULES = {
  idOf: ({ stamp, date, status }: Approval): string => stamp?.id ?? `${date}-${status}`,
  says: ({ status, expires }: Approval): string =>
    WORDS[status] + (expires ? ` until ${expires}` : ''),
  caution({ status, expires }: Approval): number {
    if (status === 'approved') return Number(expires !== null);
    return status === 'withdrawn' ? 2 : 3 + Number(expires === null);
  },
};

export function approvalLedger<Subject extends Approvable, Around>(): Ledger<
  Subject,
  Around,
  Approval
> {
  return {
    ...APPROVAL_RULES,
    name: 'approvals',
    schema: approvalSchema,
    read: ({ approvals = [] }) => approvals,
    write: (subject, standing, past) =>
      standing.length === 0 && !subject.approvals
        ? subject
        : { ...subject, approvals: [...past, ...standing] },
    topics: () => BY_VERSION,
    reasonOf: ({ reason }) => reason,
    dayOf: ({ date }) => date,
  };
}
