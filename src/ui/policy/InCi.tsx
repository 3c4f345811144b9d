import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CI_COMMAND, WORKSPACE_FILE } from '../../engine/protocol/ci';
import { download } from '../client/download';
import { Button } from '../kit/Button';
import { Command } from '../kit/Command';
import { Card } from '../kit/Section';
import { afterEdits } from './edits';

export function InCi(): ReactNode {
  return (
    <Card title="The same result in CI" hint="Exits with 1 when a gate fails">
      <Command label="the command">{CI_COMMAND}</Command>
      <div>
        <Button
          icon={Download}
          onClick={() => afterEdits(() => download((engine) => engine.downloadWorkspace()))}
        >
          Download {WORKSPACE_FILE}
        </Button>
      </div>
      <p className="muted small">
        The file holds the policy, decisions, contexts and threat data as they are now, and your
        reports unmasked. To judge new scans by them, add those files to the command, and{' '}
        <code>--online</code> for fresh threat data.
      </p>
    </Card>
  );
}
