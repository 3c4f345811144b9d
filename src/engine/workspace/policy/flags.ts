import { quoted, Refusal } from '../../base/refusal';
import type { GateInput } from '../../policy/fields';
import { GATE_FIELDS } from '../../subjects/gates';
import { isSet } from '../../policy/gate';
import { accumulate, mergePolicies } from '../../policy/merge';
import type { Policy, PolicyKey } from '../../policy/model';
import { readValue } from '../../policy/values';

export interface PolicyFlag {
  readonly flag: string;
  /** What the help calls its value; null for a flag that takes none. */
  readonly argument: string | null;
  readonly help: string;
}

const CI_MINIMUM = 70;

const PRESETS: readonly (PolicyFlag & { readonly policy: Policy })[] = [
  {
    flag: '--ci',
    argument: null,
    help: `Fail a server on a critical finding, or on a score below ${CI_MINIMUM} unless a minimum is given.`,
    policy: { fail_on_critical: true },
  },
  {
    flag: '--ci-trust',
    argument: null,
    help: 'As --ci, under the trust mode enforce.',
    policy: { fail_on_critical: true, findings_trust_mode: 'enforce' },
  },
];

const ARGUMENTS: Readonly<Record<GateInput['type'], string | null>> = {
  switch: null,
  number: 'N',
  choice: 'VALUE',
  limits: 'KEY:N',
  names: 'NAME',
};

function flagOf(key: PolicyKey): string {
  return `--${key.replaceAll('_', '-')}`;
}

/** Any of them may be repeated: the last value wins, by category where there are several. */
export const POLICY_FLAGS: readonly PolicyFlag[] = [
  ...PRESETS.map(({ policy, ...flag }) => flag),
  ...GATE_FIELDS.map(({ key, help, input }) => ({
    flag: flagOf(key),
    argument: ARGUMENTS[input.type],
    help: input.type === 'choice' ? `${help} One of ${input.choices.join(', ')}.` : help,
  })),
];

/** Applies flags, in the order typed, over the policy of a file or a saved workspace. */
export function policyFromFlags(
  given: Iterable<readonly [flag: string, value?: string]>,
  base: Policy = {},
): Policy {
  let preset: Policy = {};
  let explicit: Policy = {};
  for (const [flag, value] of given) {
    const shorthand = PRESETS.find((candidate) => candidate.flag === flag);
    const field = GATE_FIELDS.find(({ key }) => flagOf(key) === flag);
    if (shorthand) {
      preset = { ...preset, ...shorthand.policy, min_score: base.min_score ?? CI_MINIMUM };
    } else if (field) {
      explicit = accumulate(
        explicit,
        readValue(field, field.input.type === 'switch' || (value ?? ''), flag),
      );
    } else {
      throw new Refusal('invalid', `${quoted(flag)} is not a gate flag. See --help for the list.`);
    }
  }
  return mergePolicies(mergePolicies(base, preset), explicit);
}

/** The arguments that set the same gates, unquoted. */
export function policyToFlags(policy: Policy): string[] {
  return GATE_FIELDS.flatMap(({ key }) => {
    const [flag, value] = [flagOf(key), policy[key]];
    if (!isSet(value)) return [];
    if (typeof value === 'boolean') return [flag];
    if (typeof value !== 'object') return [flag, String(value)];
    const items = Array.isArray(value)
      ? value
      : Object.entries(value).map((pair) => pair.join(':'));
    return items.flatMap((item) => [flag, item]);
  });
}
