import { intakeProject, withProject } from '../engine/entries/project';
import type { Outcome, Session } from '../engine/entries/session';
import type { Task } from '../engine/protocol/progress';
import { messageOf } from '../engine/protocol/text';
import type { DroppedFile } from './api';
import { inputsOf } from './inputs';
import { loadParserFile } from './parser-files';

export async function addProject(
  session: Session,
  subjectId: string,
  files: readonly DroppedFile[],
  task: Task,
): Promise<Outcome> {
  const [input, another] = inputsOf(files);
  if (!input || another) throw new Error('Give one folder, or one archive of it.');
  const project = await intakeProject(input, { ...task, loadParserFile }).catch(
    (cause: unknown) => {
      const name = input.kind === 'folder' ? input.path : input.file.path;
      throw new Error(`${name}: ${messageOf(cause)}`, { cause });
    },
  );
  task.signal?.throwIfAborted();
  return session.attempt((snapshot) => withProject(snapshot, subjectId, project));
}
