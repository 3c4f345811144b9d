import { useState, type ReactNode } from 'react';
import {
  DECISION_LABELS,
  DECISION_STATUSES,
  type DecisionStatus,
} from '../../engine/protocol/decisions';
import { counted } from '../../engine/protocol/text';
import type { DecisionView } from '../../engine/protocol/views/rows';
import type { Ruling } from '../../engine/subjects/kind/subject';
import { runCommand } from '../client/changes';
import { useAnswer } from '../client/queries';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { RadioField, TextField } from '../kit/Fields';
import { Notice } from '../kit/Notice';
import { closeDialog, type Target } from '../state/dialogs';
import { AuthorField } from './AuthorField';
import fieldsStyles from '../kit/Fields.module.css';

const HINTS: Readonly<Record<DecisionStatus, string>> = {
  fix: 'Stays in the score and the gates until a scan shows it gone.',
  accepted: 'A real risk that you take. Stays visible, and stops counting.',
  false_positive: 'The report is wrong. Stays visible, and stops counting.',
};
const LAST_DAY = '9999-12-31';

interface DecisionProps {
  readonly target: Target;
  readonly current: DecisionView | null | undefined;
  readonly today: string;
}

export function DecisionDialog({ target, current, today }: DecisionProps): ReactNode {
  const { subjectId, selection, count } = target;
  const own = current?.by === 'analyst' ? current : null;
  const [chosen, setChosen] = useState<DecisionStatus>(own?.status ?? 'fix');
  const [reason, setReason] = useState(own?.reason ?? '');
  const [date, setDate] = useState(today);
  const [expires, setExpires] = useState(own?.expires && own.expires >= today ? own.expires : '');
  const bindings = useAnswer('selection', subjectId, selection);
  const reviews = bindings?.reviews ?? 0;
  const onlyReviews = reviews > 0 && reviews === bindings?.count;
  const status = onlyReviews ? 'fix' : chosen;

  function decide(ruling: Ruling | null): void {
    closeDialog();
    void runCommand({ type: 'decide', subjectId, selection, ruling });
  }

  return (
    <Dialog
      title={count === 1 ? 'Record a decision' : `Record a decision on ${counted(count, 'row')}`}
      onClose={closeDialog}
      onSubmit={() => decide({ status, reason: reason.trim(), date, expires: expires || null })}
      submit="Save"
      footer={
        (own !== null || current === undefined) && (
          <Button variant="ghost" onClick={() => decide(null)}>
            Clear decision
          </Button>
        )
      }
    >
      <RadioField
        label="Status"
        autoFocus
        value={status}
        onChange={setChosen}
        options={DECISION_STATUSES.map((value) => ({
          value,
          label: DECISION_LABELS[value],
          hint: HINTS[value],
          disabled: onlyReviews && value !== 'fix',
        }))}
      />
      {(onlyReviews || (reviews > 0 && status !== 'fix')) && (
        <Notice tone="unknown" title="A verdict under review cannot be dismissed.">
          Resolve it with evidence, or mark it to fix.
          {!onlyReviews && ` ${counted(reviews, 'verdict')} will be left out.`}
        </Notice>
      )}
      <TextField
        label="Reason"
        hint={status === 'fix' ? 'Optional.' : 'Needed, for whoever reads this later.'}
        required={status !== 'fix'}
        pattern=".*\S.*"
        value={reason}
        onChange={setReason}
      />
      <div className={fieldsStyles.fieldRow}>
        <TextField label="Date" type="date" required max={today} value={date} onChange={setDate} />
        <TextField
          label="Expires"
          hint="Optional. It reopens after this day."
          type="date"
          min={date}
          max={LAST_DAY}
          value={expires}
          onChange={setExpires}
        />
      </div>
      <AuthorField once />
    </Dialog>
  );
}
