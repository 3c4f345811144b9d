// Policies from files and flags.
export { mergePolicies } from '../policy/merge';
export { gatesThatApplyToNone, policyWarnings } from '../subjects/gates';
export { parsePolicy } from '../workspace/policy/file';
export { POLICY_FLAGS, policyFromFlags } from '../workspace/policy/flags';
