import { BUCKET_LABELS } from '../../protocol/alerts';
import type { GateResult } from '../../protocol/gates';
import type { Assessed } from '../../protocol/integrity';
import { type RowQuery, rowsWhere } from '../../protocol/query';
import { counted } from '../../protocol/text';
import type { SubjectCard, Tone } from '../../protocol/views/summary';

export const PER_SUBJECT = 5;

/** The kinds of line, most urgent first. The three scales are never blended: only actions are ranked. */
export const LINE_KINDS = {
  fixToday: { tone: 'danger', badge: BUCKET_LABELS.FIX_TODAY },
  blocked: { tone: 'danger', badge: 'Do not install' },
  mismatch: { tone: 'danger', badge: 'Mismatch' },
  gate: { tone: 'danger', badge: 'Gate failed' },
  critical: { tone: 'danger', badge: 'Critical' },
  rejected: { tone: 'danger', badge: 'Rejected' },
  changed: { tone: 'unknown', badge: 'Changed' },
  resubmitted: { tone: 'unknown', badge: 'Resubmitted' },
  expired: { tone: 'unknown', badge: 'Expired' },
  unread: { tone: 'unknown', badge: 'Not loaded' },
  reopened: { tone: 'unknown', badge: 'Reopened' },
  inconclusive: { tone: 'unknown', badge: 'Inconclusive' },
  review: { tone: 'unknown', badge: BUCKET_LABELS.REVIEW },
  high: { tone: 'caution', badge: 'High' },
  caution: { tone: 'caution', badge: 'Caution' },
  schedule: { tone: 'caution', badge: BUCKET_LABELS.SCHEDULE },
  gone: { tone: 'caution', badge: 'Gone' },
} as const satisfies Record<string, { tone: Tone; badge: string }>;

export interface QueueLine {
  readonly kind: keyof typeof LINE_KINDS;
  readonly action: string;
  readonly reason: string;
  readonly query?: RowQuery;
  readonly rowId?: string;
}

export interface OwnLine extends QueueLine {
  readonly subjectId: string;
}

/** One thing to do, in one subject or several. */
export interface JointLine extends QueueLine {
  readonly parts: readonly OwnLine[];
}

export function commonLines(
  { name }: SubjectCard,
  { integrity, inconclusive }: Assessed,
  gates: readonly GateResult[],
  reopened: number,
): QueueLine[] {
  const lines: QueueLine[] = [];
  const [difference] = integrity.differences;
  if (integrity.status === 'mismatch' && difference) {
    const reason = `It states ${difference.stated} where its findings give ${difference.recomputed} (${difference.field}).`;
    lines.push({ kind: 'mismatch', action: `Get a fresh report on ${name}`, reason });
  }
  const failed = gates.filter(({ passed }) => !passed);
  if (failed.length > 0) {
    const action = `Hold ${name} back: it fails ${counted(failed.length, 'gate')}`;
    lines.push({ kind: 'gate', action, reason: failed.map(({ message }) => message).join(' ') });
  }
  if (inconclusive !== null)
    lines.push({
      kind: 'inconclusive',
      action: `Do not take ${name} as clean`,
      reason: inconclusive,
    });
  if (reopened > 0) {
    lines.push({
      kind: 'reopened',
      action: `Decide again on ${counted(reopened, 'reopened item')}`,
      reason: 'The decision has expired, or the evidence is worse than when it was made.',
      query: rowsWhere({ decision: ['reopened'] }),
    });
  }
  return lines;
}
