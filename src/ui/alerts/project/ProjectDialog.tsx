import { FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { isInstalledOrCached } from '../../../engine/protocol/project';
import type { DroppedFile } from '../../../worker/api';
import { perform, runCommand } from '../../client/changes';
import { fromFileList, fromTransfer, useDropTaker } from '../../client/collect';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useEngineStatus } from '../../state/engineStatus';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';

async function addProject(
  subjectId: string,
  files: readonly DroppedFile[] | Promise<readonly DroppedFile[]>,
): Promise<void> {
  useEngineStatus.setState(({ loads }) => ({ loads: loads + 1 }));
  await perform(async (engine) => {
    const own = (await files).filter(({ path }) => !isInstalledOrCached(path));
    return engine.addProject(subjectId, own);
  }, 'Undo');
  useEngineStatus.setState(({ loads }) => ({ loads: loads - 1 }));
}

export function ProjectDialog(props: { view: AlertsView; onClose: () => void }): ReactNode {
  const { view, onClose } = props;
  const subjectId = view.card.id;
  const folder = useRef<HTMLInputElement | null>(null);
  const archive = useRef<HTMLInputElement>(null);
  const add = (files: Parameters<typeof addProject>[1]): void => {
    void addProject(subjectId, files);
    onClose();
  };
  // Dropped anywhere else, the folder would be searched for reports and skills.
  useDropTaker((transfer) => add(fromTransfer(transfer, isInstalledOrCached)));
  const remove = (): void => {
    void runCommand({ type: 'removeProject', subjectId });
    onClose();
  };

  return (
    <Dialog
      title="Add the project"
      onClose={onClose}
      footer={
        <>
          {view.project && (
            <Button variant="ghost" onClick={remove}>
              Remove its evidence
            </Button>
          )}
          <span className="grow" />
          <Button icon={FileArchive} onClick={() => archive.current?.click()}>
            Choose a zip
          </Button>
          <Button variant="primary" icon={FolderOpen} onClick={() => folder.current?.click()}>
            Choose a folder
          </Button>
        </>
      }
    >
      <p>
        Drop or choose the source that these alerts are about, with its lockfiles. They show which
        packages are no longer there, which are never loaded, and what leads to the rest.
      </p>
      <p className="muted">It is read in this browser, and only the evidence is kept.</p>
      <input
        type="file"
        hidden
        aria-label="Project folder"
        ref={(input) => {
          folder.current = input;
          if (input) input.webkitdirectory = true;
        }}
        onChange={({ target }) => add(fromFileList(target.files ?? []))}
      />
      <input
        type="file"
        hidden
        aria-label="Project archive"
        ref={archive}
        onChange={({ target }) => add(fromFileList(target.files ?? []))}
      />
    </Dialog>
  );
}
