import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ALL_ROWS } from '../../../engine/protocol/query';
import { counted } from '../../../engine/protocol/text';
import { runCommand } from '../../client/changes';
import { useEngineQuery } from '../../client/queries';
import { Dialog } from '../../kit/Dialog';
import { RadioField, TextField } from '../../kit/Fields';
import { Notice } from '../../kit/Notice';
import { Text } from '../../kit/Text';
import type { Target } from '../../state/dialogs';
import { setRecording } from '../parts/desk';
import { reachLabel } from '../parts/words';
import { follow } from '../../../engine/protocol/procedure';
import { AuthorField } from '../../subject/AuthorField';
import styles from './ReachabilityDialog.module.css';

function close(): void {
  setRecording(null);
}

function useTargetName({ subjectId, selection, count }: Target): string {
  const only = selection.kind === 'rows' && count === 1 ? selection.ids[0] : undefined;
  const row = useEngineQuery(
    ['row', subjectId, only],
    async (engine) => (await engine.detail(subjectId, only ?? '', ALL_ROWS))?.row ?? null,
    only !== undefined,
  );
  if (row?.kind !== 'binding') return counted(count, 'verdict');
  const { vulnId, packageName, context } = row;
  return vulnId + (packageName && ` in ${packageName}`) + (context && `, as it runs in ${context}`);
}

export function ReachabilityDialog({ target }: { target: Target }): ReactNode {
  const { subjectId, selection, count } = target;
  const name = useTargetName(target);
  const [given, setGiven] = useState<readonly string[]>([]);
  const [note, setNote] = useState('');
  const { steps, conclusion } = follow(given);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('input')?.focus();
  }, []);

  function record(): void {
    if (conclusion === null) return;
    close();
    void runCommand({ type: 'recordReachability', subjectId, selection, ...conclusion, note });
  }

  return (
    <Dialog
      title="Record reachability"
      size="medium"
      onClose={close}
      onSubmit={record}
      submit="Record"
      cannotSubmit={conclusion === null}
    >
      <p className="muted">
        For <Text>{name}</Text>.{count > 1 && ' Each answer must hold for all of them.'}
      </p>
      <ol ref={list} className={clsx(styles.procedure, 'stack')}>
        {steps.map(({ question, advice, answers }, index) => (
          <li key={question}>
            <RadioField
              label={question}
              value={given[index] ?? null}
              options={answers.map(({ label }) => ({ value: label, label }))}
              onChange={(label) => setGiven([...given.slice(0, index), label])}
            />
            {index === steps.length - 1 && <p className="muted small">{advice}</p>}
          </li>
        ))}
      </ol>
      {conclusion && (
        <>
          <Notice role="status" title={`${reachLabel(conclusion.value)}.`}>
            The basis is <code>{conclusion.basis}</code>. It goes into the baseline, under a new
            token.
          </Notice>
          <TextField
            label="Evidence"
            hint="What you checked, so that someone else can check it again: files, a command, a commit."
            required
            value={note}
            onChange={setNote}
          />
          <AuthorField once />
        </>
      )}
    </Dialog>
  );
}
