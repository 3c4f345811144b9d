import { FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { isInstalledOrCached } from '../../../engine/protocol/project';
import type { DroppedFile } from '../../../worker/api';
import { performLoad, runCommand } from '../../client/changes';
import { fromFileList, fromTransfer, useDropTaker } from '../../client/collect';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';

export function ProjectDialog(props: { view: AlertsView; onClose: () => void }): ReactNode {
  const { view, onClose } = props;
  const subjectId = view.card.id;
  const folder = useRef<HTMLInputElement | null>(null);
  const archive = useRef<HTMLInputElement>(null);
  const add = (files: DroppedFile[] | Promise<DroppedFile[]>): void => {
    void performLoad(async (engine) => {
      const own = (await files).filter(({ path }) => !isInstalledOrCached(path));
      return engine.addProject(subjectId, own);
    });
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
