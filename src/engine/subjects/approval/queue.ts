import { describeApproval } from '../../protocol/approval';
import { formatDay } from '../../protocol/days';
import type { SubjectCard } from '../../protocol/views/summary';
import type { QueueLine } from '../kind/queue';

/** Each asks for the reading that an approval records. */
const ANSWERED: readonly QueueLine['kind'][] = ['caution', 'high', 'inconclusive'];

/** A subject's lines in the overview, given where its approval stands. */
export function withApprovalLines(
  { name, approval, goneOn }: SubjectCard,
  lines: QueueLine[],
): QueueLine[] {
  if (goneOn !== undefined) {
    const reason = `The scan of ${goneOn} no longer has it. Remove it here, and wherever it still runs.`;
    return [{ kind: 'gone', action: `${name} has left its repository`, reason }];
  }
  if (!approval) return lines;
  const reason = describeApproval(approval, formatDay);
  switch (approval.status) {
    case 'none':
      return lines;
    case 'approved':
      return lines.filter(({ kind }) => !ANSWERED.includes(kind));
    case 'rejected':
      return [{ kind: 'rejected', action: `Remove ${name} wherever it runs`, reason }];
    case 'expired':
      return [{ kind: 'expired', action: `Review ${name} again`, reason }, ...lines];
    case 'changed': {
      const kind = approval.ruling?.status === 'approved' ? 'changed' : 'resubmitted';
      return [{ kind, action: `Review what changed in ${name}`, reason }, ...lines];
    }
  }
}
