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
  const { assessment } = subject;
  const judge = (judged: Judged): GateResult[] =>
    [...gates, ...COMMON_GATES].flatMap((gate) => gate.evaluate(policy, judged));
  const recomputed = assessment.recomputed
    ? judge({ ...subject, assessment: { ...assessment, ...assessment.recomputed } })
    : [];
  return judge(subject).map((stated) => {
    const result = worseOf(
      stated,
      recomputed.find(({ gate }) => gate === stated.gate),
    );
    return result.passed && assessment.inconclusive !== null
      ? { ...result, doubtful: true }
      : result;
  });
}

/** A number that cannot be checked passes a gate only if its findings do too. */
function worseOf(stated: GateResult, recomputed: GateResult | undefined): GateResult {
  if (!recomputed || recomputed.passed || !stated.passed) return stated;
  return {
    ...recomputed,
    value: `${recomputed.value} (${stated.value} stated)`,
    message: `${recomputed.message} That is recomputed from the findings, since the stated ${stated.value} cannot be checked.`,
  };
}
