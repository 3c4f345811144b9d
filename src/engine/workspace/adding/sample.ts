import type { InputDocument } from '../../io/formats/format';
import { NO_THREAT_DATA } from '../../threat/model';
import { EMPTY_WORKSPACE, type Subject, type Workspace } from '../model';
import type { Snapshot } from '../snapshot';
import { addDocuments } from './add';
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
  const evidence = { threat: apart.threat, vex: apart.workspace.vex };
  const sample = apart.workspace.subjects.map((subject): Subject => {
    const id = freshId(`sample ${subject.id}`, taken);
    return subject.kind === 'alerts'
      ? { ...subject, id, role: 'sample', evidence }
      : { ...subject, id, role: 'sample' };
  });
  return { ...workspace, subjects: [...others, ...sample] };
}
