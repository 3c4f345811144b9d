import { unique } from '../base/collections';
import { COMMON_GATES, SCAN_SETTINGS } from '../policy/common-gates';
import type { GateField } from '../policy/fields';
import { type Gate, isSet } from '../policy/gate';
import type { Policy, PolicyKey } from '../policy/model';
import type { KindName } from '../protocol/kinds';
import { EVERY_KIND, KIND_NAMES, kindOf } from './table';

/** Every key of a policy. The file, the flags, the editor and the results all follow this table. */
export const GATES: readonly (Gate & GateField)[] = unique<Gate>([
  ...EVERY_KIND.flatMap(({ gates }) => gates),
  ...COMMON_GATES,
  ...SCAN_SETTINGS,
]).map((gate) => ({
  ...gate,
  kinds: KIND_NAMES.filter((kind) => [...kindOf({ kind }).gates, ...COMMON_GATES].includes(gate)),
}));

/** The keys that have an effect in Riskdeck, as plain data. */
export const GATE_FIELDS: readonly GateField[] = GATES.filter(({ kinds }) => kinds.length > 0).map(
  ({ key, label, help, kinds, input, isForMcts }) => ({
    key,
    label,
    help,
    kinds,
    input,
    isForMcts,
  }),
);

function gatesSet(policy: Policy): GateField[] {
  return GATES.filter((gate) => !gate.isSetting && isSet(policy[gate.key]));
}

export function gatesThatApplyToNone(policy: Policy, kinds: Iterable<KindName>): PolicyKey[] {
  const present = new Set(kinds);
  return gatesSet(policy)
    .filter((gate) => !gate.kinds.some((kind) => present.has(kind)))
    .map(({ key }) => key);
}

/** Gates that can never pass or never fail, and settings that have no effect. */
export function policyWarnings(policy: Policy): string[] {
  return GATES.flatMap((gate) => gate.warnings(policy));
}
