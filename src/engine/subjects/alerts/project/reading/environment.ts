import { getOrCreate, groupBy, unique } from '../../../../base/collections';
import { baseName, folderOf, joinPath } from '../../../../base/paths';
import { distributionsOf } from '../../../../analysis/code/imports/python-modules';
import { normalisePackageName } from '../../../../packages/ecosystems';
import {
  type Layout,
  type LockedPackage,
  type Member,
  memberFolder,
  PackageGraph,
} from '../../../../packages/lockfiles/graph';
import { type LockfileFormat, MANIFEST_NAMES } from '../../../../packages/lockfiles/table';
import { messageOf, oneLine, truncate } from '../../../../protocol/text';
import { CONVENTIONS } from './conventions';
import { settingNameOf, settingNamesIn } from './spellings';

export interface LockfileText {
  readonly path: string;
  readonly sha256: string;
  readonly format: LockfileFormat;
  readonly text: string;
}

export interface Lockfile extends Layout {
  readonly path: string;
  readonly sha256: string;
  readonly graph: PackageGraph;
  readonly environment: Environment;
  /** Why it could not be read. */
  readonly failure?: string;
}

/** The lockfiles of one ecosystem in one folder, which install into one place. */
export class Environment {
  readonly lockfiles: Lockfile[] = [];
  /** With their folders relative to the project. */
  readonly members: readonly Member[];
  readonly packages: readonly LockedPackage[];
  readonly direct: ReadonlySet<LockedPackage>;
  readonly #byCommand = new Map<string, LockedPackage[]>();
  readonly #bySettingName: ReadonlyMap<string, readonly LockedPackage[]>;
  readonly #byName = new Map<string, readonly LockedPackage[]>();

  constructor(
    readonly ecosystem: string,
    readonly folder: string,
    texts: readonly LockfileText[],
    manifests: ReadonlyMap<string, string>,
  ) {
    for (const { path, sha256, format, text } of texts) {
      const graph = new PackageGraph(this.lockfiles[0]?.graph);
      const own = { path, sha256, graph, environment: this };
      try {
        this.lockfiles.push({ ...own, ...format.read({ text, manifests }, graph) });
      } catch (error) {
        const failure = truncate(oneLine(messageOf(error)), 200);
        this.lockfiles.push({ ...own, members: [], failure });
      }
    }
    this.members = this.lockfiles
      .flatMap(({ members }) => members)
      .map((member) => ({ ...member, folder: memberFolder(joinPath(folder, member.folder)) }));
    this.packages = unique(this.lockfiles.flatMap(({ graph }) => [...graph.packages]));
    this.direct = new Set(
      this.members.flatMap(({ dependencies }) => dependencies.flatMap(({ packages }) => packages)),
    );
    this.#bySettingName = groupBy(
      [...this.direct].filter(({ name }) => !name.startsWith('@types/')),
      ({ name }) => settingNameOf(name),
    );
    for (const locked of this.packages) {
      const isGuessed = locked.hasUnknownCommands && this.direct.has(locked);
      for (const command of [
        ...locked.commands,
        ...(isGuessed ? likelyCommands(locked.name) : []),
      ]) {
        getOrCreate(this.#byCommand, command, () => []).push(locked);
      }
    }
  }

  /** Every version of a name. A star stands for the rest of it. */
  named(name: string): readonly LockedPackage[] {
    const [start = '', end] = name.split('*');
    if (end === undefined) return this.lockfiles.flatMap(({ graph }) => graph.named(name));
    return getOrCreate(this.#byName, name, () =>
      this.packages.filter((one) => one.name.startsWith(start) && one.name.endsWith(end)),
    );
  }

  /** What a word may stand for. A package that a setting chooses has to be declared to be found. */
  meantBy(word: string): LockedPackage[] {
    const chosen = settingNamesIn(word).flatMap((name) => this.#bySettingName.get(name) ?? []);
    return [...this.calledBy(word), ...chosen];
  }

  /** The packages that have this word as a name, a command, a module or a file ending. */
  calledBy(word: string): LockedPackage[] {
    const named = this.namesFor(word).flatMap((name) => this.named(name));
    return [...named, ...(this.#byCommand.get(word) ?? [])];
  }

  /** What a package that goes by this word may be called, whether or not it is locked. */
  namesFor(word: string): string[] {
    const names = [word, ...(CONVENTIONS.get(this.ecosystem)?.implied.get(word) ?? [])];
    if (this.ecosystem === 'pypi' && !word.startsWith('.')) {
      // A command is often its package's name and one word more, as `sphinx-build` is.
      const name = normalisePackageName('pypi', word);
      names.push(name, word.replace(/-.*/, '').toLowerCase(), ...distributionsOf(word));
    }
    return names;
  }

  /** The innermost member that holds a file. */
  memberOf(path: string): Member | undefined {
    let found: Member | undefined;
    for (const member of this.members) {
      const isInner = member.folder.length > (found?.folder.length ?? -1);
      if (isInner && path.startsWith(member.folder)) found = member;
    }
    return found;
  }
}

/** `@nestjs/cli` gives `nest`, `@biomejs/biome` gives `biome` and `del-cli` gives `del`. */
export function likelyCommands(name: string): string[] {
  if (name.startsWith('@types/')) return [];
  const [scope = '', own = scope] = name.replace('@', '').split('/');
  return /^(?:cli|test)$/.test(own) ? [scope.replace(/js$/, '')] : [own.replace(/-cli$/, '')];
}

export function environmentsOf(
  lockfiles: readonly LockfileText[],
  manifests: ReadonlyMap<string, string>,
): Environment[] {
  const groups = groupBy(lockfiles, ({ path, format }) => `${format.ecosystem} ${folderOf(path)}`);
  return Array.from(groups, ([key, texts]) => {
    const ecosystem = key.slice(0, key.indexOf(' '));
    const folder = key.slice(ecosystem.length + 1);
    const own = [...manifests]
      .filter(
        ([path]) => path.startsWith(folder) && baseName(path) === MANIFEST_NAMES.get(ecosystem),
      )
      .map(([path, text]) => [folderOf(path).slice(folder.length), text] as const);
    return new Environment(ecosystem, folder, texts, new Map(own));
  });
}
