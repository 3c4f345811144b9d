import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { download } from '../client/changes';
import { useSummary } from '../client/queries';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { Text } from '../kit/Text';
import { useEngineStatus } from '../state/engineStatus';

/** Says when saving fails, and has the browser ask before unsaved work is left. */
export function StorageNotice(): ReactNode {
  const storage = useEngineStatus((status) => status.storage);
  const summary = useSummary();
  const shared = summary?.shared != null;
  const unsaved = storage.state !== 'saved' && !shared && summary?.undo != null;
  useEffect(() => {
    if (!unsaved) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [unsaved]);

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
      <Text>{storage.message}</Text>
    </Notice>
  );
}
