import { useState, type ReactNode } from 'react';
import { Dialog } from '../kit/Dialog';
import { TextArea } from '../kit/Fields';
import { closeDialog } from '../state/dialogs';
import { addFiles } from './add';
import { fromText } from '../client/collect';

// A text box cannot lay out a whole large report, so one is taken straight from the paste.
const LONGEST_SHOWN = 100_000;

function add(text: string): void {
  closeDialog();
  addFiles(fromText(text));
}

/** For a touch screen, where there is no pasting onto the page itself. */
export function PasteDialog(): ReactNode {
  const [text, setText] = useState('');
  return (
    <Dialog
      title="Paste a report"
      size="medium"
      onClose={closeDialog}
      onSubmit={() => add(text)}
      submit="Add"
    >
      <TextArea
        label="Text"
        hint="A report, a SKILL.md or a list of advisory ids. You can also paste anywhere on the page."
        rows={10}
        required
        autoFocus
        spellCheck={false}
        value={text}
        onChange={setText}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          add(pasted);
        }}
      />
    </Dialog>
  );
}
