import { validate } from '../../base/validate';
import { policySchema } from '../../policy/model';
import type { Command, Commands, Handler } from './model';
import type { Snapshot } from '../state/snapshot';
import { decide } from './decide';
import type { Effect } from '../state/effect';
import * as subjects from './subjects';
import * as whatIf from './what-if';

const HANDLERS: { readonly [Type in keyof Commands]: Handler<Type> } = {
  ...subjects,
  ...whatIf,
  decide,
  setPolicy: ({ workspace }, { policy }) => ({
    workspace: { ...workspace, policy: validate(policySchema, policy, 'policy') },
    message: 'Changed the policy.',
  }),
};

export function applyCommand<Type extends keyof Commands>(
  snapshot: Snapshot,
  command: Command<Type>,
): Effect {
  return HANDLERS[command.type](snapshot, command);
}
