import { validate } from '../../base/validate';
import { mergePolicies } from '../../policy/merge';
import { policySchema, STARTER_POLICY } from '../../policy/model';
import type { Command, Commands, Handler } from './model';
import type { Snapshot } from '../state/snapshot';
import { decide } from './decide';
import type { Effect } from '../state/effect';
import * as removal from './removal';
import * as subjects from './subjects';
import * as whatIf from './what-if';

const HANDLERS: { readonly [Type in keyof Commands]: Handler<Type> } = {
  ...subjects,
  ...removal,
  ...whatIf,
  decide,
  setPolicy: ({ workspace }, { policy }) => ({
    workspace: { ...workspace, policy: validate(policySchema, policy, 'policy') },
    message: 'Changed the policy.',
  }),
  addStarterGates: ({ workspace }) => ({
    workspace: { ...workspace, policy: mergePolicies(STARTER_POLICY, workspace.policy) },
    message: 'Added the starter policy’s gates for servers. Limits that were set stay as they are.',
  }),
};

export function applyCommand<Type extends keyof Commands>(
  snapshot: Snapshot,
  command: Command<Type>,
): Effect {
  return HANDLERS[command.type](snapshot, command);
}
