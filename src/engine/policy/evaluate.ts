import type { GateResult } from '../protocol/gates';
import type { Assessed } from '../protocol/integrity';
import { COMMON_GATES } from './common-gates';
import type { Gate } from './gate';
import type { Policy } from './model';

/** Every gate that the policy sets, of a kind's own and the common ones, passed or not. */
export function evaluateGates<Judged extends { assessment: Assessed }>(
  gates: readonly Gate<Judged>[],
  policy: Policy,
  subject: Judged,
): GateResult[] {
  return [...gates, ...COMMON_GATES].flatMap((gate) => gate.evaluate(policy, subject));
}
