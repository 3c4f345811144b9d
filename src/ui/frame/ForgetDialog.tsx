import type { ReactNode } from 'react';
import { queryClient } from '../client/cache';
import { change } from '../client/changes';
import { download } from '../client/download';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { navigate } from '../route/navigation';
import { OVERVIEW } from '../route/route';
import { closeDialog } from '../state/dialogs';
import { forgetSettings } from '../state/settings';
import { showFailure, showToast } from '../state/toasts';

function forget(): void {
  closeDialog();
  navigate(OVERVIEW);
  change((engine) => engine.forgetEverything()).then(() => {
    forgetSettings();
    queryClient.getMutationCache().clear();
    showToast('Everything is forgotten.');
  }, showFailure);
}

export function ForgetDialog(): ReactNode {
  return (
    <Dialog
      title="Forget everything?"
      onClose={closeDialog}
      footer={
        <>
          <Button
            variant="ghost"
            onClick={() => download((engine) => engine.downloadWorkspace({ wholeFeeds: true }))}
          >
            Export first
          </Button>
          <span className="grow" />
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="danger" onClick={forget}>
            Forget everything
          </Button>
        </>
      }
    >
      <p>
        This deletes every subject, decision and scenario, the policy and the threat data from this
        browser. It cannot be undone. Your own files are not touched.
      </p>
      <p className="muted">
        The export holds all of that, with the whole KEV and EPSS feeds. It leaves out removed
        subjects and this browser’s settings, which are your name and any mirrors.
      </p>
    </Dialog>
  );
}
