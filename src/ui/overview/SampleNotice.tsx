import type { ReactNode } from 'react';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { runCommand } from '../client/changes';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';

export function SampleNotice({ subjects }: { subjects: readonly SubjectCard[] }): ReactNode {
  const subjectIds = subjects.filter(({ role }) => role === 'sample').map(({ id }) => id);
  if (subjectIds.length === 0) return null;
  const remove = (): void => void runCommand({ type: 'removeSubjects', subjectIds });
  return (
    <Notice
      title="The sample is open."
      actions={<Button onClick={remove}>Remove the sample</Button>}
    >
      Its subjects and threat data are invented, and never affect your own files.
    </Notice>
  );
}
