import { quoted, Refusal } from '../../base/refusal';
import { isRecord } from '../../base/validate';
import { type DataFormat, readEach } from '../../io/formats/format';
import type { GateField } from '../../policy/fields';
import { accumulate } from '../../policy/merge';
import type { Policy, PolicyDocument } from '../../policy/model';
import { readValue } from '../../policy/values';
import { GATES } from '../../subjects/gates';

const ALIASES = new Map([
  ['allowlist', 'allowed_servers'],
  ['blocklist', 'blocked_servers'],
]);

function gateNamed(name: string): GateField | undefined {
  return GATES.find(({ key }) => key === (ALIASES.get(name) ?? name));
}

/** A file with a misspelt key is still a policy, so that its error can say which key. */
function looksLikePolicy(value: unknown): boolean {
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

export const policyFormat: DataFormat<PolicyDocument> = {
  id: 'policy',
  label: 'Policy file',
  syntax: 'data',
  recognise: ([first]) => looksLikePolicy(first),
  read: (values, context) =>
    readEach(values, context, (value, { source }) => [
      { kind: 'policy', source, policy: parsePolicy(value) },
    ]),
};
