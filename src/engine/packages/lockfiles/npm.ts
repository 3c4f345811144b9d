import * as z from 'zod';
import { validate } from '../../base/validate';
import { addAll, type LockedPackage, type LockfileReader, memberFolder } from './graph';
import {
  npmLayout,
  parseJsonFile,
  peerFields,
  peersOf,
  ranges,
  splitAtVersion,
} from './package-json';

const MODULES = 'node_modules/';

const entrySchema = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  /** On a workspace, it means that the folder has since been removed. */
  extraneous: z.boolean().optional(),
  link: z.boolean().optional(),
  hasInstallScript: z.boolean().optional(),
  bin: z.record(z.string(), z.unknown()).optional().catch(undefined),
  dependencies: ranges,
  optionalDependencies: ranges,
  ...peerFields,
});
type Entry = z.infer<typeof entrySchema>;

const nestedSchema = z.object({
  version: z.string().optional(),
  requires: z.record(z.string(), z.coerce.string()).optional(),
  get dependencies() {
    return z.record(z.string(), nestedSchema).optional();
  },
});

const lockSchema = z.union([
  z.object({ packages: z.record(z.string(), entrySchema) }),
  z.object({ lockfileVersion: z.literal(1), dependencies: nestedSchema.shape.dependencies }),
]);

/** Version 1 nests its entries, where later versions list them by path. */
function flatten(nested: z.infer<typeof nestedSchema>['dependencies'], at = ''): [string, Entry][] {
  return Object.entries(nested ?? {}).flatMap(([key, { version = '', requires, dependencies }]) => {
    const path = at + MODULES + key;
    const [name, real] = version.startsWith('npm:')
      ? splitAtVersion(version.slice('npm:'.length))
      : [key, version];
    const own: [string, Entry] = [path, { name, version: real, dependencies: requires }];
    return [own, ...flatten(dependencies, `${path}/`)];
  });
}

export const readNpmLock: LockfileReader = (source, graph) => {
  const lock = validate(lockSchema, parseJsonFile(source.text, 'npm lockfile'), 'npm lockfile');
  const isOld = !('packages' in lock);
  const entries = isOld ? flatten(lock.dependencies) : Object.entries(lock.packages);
  const installed = new Map<string, LockedPackage>();
  const linked = new Set<string>();
  const folders: string[] = [];
  for (const [path, entry] of entries) {
    const start = path.lastIndexOf(MODULES);
    if (start < 0 && !entry.extraneous) folders.push(memberFolder(path));
    const installedAs = path.slice(start + MODULES.length);
    if (entry.link) linked.add(installedAs);
    if (start < 0 || entry.link) continue;
    const locked = graph.add(entry.name ?? installedAs, entry.version ?? '', installedAs);
    addAll(locked.commands, Object.keys(entry.bin ?? {}));
    locked.runsOnInstall ||= entry.hasInstallScript;
    locked.hasUnknownCommands ||= isOld;
    installed.set(path, locked);
  }

  // As Node looks for a package: in the folder's own node_modules, then in each one above.
  const resolve = (folder: string, name: string): LockedPackage[] => {
    const found = installed.get(folder + MODULES + name);
    if (found) return [found];
    return folder === '' ? graph.named(name) : resolve(folder.replace(/[^/]*\/$/, ''), name);
  };
  for (const [path, entry] of entries) {
    const locked = installed.get(path);
    if (!locked) continue;
    const needed = Object.keys({ ...entry.dependencies, ...entry.optionalDependencies });
    for (const name of [...needed, ...peersOf(entry)]) {
      addAll(locked.needs, resolve(`${path}/`, name));
    }
    for (const name of Object.keys(entry.dependencies ?? {})) {
      if (graph.named(name).length === 0 && !linked.has(name)) graph.addUnlisted(name, locked);
    }
  }
  return { ...npmLayout(source, folders, resolve), omitsPeers: isOld };
};
