import type { ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { Dialog } from '../kit/Dialog';

export function ShareDialog(props: { summary: PageSummary; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Share" onClose={props.onClose}>
      {props.summary.today}
    </Dialog>
  );
}
