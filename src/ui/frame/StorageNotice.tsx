import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../client/changes';
import { useSummary } from '../client/queries';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { Text } from '../kit/Text';
import { useEngineStatus } from '../state/engineStatus';

export function StorageNotice(): ReactNode {
  const storage = useEngineStatus((status) => status.storage);
  const shared = useSummary()?.shared;
  if (storage.state !== 'failed' || shared) return null;
  return (
    <Notice
      tone="caution"
      role="alert"
      title="Your work is not being saved."
      actions={
        <Button icon={Download} onClick={() => download((engine) => engine.downloadWorkspace())}>
          Export workspace
        </Button>
      }
    >
      <Text>{storage.message}</Text>
    </Notice>
  );
}
