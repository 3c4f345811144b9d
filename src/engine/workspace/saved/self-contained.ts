import { kindOf, type Subject } from '../../subjects/table';
import type { SavedWorkspace } from './schema';

/** A share's subjects, each carrying what scored it, so that nothing of the recipient's changes. */
export function selfContained(
  { workspace, threat, shared }: SavedWorkspace,
  today: string,
): Subject[] {
  return workspace.subjects.map((subject) =>
    kindOf(subject).selfContained(
      { workspace, threat, today },
      subject,
      shared?.createdOn ?? today,
    ),
  );
}
