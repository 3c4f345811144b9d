import type { GateResult } from '../protocol/gates';
import type { GateField } from './fields';
import type { Policy } from './model';

export interface Gate<Judged = unknown> extends Omit<GateField, 'kinds'> {
  /** What the policy's value for this key says about a subject; nothing when it is not set. */
  evaluate(policy: Policy, subject: Judged): GateResult[];
  /** Ways in which the value can never pass or never fail. */
  readonly warnings: (policy: Policy) => string[];
  /** It judges nothing itself, and changes how other gates do. */
  readonly isSetting?: boolean;
}

/** One comparison. `part` names the category, for a gate that has several. */
export type Outcome = Pick<GateResult, 'value' | 'limit' | 'shortfall'> & {
  readonly part?: { readonly key: string; readonly label: string };
  /** Replaces the usual sentence. */
  readonly message?: string;
};

interface Definition<Key extends keyof Policy, Judged> extends Omit<GateField, 'kinds'> {
  readonly key: Key;

  /** What is measured, as the subject of a sentence. */
  readonly measure: string;
  readonly judge: (limit: NonNullable<Policy[Key]>, subject: Judged, policy: Policy) => Outcome[];
  readonly warn?: (limit: NonNullable<Policy[Key]>, policy: Policy) => (string | false)[];
}

/** A switch that is off and an empty list set no gate. */
export function isSet<T>(value: T): value is NonNullable<T> {
  if (value == null || value === false) return false;
  return typeof value !== 'object' || Object.keys(value).length > 0;
}

export function defineGate<Key extends keyof Policy, Judged>({
  measure,
  judge,
  warn,
  ...field
}: Definition<Key, Judged>): Gate<Judged> {
  const result = ({ part, message, value, limit, shortfall }: Outcome): GateResult => {
    const label = part ? `${part.label} ${measure}` : measure;
    return {
      gate: part ? `${field.key}:${part.key}` : field.key,
      label,
      value,
      limit,
      passed: shortfall === 0,
      shortfall,
      message: message ?? `${label} is ${value}; the policy asks for ${limit}.`,
    };
  };
  return {
    ...field,
    evaluate: (policy, subject) => {
      const limit = policy[field.key];
      return isSet(limit) ? judge(limit, subject, policy).map(result) : [];
    },
    warnings: (policy) => {
      const limit = policy[field.key];
      return isSet(limit) && warn ? warn(limit, policy).filter((text) => text !== false) : [];
    },
  };
}

export function defineSetting(
  field: Omit<GateField, 'kinds'>,
  warn: (policy: Policy) => string | false,
): Gate {
  return {
    ...field,
    isSetting: true,
    evaluate: () => [],
    warnings: (policy) =>
      isSet(policy[field.key]) ? [warn(policy)].filter((text) => text !== false) : [],
  };
}

export function atLeast(value: number, minimum: number): Outcome {
  return {
    value: String(value),
    limit: `at least ${minimum}`,
    shortfall: Math.max(0, minimum - value) / 100,
  };
}

/** Without a scale, the shortfall nears 1 as the excess grows, so every step towards 0 shows. */
export function atMost(value: number, maximum: number, scale = value + 1): Outcome {
  return {
    value: String(value),
    limit: `at most ${maximum}`,
    shortfall: Math.max(0, value - maximum) / scale,
  };
}

/** For a value that moves in steps or stops at 0, the shortfall follows the risk behind it. */
export function graded(outcome: Outcome, risk: number, scale: number): Outcome {
  const size = Math.max(1, risk);
  return outcome.shortfall === 0 ? outcome : { ...outcome, shortfall: size / (size + scale) };
}

/** Unknown is not a pass. */
export function unknown(limit: string, message: string): Outcome {
  return { value: 'unknown', limit, shortfall: 1, message };
}
