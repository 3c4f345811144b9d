import { folderOf } from '../../../../base/paths';
import type { Member } from '../../../../packages/lockfiles/graph';
import type { Conventions } from './conventions';
import type { Environment } from './environment';
import type { ProjectFile } from './files';
import type { Project } from './project';
import { type Origin, placeText, Reach } from './reach';
import { addConventions, addMentions } from './unimported';

/** What some of a project's files do with the packages of one environment. */
export interface Usage {
  readonly sourceFiles: number;
  readonly imported: Reach;
  /** Those imported, and all that may be run or loaded in another way. */
  readonly named: Reach;
  /** The first thing that could load any package at all. */
  readonly gap: Origin | undefined;
}

/** The files that may load an environment's packages. */
export function filesOf({ files, environments }: Project, own: Environment): ProjectFile[] {
  const isApart = ({ ecosystem, folder }: Environment): boolean =>
    ecosystem === own.ecosystem && !folder.startsWith(own.folder) && !own.folder.startsWith(folder);
  const others = new Set(environments.filter(isApart).map(({ folder }) => folder));
  const isElsewhere = (folder: string): boolean =>
    folder !== '' && (others.has(folder) || isElsewhere(folderOf(folder.slice(0, -1))));
  return [...files.values()].filter(({ path, ecosystem }) => {
    // Node finds packages from the importing file upwards. Python's may be installed for any file.
    if (ecosystem === 'npm' && own.ecosystem === 'npm') return path.startsWith(own.folder);
    return !isElsewhere(folderOf(path));
  });
}

class Tracer {
  readonly imported = new Reach();
  readonly named = new Reach();
  readonly members = new Set<Member>();
  gap: Origin | undefined;

  constructor(
    private readonly project: Project,
    private readonly environment: Environment,
    readonly files: Map<string, ProjectFile>,
  ) {}

  include(paths: Iterable<string>): void {
    for (const path of paths) {
      const file = this.project.files.get(path) ?? this.project.lists.get(path);
      if (file && !this.files.has(path)) this.files.set(path, file);
    }
  }

  block(file: string, line: number | undefined, cause: string): void {
    this.gap ??= { file, line, claim: `${placeText({ file, line })} ${cause}` };
  }

  follow({ path, imports }: ProjectFile): void {
    const { environment, project } = this;
    const own = environment.memberOf(path);
    if (own) this.members.add(own);
    // Each lockfile in the folder has a member of its own there, and any may be the one installed.
    const dependencies = environment.members
      .filter(({ folder }) => folder === own?.folder)
      .flatMap((member) => member.dependencies);
    for (const { text, line, files, packages: names, needsNothing } of imports) {
      this.include(files);
      const declared = dependencies
        .filter(({ name }) => name === names[0])
        .flatMap(({ packages }) => packages);
      // Another workspace may have another version, but this one's own is the one that is found.
      const found = (declared.length > 0 ? names.slice(1) : names)
        .flatMap((name) => environment.named(name))
        .concat(declared);
      const place = { file: path, line };
      const origin = { ...place, claim: `${placeText(place)} imports ${text}` };
      // A bundler may put the package of that name in place of a built-in module.
      (needsNothing ? this.named : this.imported).start(found, origin);
      const members = environment.members.filter(({ name }) => name && names.includes(name));
      for (const member of members) if (member !== own) this.enter(member, origin);
      if (needsNothing || files.length + found.length + members.length > 0) continue;
      const isLockedElsewhere = project.environments.some(
        (other) =>
          other.ecosystem === environment.ecosystem &&
          path.startsWith(other.folder) &&
          names.some((name) => other.named(name).length > 0),
      );
      if (isLockedElsewhere) continue;
      const lack =
        names.length > 0 ? 'no locked package is known to provide' : 'is not in the drop';
      this.block(path, line, `imports ${text}, which ${lack}`);
    }
  }

  readonly #entered = new Set<Member>();

  /** A workspace is imported by its built files, so all its source and dependencies count. */
  private enter(member: Member, origin: Origin): void {
    if (this.#entered.has(member)) return;
    this.#entered.add(member);
    const { environment, project } = this;
    this.include([...project.files.keys()].filter((one) => environment.memberOf(one) === member));
    for (const { name, packages, isDevelopment } of member.dependencies) {
      if (isDevelopment) continue;
      this.named.start(packages, { ...origin, claim: `${origin.claim}, which declares ${name}` });
      for (const other of environment.members) if (other.name === name) this.enter(other, origin);
    }
  }
}

/** `mayRun` says whose naming of another file brings that file in. */
export function traceUsage(
  project: Project,
  environment: Environment,
  conventions: Conventions,
  start: readonly ProjectFile[],
  mayRun: (path: string) => boolean,
): Usage {
  const tracer = new Tracer(project, environment, new Map(start.map((file) => [file.path, file])));
  const { imported, named, files } = tracer;
  let sourceFiles = 0;
  // Files that are added on the way are visited too.
  for (const file of files.values()) {
    const isSource = file.ecosystem === environment.ecosystem;
    if (isSource) {
      sourceFiles++;
      tracer.follow(file);
    }
    if (file.gap && (isSource || !file.ecosystem)) {
      tracer.block(file.path, file.gap.line, file.gap.cause);
    }
    if (mayRun(file.path)) tracer.include(file.runs);
    tracer.include(file.lists);
    addMentions(named, file, environment);
  }
  const hosts = environment.ecosystem === 'npm' ? [...files.values()] : [];
  const naming = hosts.find(({ hosting }) => hosting?.modulesAt);
  if (naming && hosts.some(({ hosting }) => hosting?.servesFiles)) {
    tracer.block(naming.path, naming.hosting?.modulesAt, 'may serve the whole of node_modules');
  }

  imported.spread(({ needs }) => needs);
  named.adopt(imported);
  addConventions(named, imported, environment, conventions);
  const members = environment.members.filter(
    (member) => member.folder === environment.folder || tracer.members.has(member),
  );
  const gap =
    gapInLockfiles(environment, named) ?? frameworkOf(members, imported, conventions) ?? tracer.gap;
  return { sourceFiles, imported, named, gap };
}

/** One that only a dependency uses is that dependency's affair, and loads nothing of the project's. */
function frameworkOf(
  members: readonly Member[],
  imported: Reach,
  { frameworks }: Conventions,
): Origin | undefined {
  const isFramework = ({ name }: { name: string }): boolean => frameworks.has(name);
  const framework =
    members.flatMap(({ dependencies }) => dependencies).find(isFramework) ??
    imported.packages.find((one) => isFramework(one) && imported.chainTo(one)?.chain.length === 1);
  return framework && { claim: `The project uses ${framework.name}, which loads by convention` };
}

function gapInLockfiles({ lockfiles, folder }: Environment, named: Reach): Origin | undefined {
  const graphs = lockfiles.filter(({ isFlat }) => !isFlat);
  for (const { path, failure, missingManifest, isFlat, graph } of lockfiles) {
    if (failure) return { file: path, claim: `${path} could not be read` };
    if (missingManifest) {
      return { file: path, claim: `${folder}${missingManifest} is not in the drop` };
    }
    const unknown = [...(isFlat ? graph.packages : [])].find(
      (locked) => named.has(locked) && !graphs.some((other) => other.graph.packages.has(locked)),
    );
    if (unknown) return { file: path, claim: `${path} does not say what ${unknown.name} needs` };
  }
  return undefined;
}
