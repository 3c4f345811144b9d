import { quoted, Refusal } from '../common/refusal';
import { isRecord } from '../common/validate';
import { GATES } from './gates/table';
import type { Gate } from './gates/gate';
import type { Policy } from './model';
import { readValue } from './values';

/** The policy that MCTS's scoring specification suggests to begin with. */
export const STARTER_POLICY: Policy = {
  min_score: 75,
  max_critical: 0,
  fail_on_category: { permissions: 10, injection: 12, execution: 10 },
};

const ALIASES = new Map([
  ['allowlist', 'allowed_servers'],
  ['blocklist', 'blocked_servers'],
]);

function gateNamed(name: string): Gate | undefined {
  return GATES.find(({ key }) => key === (ALIASES.get(name) ?? name));
}

/** A file with a misspelt key is still a policy, so that its error can say which key. */
export function looksLikePolicy(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const names = Object.keys(value);
  return (
    names.some((name) => gateNamed(name)) ||
    (names.length > 0 && names.every((name) => /^(?:min|max|fail[_-]on)[_-]/.test(name)))
  );
}

/** Reads a policy file's content. Unlike MCTS, it refuses any key or value that it cannot apply. */
export function parsePolicy(value: unknown): Policy {
  if (value == null) return {};
  if (!isRecord(value)) {
    throw new Refusal('invalid', 'A policy is a map of keys to limits, such as "min_score: 75".');
  }
  let policy: Policy = {};
  for (const [name, given] of Object.entries(value)) {
    const gate = gateNamed(name);
    if (!gate) {
      const keys = GATES.map(({ key }) => key).join(', ');
      throw new Refusal(
        'invalid',
        `The policy has an unknown key ${quoted(name)}. Use any of ${keys}.`,
      );
    }
    if (given != null) policy = accumulate(policy, readValue(gate, given, `The policy’s ${name}`));
  }
  return policy;
}

/** A value in `override` replaces the one in `base`; category limits are replaced one by one. */
export function mergePolicies(base: Policy, override: Policy): Policy {
  const merged = { ...base, ...override };
  for (const key of ['fail_on_category', 'min_category_score_v2'] as const) {
    if (base[key] && override[key]) merged[key] = { ...base[key], ...override[key] };
  }
  return merged;
}

/** Like `mergePolicies`, for values from one source, where lists of servers add up. */
export function accumulate(policy: Policy, more: Policy): Policy {
  const merged = mergePolicies(policy, more);
  for (const key of ['allowed_servers', 'blocked_servers'] as const) {
    if (policy[key] && more[key]) merged[key] = [...policy[key], ...more[key]];
  }
  return merged;
}
