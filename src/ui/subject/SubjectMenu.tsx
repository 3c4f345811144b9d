import { Ellipsis, History, Merge, Pencil, Split, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { SubjectView } from '../../engine/subjects/table';
import { runCommand } from '../client/changes';
import { useSummary } from '../client/queries';
import { Dialog } from '../kit/Dialog';
import { SelectField, TextField } from '../kit/Fields';
import { ActionMenu } from '../kit/Menu';
import { navigate } from '../route/navigation';
import { OVERVIEW } from '../route/route';
import { STANDALONE } from '../client/startup';
import { runAndFollow } from './follow';
import { withMembers } from './removal';

interface Form {
  readonly title: string;
  readonly label: string;
  readonly hint?: string;
  readonly submit: string;
  /** The subjects to choose from; without them the form asks for a name. */
  readonly choices?: readonly SubjectCard[];
  readonly run: (value: string) => void;
}

function FormDialog(props: { form: Form; name: string; onClose: () => void }): ReactNode {
  const { form, name, onClose } = props;
  const { title, label, hint, submit, choices, run } = form;
  const [value, setValue] = useState(choices?.[0]?.id ?? name);
  const field = { label, hint, value, onChange: setValue };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => {
        onClose();
        run(value);
      }}
      submit={submit}
    >
      {choices ? (
        <SelectField
          {...field}
          options={choices.map((card) => ({
            value: card.id,
            label: `${card.name} (${card.source})`,
          }))}
        />
      ) : (
        <TextField {...field} required autoFocus />
      )}
    </Dialog>
  );
}

export function SubjectMenu({ view }: { view: SubjectView }): ReactNode {
  const { id: subjectId, name, kind, role, fromScanner } = view.card;
  const [form, setForm] = useState<Form | null>(null);
  const subjects = useSummary()?.subjects ?? [];
  const peers = subjects.filter(
    (other) => other.id !== subjectId && other.kind === kind && other.role === role,
  );
  const mergeable = fromScanner ? peers.filter((other) => other.fromScanner) : [];

  const rename: Form = {
    title: 'Rename',
    label: 'Name',
    submit: 'Rename',
    run: (value) => void runCommand({ type: 'renameSubject', subjectId, name: value.trim() }),
  };
  const merge: Form = {
    title: 'Merge with another report',
    label: 'Report on the same project',
    hint: 'Its alerts join this subject. One flaw in one package becomes one alert.',
    submit: 'Merge',
    choices: mergeable,
    run: (id) => runAndFollow({ type: 'mergeSubjects', subjectIds: [subjectId, id] }, subjectId),
  };
  const join: Form = {
    title: 'Treat as a re-scan',
    label: 'Earlier scan',
    hint: 'Its decisions carry over, and you see what is new, changed and gone.',
    submit: 'Compare',
    choices: peers,
    run: (earlierId) => runAndFollow({ type: 'joinRescan', subjectId, earlierId }, earlierId),
  };

  return (
    <>
      <ActionMenu
        label="Subject menu"
        icon={Ellipsis}
        iconOnly
        items={[
          { label: 'Rename…', icon: Pencil, onAction: () => setForm(rename) },
          mergeable.length > 0 && { label: 'Merge…', icon: Merge, onAction: () => setForm(merge) },
          peers.length > 0 && {
            label: 'Treat as a re-scan…',
            icon: History,
            onAction: () => setForm(join),
          },
          view.rescan !== null && {
            label: 'Separate from the earlier scan',
            icon: Split,
            onAction: () => void runCommand({ type: 'separateRescan', subjectId }),
          },
          !STANDALONE && {
            label: 'Remove',
            icon: Trash2,
            danger: true,
            onAction: () => {
              navigate(OVERVIEW);
              void runCommand({
                type: 'removeSubjects',
                subjectIds: withMembers([subjectId], subjects),
              });
            },
          },
        ]}
      />
      {form && <FormDialog form={form} name={name} onClose={() => setForm(null)} />}
    </>
  );
}
