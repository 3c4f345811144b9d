import type { SubjectKind } from './fields';
import { GATES } from './gates/table';
import { type Gate, isSet } from './gates/gate';
import type { Policy, PolicyKey } from './model';
import type { GateResult, GateSubject } from './outcome';

/** Every gate that the policy sets for this kind of subject, passed or not. */
export function evaluateGates(policy: Policy, subject: GateSubject): GateResult[] {
  return GATES.flatMap((gate) => gate.evaluate(policy, subject));
}

function gatesSet(policy: Policy): Gate[] {
  return GATES.filter((gate) => !gate.isSetting && isSet(policy[gate.key]));
}

export function gatesThatApplyToNone(policy: Policy, kinds: Iterable<SubjectKind>): PolicyKey[] {
  const present = new Set(kinds);
  return gatesSet(policy)
    .filter((gate) => !gate.kinds.some((kind) => present.has(kind)))
    .map(({ key }) => key);
}

/** Gates that can never pass or never fail, and settings that have no effect. */
export function policyWarnings(policy: Policy): string[] {
  return GATES.flatMap((gate) => gate.warnings(policy));
}
