import { useState, type ReactNode } from 'react';
import { counted, nameSome } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { ApprovalRuling } from '../../engine/protocol/lock';
import { perform } from '../client/changes';
import { useSummary } from '../client/queries';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { RadioField, TextField } from '../kit/Fields';
import { Notice } from '../kit/Notice';
import { plainText } from '../kit/Text';
import { useSettings } from '../state/settings';
import { AuthorField } from './AuthorField';
import { RowHistory } from './RowHistory';

const NAMES_SHOWN = 3;
const DIGEST_SHOWN = 12;

export function ApprovalDialog(props: {
  cards: readonly SubjectCard[];
  onClose: () => void;
}): ReactNode {
  const { cards, onClose } = props;
  const only = cards.length === 1 ? cards[0] : undefined;
  const blocked = cards.find(({ approval }) => approval?.obstacle);
  const dangerous = cards.filter(({ tone }) => tone === 'danger').map(({ name }) => name);
  const isRuled = cards.every(({ approval }) => approval?.ruling?.digest === approval?.digest);
  const replacesApproval = cards.some(
    ({ approval }) => approval?.status === 'changed' && approval.ruling?.status === 'approved',
  );
  const [status, setStatus] = useState<'approved' | 'rejected'>(
    blocked || dangerous.length > 0 ? 'rejected' : 'approved',
  );
  const [reason, setReason] = useState('');
  const [expires, setExpires] = useState('');
  const today = useSummary()?.today;

  function rule(ruling: Omit<ApprovalRuling, 'date'>): void {
    onClose();
    const request = { ...ruling, subjectIds: cards.map(({ id }) => id) };
    void perform((engine) => engine.approve(request, useSettings.getState().author), 'Undo');
  }

  return (
    <Dialog
      title={`Approve or reject ${only ? plainText(only.name, 60) : counted(cards.length, 'subject')}`}
      onClose={onClose}
      onSubmit={() => rule({ status, reason, expires: expires || null })}
      submit={status === 'approved' ? 'Approve' : 'Reject'}
      footer={
        isRuled && (
          <Button
            variant="ghost"
            onClick={() => rule({ status: 'withdrawn', reason, expires: null })}
          >
            Withdraw
          </Button>
        )
      }
    >
      <RadioField
        label="Ruling"
        value={status}
        onChange={setStatus}
        options={[
          {
            value: 'approved',
            label: 'Approve',
            hint: `For exactly this content.${replacesApproval ? ' It ends the earlier approval.' : ''}`,
            disabled: blocked !== undefined,
          },
          {
            value: 'rejected',
            label: 'Reject',
            hint: `It should not be installed.${replacesApproval ? ' The earlier version stays approved.' : ''}`,
          },
        ]}
      />
      {blocked && (
        <Notice tone="unknown">{`${blocked.name}: ${blocked.approval?.obstacle ?? ''}`}</Notice>
      )}
      {status === 'approved' && dangerous.length > 0 && (
        <Notice tone="danger">{`The scan advises against ${nameSome(dangerous, NAMES_SHOWN, 'other')}. An approval does not change that verdict.`}</Notice>
      )}
      <TextField
        label="Reason"
        hint="Needed. It goes into the lock file."
        required
        autoFocus
        value={reason}
        onChange={setReason}
      />
      <TextField
        label="Expires"
        hint="Optional. It returns to the queue after this day."
        type="date"
        min={today}
        max="9999-12-31"
        value={expires}
        onChange={setExpires}
      />
      <AuthorField once />
      {only?.approval && (
        <>
          <p className="muted small">
            Content digest{' '}
            <span className="mono" title={only.approval.digest}>
              {only.approval.digest.slice(0, DIGEST_SHOWN)}
            </span>
          </p>
          <RowHistory subjectId={only.id} rowId={only.approval.digest} isDecided={false} />
        </>
      )}
    </Dialog>
  );
}
