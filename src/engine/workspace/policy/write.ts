// Apart from reading, so that only a download loads the YAML library.
import { stringify } from 'yaml';
import { GATES } from '../../subjects/gates';
import type { Policy } from '../../policy/model';

export function policyToYaml(policy: Policy): string {
  const ordered = Object.fromEntries(GATES.map(({ key }) => [key, policy[key]]));
  // MCTS reads YAML 1.1, where an unquoted `off` is a boolean.
  return stringify(ordered, { compat: 'yaml-1.1' });
}
