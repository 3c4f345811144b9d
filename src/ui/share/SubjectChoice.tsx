import type { ReactNode } from 'react';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { ToneIcon } from '../kit/Badge';
import { Button } from '../kit/Button';
import { CheckField } from '../kit/Fields';
import { Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { toggled } from '../kit/toggled';
import styles from './ShareDialog.module.css';

interface SubjectChoiceProps {
  readonly subjects: readonly SubjectCard[];
  readonly chosen: readonly SubjectCard[];
  readonly onChange: (ids: ReadonlySet<string>) => void;
}

export function SubjectChoice({ subjects, chosen, onChange }: SubjectChoiceProps): ReactNode {
  const ids = new Set(chosen.map(({ id }) => id));
  const isAll = ids.size === subjects.length;
  const toggleAll = subjects.length > 1 && (
    <Button
      variant="ghost"
      onClick={() => onChange(new Set(isAll ? [] : subjects.map((s) => s.id)))}
    >
      {isAll ? 'Choose none' : 'Choose all'}
    </Button>
  );
  return (
    <Section title="Subjects" hint={`${ids.size} of ${subjects.length}`} actions={toggleAll}>
      <div className={styles.shareSubjects}>
        {subjects.map(({ id, name, verdict, tone }) => (
          <CheckField
            key={id}
            checked={ids.has(id)}
            onChange={(checked) => onChange(new Set(toggled([...ids], id, checked)))}
            label={
              <span className={styles.shareSubject}>
                <Text className="truncate">{name}</Text>
                <span className="muted small">{verdict}</span>
                <ToneIcon tone={tone} />
              </span>
            }
          />
        ))}
      </div>
    </Section>
  );
}
