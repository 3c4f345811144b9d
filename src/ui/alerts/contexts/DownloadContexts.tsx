import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../client/download';
import { Button } from '../../kit/Button';

export function DownloadContexts({ subjectId }: { subjectId: string }): ReactNode {
  return (
    <Button
      icon={Download}
      onClick={() => download((engine) => engine.downloadContexts(subjectId))}
    >
      Download risk-context.yaml
    </Button>
  );
}
