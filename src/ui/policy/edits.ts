import type { Policy, PolicyKey } from '../../engine/policy/model';
import { perform } from '../client/changes';

type GateValue = boolean | number | string | string[] | Record<string, number> | undefined;

function withGate(policy: Policy, key: PolicyKey, value: GateValue): Policy {
  const { [key]: _before, ...rest } = policy;
  return value === undefined ? rest : { ...rest, [key]: value };
}

let edits: Promise<unknown> = Promise.resolve();

/** Leaving a field and clicking a button are one gesture, so the click waits for the field's edit. */
export function afterEdits(act: () => unknown): void {
  edits = edits.then(act);
}

/** Changes one key; undefined removes it. */
export function editGate(key: PolicyKey, edit: (value: Policy[PolicyKey]) => GateValue): void {
  afterEdits(() =>
    perform(async (engine) => {
      const { policy } = await engine.policy();
      return engine.run({ type: 'setPolicy', policy: withGate(policy, key, edit(policy[key])) });
    }, 'Undo'),
  );
}

export function limitsIn(value: Policy[PolicyKey]): Map<string, number> {
  return new Map(typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : []);
}

export function withLimit(value: Policy[PolicyKey], key: string, limit?: number): GateValue {
  const limits = limitsIn(value);
  if (limit === undefined) limits.delete(key);
  else limits.set(key, limit);
  return limits.size === 0 ? undefined : Object.fromEntries(limits);
}
