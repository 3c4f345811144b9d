import { useState, type ReactNode } from 'react';
import { counted, joinWithAnd } from '../../engine/protocol/text';
import type { MergeAnswers, MergeReview, SubjectMerge } from '../../engine/protocol/views/records';
import { perform } from '../client/changes';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { RadioField } from '../kit/Fields';
import { Section } from '../kit/Section';
import { useShown } from '../kit/ShowMore';
import { Table } from '../kit/Table';
import { plainText, Text } from '../kit/Text';
import { closeDialog } from '../state/dialogs';
import { useSettings } from '../state/settings';
import { AuthorField } from '../subject/AuthorField';
import { signatureOf } from '../subject/records';

const STEP = 10;

type Chosen = Readonly<Record<string, string>>;

function answer(answers: MergeAnswers | null): void {
  closeDialog();
  const { author } = useSettings.getState();
  void perform((engine) => engine.merge(answers && { ...answers, author }), 'Undo');
}

interface SubjectProps {
  readonly merge: SubjectMerge;
  readonly chosen: Chosen;
  readonly onChoose: (id: string, key: string) => void;
}

function SubjectChanges({ merge, chosen, onChoose }: SubjectProps): ReactNode {
  const { before, after, changes, changeCount, conflicts } = merge;
  const [shown, more] = useShown(conflicts.length, STEP, 5 * STEP);
  const hint = [
    changeCount > 0 && counted(changeCount, 'change'),
    conflicts.length > 0 && counted(conflicts.length, 'conflict'),
    before && before.verdict !== after.verdict && `${before.verdict} → ${after.verdict}`,
  ];
  return (
    <Section title={after.name} hint={hint.filter(Boolean).join(' · ') || 'No decision changes'}>
      <div className="stack">
        {conflicts.slice(0, shown).map(({ id, title, records }) => (
          <RadioField
            key={id}
            label={plainText(`Conflict: ${title}`)}
            value={chosen[id] ?? null}
            onChange={(key) => onChoose(id, key)}
            options={records.map((record) => ({
              value: record.key,
              label: `${record.says} (${record.isOwn ? 'in your workspace' : 'in the file'})`,
              hint: [signatureOf(record), plainText(record.reason)].filter(Boolean).join(': '),
            }))}
          />
        ))}
        {more}
        {changes.length > 0 && (
          <Table
            label={plainText(`Changes to ${after.name}`)}
            rows={changes}
            step={STEP}
            columns={[
              { header: 'Row', cell: ({ title }) => title },
              { header: 'Now', cell: (change) => change.before ?? 'Nothing', className: 'muted' },
              {
                header: 'Becomes',
                cell: ({ after: record }) => (
                  <>
                    {record.says}
                    <p className="muted small anywhere">
                      {signatureOf(record)}
                      {record.reason && ': '}
                      <Text>{record.reason}</Text>
                    </p>
                  </>
                ),
              },
            ]}
          />
        )}
      </div>
    </Section>
  );
}

/** Nothing has changed yet: this shows what a colleague's file would do. */
export function MergeDialog({ review }: { review: MergeReview }): ReactNode {
  const { sources, subjects, notes, canKeepApart } = review;
  const [chosen, setChosen] = useState<Chosen>({});
  const hasConflicts = subjects.some(({ conflicts }) => conflicts.length > 0);
  return (
    <Dialog
      title="Merge into your workspace?"
      size="medium"
      onClose={() => answer(null)}
      onSubmit={() => answer({ chosen })}
      submit="Merge"
      footer={
        canKeepApart && (
          <Button variant="ghost" onClick={() => answer({ keepApart: true })}>
            Add as separate subjects
          </Button>
        )
      }
    >
      <p className="muted">
        From <Text className="anywhere">{joinWithAnd(sources)}</Text>. Names are not verified.
        {hasConflicts &&
          ' Where you settle no conflict, the first and more cautious record stands.'}
      </p>
      {subjects.map((merge) => (
        <SubjectChanges
          key={merge.after.id}
          merge={merge}
          chosen={chosen}
          onChoose={(id, key) => setChosen({ ...chosen, [id]: key })}
        />
      ))}
      {notes.length > 0 && (
        <Section title={subjects.length > 0 ? 'Also' : 'No decision changes'}>
          <ul className="stack tight">
            {notes.map((note) => (
              <li key={note}>
                <Text>{note}</Text>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {hasConflicts && <AuthorField once />}
    </Dialog>
  );
}
