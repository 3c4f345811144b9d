import type { GateResult } from '../../protocol/gates';
import { type Assessed, INCONCLUSIVE } from '../../protocol/integrity';
import type { SubjectCard } from '../../protocol/views/summary';
import type { AnySubject } from './subject';

export type Wording = Pick<SubjectCard, 'verdict' | 'reason' | 'tone'>;

/** Nothing that is inconclusive, in doubt or failing a gate stays green. */
export function cardOf(
  subject: AnySubject,
  { integrity, inconclusive }: Assessed,
  gates: readonly GateResult[],
  wording: Wording,
): Omit<SubjectCard, 'score' | 'hasWhatIf' | 'fromScanner'> {
  const { id, kind, role, name, source, addedOn, goneOn } = subject;
  const failedGates = gates.filter(({ passed }) => !passed).length;
  let shown = wording;
  if (wording.tone === 'ok' && inconclusive !== null) {
    shown = { verdict: INCONCLUSIVE, reason: inconclusive, tone: 'unknown' };
  } else if (wording.tone === 'ok' && (integrity.status === 'mismatch' || failedGates > 0)) {
    shown = { ...wording, tone: 'caution' };
  } else if (wording.tone === 'ok' && integrity.status === 'unverifiable') {
    shown = { ...wording, tone: 'unknown' };
  }
  return {
    id,
    kind,
    role,
    name,
    source,
    addedOn,
    ...(goneOn && { goneOn }),
    ...shown,
    integrity: integrity.status,
    isInconclusive: inconclusive !== null,
    failedGates,
  };
}
