import { kindOf, type Subject } from '../../subjects/table';
import { NO_THREAT_DATA } from '../../threat/model';
import { EMPTY_WORKSPACE, type Workspace } from '../state/model';
import type { Snapshot } from '../state/snapshot';
import { addDocuments } from './add';
import type { InputDocument } from './documents';
import { freshId } from './new-subject';

/** Loads the sample apart from the user's files, so that its invented evidence scores only itself. */
export function withSample(
  { workspace, today }: Snapshot,
  documents: readonly InputDocument[],
): Workspace {
  const apart = addDocuments(
    { workspace: EMPTY_WORKSPACE, threat: NO_THREAT_DATA, today },
    documents,
  ).snapshot;
  const others = workspace.subjects.filter(({ role }) => role !== 'sample');
  const taken = new Set(others.map(({ id }) => id));

  const sample = apart.workspace.subjects.map((subject): Subject => {
    const id = freshId(`sample ${subject.id}`, taken);
    return kindOf(subject).selfContained(apart, { ...subject, id, role: 'sample' }, today);
  });
  return { ...workspace, subjects: [...others, ...sample] };
}
