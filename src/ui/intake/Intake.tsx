import { Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { prefetchViews } from '../page/lazyView';
import { isOverlayOpen, isTyping } from '../keyboard/shortcuts';
import { addFiles, addPicked, prepareForFiles } from './add';
import { fromTransfer, offerDrop } from '../client/collect';
import styles from './Intake.module.css';

const carriesFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes('Files') ?? false;

/** Takes files dropped or pasted anywhere on the page, and holds the two pickers. */
export function Intake(): ReactNode {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, listener, { signal: listening.signal });

    // Entering a child comes before leaving its parent, so the depth is 0 only outside the window.
    let depth = 0;
    const move = (next: number): void => {
      depth = Math.max(0, next);
      setDragging(depth > 0);
      if (depth > 0) void prefetchViews();
    };
    on('dragenter', (event) => {
      if (depth === 0 && carriesFiles(event)) prepareForFiles();
      move(carriesFiles(event) ? depth + 1 : 0);
    });
    on('dragleave', () => move(depth - 1));
    on('dragover', (event) => {
      if (carriesFiles(event)) event.preventDefault();
    });
    on('drop', (event) => {
      move(0);
      if (!event.dataTransfer || !carriesFiles(event)) return;
      event.preventDefault();
      if (!offerDrop(event.dataTransfer)) addFiles(fromTransfer(event.dataTransfer));
    });
    on('paste', (event) => {
      if (!event.clipboardData || event.defaultPrevented || isTyping(event) || isOverlayOpen())
        return;
      event.preventDefault();
      addFiles(fromTransfer(event.clipboardData));
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      <input
        id="pick-files"
        type="file"
        hidden
        multiple
        onChange={({ target }) => addPicked(target)}
      />
      <input
        id="pick-folder"
        type="file"
        hidden
        ref={(input) => {
          if (input) input.webkitdirectory = true;
        }}
        onChange={({ target }) => addPicked(target)}
      />
      {dragging && (
        <div className={styles.dropVeil}>
          <Upload />
          <strong>Drop to add</strong>
          <span className="muted">Files stay in this browser.</span>
        </div>
      )}
    </>
  );
}
