import type { Policy } from './model';

/** A value in `override` replaces the one in `base`; category limits are replaced one by one. */
export function mergePolicies(base: Policy, override: Policy): Policy {
  const merged = { ...base, ...override };
  for (const key of ['fail_on_category', 'min_category_score_v2', 'due_days'] as const) {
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
