import { Stamp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import {
  approvalLabel,
  type ApprovalStatus,
  type ApprovalView,
  describeApproval,
} from '../../engine/protocol/approval';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { Tag, VerdictBadge } from '../kit/Badge';
import { Button } from '../kit/Button';
import { Text } from '../kit/Text';
import type { Tone } from '../kit/tones';
import { ApprovalDialog } from './ApprovalDialog';

/** Green is for verdicts, which an approval is not. */
const TONES: Readonly<Partial<Record<ApprovalStatus, Tone>>> = {
  rejected: 'danger',
  changed: 'unknown',
  expired: 'unknown',
};

export function ApprovalBadge({ approval }: { approval: ApprovalView }): ReactNode {
  const tone = TONES[approval.status];
  const label = approvalLabel(approval);
  if (tone) return <VerdictBadge tone={tone}>{label}</VerdictBadge>;
  if (approval.status === 'none') return <span className="muted">{label}</span>;
  return (
    <Tag tone="accent">
      <Stamp /> {label}
    </Tag>
  );
}

/** Goes under the verdict, once somebody has ruled. */
export function ApprovalLine({ card: { approval } }: { card: SubjectCard }): ReactNode {
  if (!approval?.ruling) return null;
  return (
    <p className="cluster" data-part="approval">
      <ApprovalBadge approval={approval} />{' '}
      <Text className="muted anywhere">{describeApproval(approval, formatDay)}</Text>
    </p>
  );
}

export function ApprovalButton({ card }: { card: SubjectCard }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!card.approval) return null;
  return (
    <>
      <Button icon={Stamp} onClick={() => setOpen(true)}>
        {card.tone === 'danger' ? 'Reject…' : 'Approve…'}
      </Button>
      {isOpen && <ApprovalDialog cards={[card]} onClose={() => setOpen(false)} />}
    </>
  );
}
