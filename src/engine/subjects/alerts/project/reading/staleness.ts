// What the rest of a project says against a lockfile that holds no affected version.
import { getOrCreate } from '../../../../base/collections';
import { folderOf } from '../../../../base/paths';
import { remember } from '../../../../base/remember';
import { isUnreadLockfile } from '../../../../packages/lockfiles/table';
import type { Alert } from '../../model/facts';
import { mayAffect } from './affected';
import { SYSTEM_COMMANDS } from './conventions';
import { type Environment, likelyCommands, type Lockfile } from './environment';
import type { Project } from './project';
import { placeText } from './reach';
import { namesRunBy } from './scripts';
import { filesOf } from './usage';

interface Wish {
  /** The start of a sentence, such as "package.json requires express". */
  readonly claim: string;
  readonly pinned?: string;
}

interface Survey {
  /** By the package's name. */
  readonly wishes: ReadonlyMap<string, readonly Wish[]>;
  /** Why nothing that the lockfiles say can be relied on. */
  readonly overruled: string | undefined;
  /** Why they may lack any package. */
  readonly stale: string | undefined;
}

function overrulerOf(project: Project, { ecosystem, folder }: Environment): string | undefined {
  const unread = project.paths.find(
    (path) => folderOf(path) === folder && isUnreadLockfile(ecosystem, path),
  );
  if (unread) return `The packages may be installed from ${unread}, which is not read`;
  const joining = project.goWorkspaces.find(
    ({ path, modules, replaces }) =>
      (modules.includes(folder) || folder.startsWith(folderOf(path))) &&
      (replaces || modules.some((one) => one !== folder)),
  );
  return joining && ecosystem === 'golang'
    ? `${joining.path} joins ${folder}go.mod with other modules, which can change what is built`
    : undefined;
}

const surveyOf = remember((environment: Environment, project: Project): Survey => {
  const { ecosystem, folder, members } = environment;
  const inner = project.environments.filter(
    (one) => one.ecosystem === ecosystem && one.folder !== folder && one.folder.startsWith(folder),
  );
  // Compiled requirements are often kept in a folder of their own, below the code that uses them.
  const reach = ecosystem === 'pypi' ? folder.replace(/(?<=^|\/)requirements\/$/, '') : folder;
  const isOwn = (path: string, name: string): boolean =>
    path.startsWith(reach) &&
    !inner.some((one) => path.startsWith(one.folder) && one.named(name).length > 0);
  const wishes = new Map<string, Wish[]>();
  let stale: string | undefined;

  for (const { path, ecosystem: own, declared } of project.manifests) {
    if (own !== ecosystem || !path.startsWith(reach)) continue;
    if (!declared) stale ??= folderOf(path) === folder ? `${path} could not be read` : undefined;
    const isLockedHere = [environment, ...members].some((one) => one.folder === folderOf(path));
    for (const { name, pinned, isCertain } of declared ?? []) {
      if (!isOwn(path, name)) continue;
      const claim = `${path} requires ${name}`;
      getOrCreate(wishes, name, () => []).push({ claim, pinned });
      const isHeld = environment.named(name).length > 0 || members.some((one) => one.name === name);
      if (isCertain && isLockedHere && !isHeld)
        stale ??= `${claim}, which is not locked, so the lockfile is out of date`;
    }
  }
  for (const { path, ecosystem: own, imports } of project.files.values()) {
    for (const { text, line, files, packages, needsNothing } of own === ecosystem ? imports : []) {
      const isLocked = packages.some((name) => environment.named(name).length > 0);
      if (needsNothing || files.length > 0 || isLocked) continue;
      const claim = `${placeText({ file: path, line })} imports ${text}`;
      for (const name of packages.filter((one) => isOwn(path, one))) {
        getOrCreate(wishes, name, () => []).push({ claim });
      }
    }
  }
  return { wishes, overruled: overrulerOf(project, environment), stale };
});

/** By the name of each package that a script may run. */
const runsOf = remember((environment: Environment, project: Project) => {
  const runs = new Map<string, Wish[]>();
  for (const { path, scriptLines } of filesOf(project, environment)) {
    for (const { text, line } of scriptLines) {
      for (const { word, pinned } of namesRunBy(text)) {
        const claim = `${placeText({ file: path, line })} may run ${word}`;
        for (const name of environment.namesFor(word))
          getOrCreate(runs, name, () => []).push({ claim, pinned });
      }
    }
  }
  return runs;
});

function scriptWishes(project: Project, environment: Environment, name: string): Wish[] {
  const commands = likelyCommands(name).filter(
    (command) => !SYSTEM_COMMANDS.has(command) && environment.calledBy(command).length === 0,
  );
  return [name, ...commands].flatMap((word) => runsOf(environment, project).get(word) ?? []);
}

/** Why an affected version may be installed although this lockfile holds none. */
export function doubtFromProject(
  project: Project,
  { path, graph, environment }: Lockfile,
  name: string,
  alert: Alert,
): string | undefined {
  const { wishes, overruled, stale } = surveyOf(environment, project);
  if (overruled) return overruled;
  for (const other of environment.lockfiles.filter((one) => one.path !== path)) {
    if (other.failure) return `${other.path}, beside ${path}, could not be read`;
    if (other.graph.named(name).some(({ version }) => mayAffect(alert, version)))
      return `${other.path}, beside ${path}, still holds ${name} at a version that may be affected`;
  }
  const own = [...(wishes.get(name) ?? []), ...scriptWishes(project, environment, name)];
  if (graph.named(name).length === 0)
    return own[0] ? `${own[0].claim}, and ${path} does not lock it` : stale;
  const pin = own.find(({ pinned }) => pinned !== undefined && mayAffect(alert, pinned));
  return pin && `${pin.claim} at ${pin.pinned ?? ''}, which is not what ${path} locks`;
}
