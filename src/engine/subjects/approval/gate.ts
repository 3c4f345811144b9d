import { defineGate, type Gate } from '../../policy/gate';
import { type ApprovalStatus, type ApprovalView, describeApproval } from '../../protocol/approval';
import { NO_DIGEST } from './rule';

const LEADS: Readonly<Record<ApprovalStatus, string>> = {
  approved: 'It is approved.',
  rejected: 'It is rejected.',
  changed: 'It has changed.',
  expired: 'The ruling has expired.',
  none: 'It is unknown.',
};

/** It judges the records, and so stands apart from the gates that fixing findings can pass. */
export const requireApproval: Gate<ApprovalView | null> = defineGate({
  key: 'require_approval',
  label: 'Require approval',
  help: 'Fail a skill, plugin or server that is unknown, changed, rejected or expired.',
  input: { type: 'switch' },
  measure: 'Approval',
  judge(_, approval) {
    const limit = 'approved';
    const shortfall = Number(approval?.status !== limit);
    if (approval?.ruling) {
      const message = `${LEADS[approval.status]} ${describeApproval(approval)}`;
      return [{ value: approval.status, limit, shortfall, message }];
    }
    const message = `${LEADS.none} ${approval ? describeApproval(approval) : NO_DIGEST}`;
    return [{ value: 'unknown', limit, shortfall, message }];
  },
});
