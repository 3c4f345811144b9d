import { getOrCreate } from '../../base/collections';

export interface LockedPackage {
  readonly name: string;
  /** Empty where the file does not pin one. */
  readonly version: string;
  readonly needs: Set<LockedPackage>;
  /** Names of packages that it loads if they are there: peers and extras. */
  readonly mayUse: Set<string>;
  readonly commands: Set<string>;
  /** The lockfile leaves open whether it installs commands, or what they are called. */
  hasUnknownCommands?: boolean;
  runsOnInstall?: boolean;
}

export interface Dependency {
  /** As the project imports it, which for an alias is not the package's own name. */
  readonly name: string;
  /** Empty for another member, and for what is declared and not locked. */
  readonly packages: readonly LockedPackage[];
  readonly isDevelopment: boolean;
}

/** One of the project's own packages: its root, or a workspace. */
export interface Member {
  /** Relative to the lockfile, ending in a slash unless it is empty. */
  readonly folder: string;
  readonly name: string;
  readonly dependencies: readonly Dependency[];
}

/** What a lockfile says beyond its packages. */
export interface Layout {
  readonly members: readonly Member[];
  /** It lists packages without saying which needs which. */
  readonly isFlat?: boolean;
  /** A package that it does not list may be installed all the same. */
  readonly isPartial?: boolean;
  readonly omitsPeers?: boolean;
  /** A manifest that the lockfile was made from, and that is not in the drop. */
  readonly missingManifest?: string;
}

export interface LockfileSource {
  readonly text: string;
  /** The text of each manifest of the ecosystem, by its folder relative to the lockfile. */
  readonly manifests: ReadonlyMap<string, string>;
}

export type LockfileReader = (source: LockfileSource, graph: PackageGraph) => Layout;

/** Copies of one version are one package with the needs of them all, which can only add paths. */
export class PackageGraph {
  readonly packages = new Set<LockedPackage>();
  readonly #byId: Map<string, LockedPackage>;
  readonly #byName = new Map<string, Set<LockedPackage>>();

  /** Lockfiles that install into one place share their packages, and so each other's edges. */
  constructor(sibling?: PackageGraph) {
    this.#byId = sibling ? sibling.#byId : new Map<string, LockedPackage>();
  }

  add(name: string, version: string, installedAs = name): LockedPackage {
    const added = getOrCreate(this.#byId, `${name}@${version}`, (): LockedPackage => {
      return { name, version, needs: new Set(), mayUse: new Set(), commands: new Set() };
    });
    this.packages.add(added);
    for (const key of [name, installedAs]) this.alias(key, added);
    return added;
  }

  /** For a package that another needs or bundles, and that has no entry: it may be at any version. */
  addUnlisted(name: string, neededBy: LockedPackage): void {
    neededBy.needs.add(this.add(name, ''));
  }

  alias(name: string, target: LockedPackage): void {
    getOrCreate(this.#byName, name, () => new Set()).add(target);
  }

  /** Every version that has this name, or is installed under it. */
  named(name: string): LockedPackage[] {
    return [...(this.#byName.get(name) ?? [])];
  }
}

export function addAll<T>(set: Set<T>, items: Iterable<T>): void {
  for (const item of items) set.add(item);
}

/** A folder as a lockfile spells it (`.`, `packages/a`), in the form that `Member` has. */
export function memberFolder(path: string): string {
  const bare = path.replace(/^\.(?:\/|$)/, '').replace(/\/$/, '');
  return bare === '' ? '' : `${bare}/`;
}
