import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../client/download';
import { useSummary } from '../client/queries';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { useEngineStatus } from '../state/engineStatus';
import { useAskBeforeLeaving } from './useAskBeforeLeaving';

/** Says when saving fails, and has the browser ask before unsaved work is left. */
export function StorageNotice(): ReactNode {
  const storage = useEngineStatus((status) => status.storage);
  const summary = useSummary();
  const shared = summary?.shared != null;
  useAskBeforeLeaving(storage.state !== 'saved' && !shared && summary?.undo != null);

  if (storage.state !== 'failed' || shared) return null;
  return (
    <Notice
      tone="caution"
      role="alert"
      title="Your work is not being saved."
      actions={
        summary?.subjects.length !== 0 && (
          <Button
            icon={Download}
            onClick={() => download((engine) => engine.downloadWorkspace({ wholeFeeds: true }))}
          >
            Export workspace
          </Button>
        )
      }
    >
      {storage.message}
    </Notice>
  );
}
