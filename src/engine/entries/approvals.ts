// Approving, the lock file, and what a version changes.
export {
  type ApprovalRequest,
  changesOf,
  lockEntries,
  ruleOn,
  writeLock,
} from '../workspace/approvals';
