import type { ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { MergeDialog } from '../intake/MergeDialog';
import { PasteDialog } from '../intake/PasteDialog';
import { KeysDialog } from '../keyboard/KeysDialog';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { closeDialog, type OpenDialog } from '../state/dialogs';
import { AuthorField } from '../subject/AuthorField';
import { DecisionDialog } from '../subject/DecisionDialog';
import { ForgetDialog } from './ForgetDialog';
import { ShareDialog, ThreatDialog } from './lazyViews';
import { RemovedDialog } from './RemovedDialog';
import { SubjectsDrawer } from './Sidebar';

export function Dialogs({ open, summary }: { open: OpenDialog; summary: PageSummary }): ReactNode {
  switch (open.name) {
    case 'threat':
      return <ThreatDialog summary={summary} />;
    case 'share':
      return <ShareDialog subjects={summary.subjects} />;
    case 'decision':
      return <DecisionDialog target={open.target} current={open.current} today={summary.today} />;
    case 'subjects':
      return <SubjectsDrawer subjects={summary.subjects} />;
    case 'paste':
      return <PasteDialog />;
    case 'keys':
      return <KeysDialog />;
    case 'merge':
      return <MergeDialog review={open.review} />;
    case 'author':
      return (
        <Dialog
          title="Your name"
          onClose={closeDialog}
          onSubmit={closeDialog}
          footer={
            <Button variant="primary" type="submit">
              Done
            </Button>
          }
        >
          <AuthorField />
        </Dialog>
      );
    case 'removed':
      return <RemovedDialog removed={summary.removed} />;
    case 'forget':
      return <ForgetDialog />;
  }
}
