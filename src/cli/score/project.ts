import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Input } from '../../engine/entries/inputs';
import { intakeProject, withProject } from '../../engine/entries/project';
import { isAlerts, type Session } from '../../engine/entries/session';
import type { Problem } from '../../engine/protocol/problem';
import type { Task } from '../../engine/protocol/progress';
import { isInstalledOrCached } from '../../engine/protocol/project';
import { describeFileError, listFolder, readBytes } from '../system/disk';
import type { Host } from '../system/host';

function inputAt(place: string): Input {
  const stats = statSync(place);
  return stats.isDirectory()
    ? { kind: 'folder', path: place, files: listFolder(place, isInstalledOrCached) }
    : { kind: 'file', file: { path: place, size: stats.size, read: () => readBytes(place) } };
}

/** Reads the project for each of these subjects that is a project's alerts. */
export async function addProject(
  session: Session,
  subjectIds: readonly string[],
  path: string,
  { cwd, loadParserFile }: Host,
  task: Task,
): Promise<Problem[]> {
  const problem = (level: Problem['level'], message: string): Problem[] => [
    { source: path || '--project', level, message },
  ];
  // An unset shell variable gives an empty argument, which must not mean the working directory.
  if (path === '') return problem('error', 'The path is empty.');
  const subjects = session
    .choose(subjectIds)
    .filter((one) => isAlerts(one) && one.skillId === null);
  if (subjects.length === 0) {
    return problem('error', '--project applies to dependency alerts, and no input holds any.');
  }
  try {
    const project = await intakeProject(inputAt(resolve(cwd, path)), { ...task, loadParserFile });
    return subjects.flatMap(({ id }) => {
      const outcome = session.attempt((snapshot) => withProject(snapshot, id, project));
      return outcome.changed ? [] : problem('warning', outcome.message);
    });
  } catch (error) {
    return problem('error', describeFileError(error));
  }
}
