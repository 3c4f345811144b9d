import * as z from 'zod';
import { validate } from '../../base/validate';
import { parseYaml } from '../../io/text/yaml';
import { addAll, type LockedPackage, type LockfileReader, memberFolder } from './graph';
import { npmLayout, peerFields, peersOf, splitAtVersion } from './package-json';

const reference = z.union([
  z.object({ version: z.coerce.string() }).transform(({ version }) => version),
  z.coerce.string(),
]);
const references = z.record(z.string(), reference).optional();
const needFields = { dependencies: references, optionalDependencies: references };
const importerSchema = z.object({ ...needFields, devDependencies: references });

const entries = z
  .record(
    z.string(),
    z.object({
      name: z.string().optional(),
      version: z.coerce.string().optional(),
      hasBin: z.boolean().optional(),
      requiresBuild: z.boolean().optional(),
      bundledDependencies: z.array(z.string()).optional().catch(undefined),
      ...needFields,
      ...peerFields,
    }),
  )
  .optional();

const lockSchema = importerSchema.extend({
  lockfileVersion: z.coerce.number().min(5).lt(10),
  importers: z.record(z.string(), importerSchema).optional(),
  packages: entries,
  snapshots: entries,
});

/** A key is `/name/1.0.0_peers` in version 5, `/name@1.0.0(peers)` in 6, and has no slash in 9. */
function identify(key: string, lockfileVersion: number): [name: string, version: string] {
  if (lockfileVersion >= 6) return splitAtVersion(key.replace(/^\//, '').replace(/\(.*/, ''));
  const [, name = key, version = ''] = /^[^/]*\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/.exec(key) ?? [];
  return [name, version];
}

export const readPnpmLock: LockfileReader = (source, graph) => {
  // An earlier document locks pnpm's own plugins, and the last one the project.
  const lock = validate(lockSchema, parseYaml(source.text).at(-1), 'pnpm lockfile');
  const byKey = new Map<string, LockedPackage>();
  const listed = [lock.packages, lock.snapshots].flatMap((part) => Object.entries(part ?? {}));
  for (const [key, entry] of listed) {
    const [name, version] = identify(key, lock.lockfileVersion);
    const locked =
      byKey.get(key.replace(/\(.*/, '')) ?? graph.add(entry.name ?? name, entry.version ?? version);
    locked.hasUnknownCommands ||= entry.hasBin;
    locked.runsOnInstall ||= entry.requiresBuild;
    byKey.set(key, locked);
  }

  const resolve = (name: string, to = ''): LockedPackage[] => {
    const keys = [`${name}@${to}`, `/${name}@${to}`, `/${name}/${to}`, to];
    const found = keys.map((key) => byKey.get(key)).find(Boolean);
    if (!found) return to.startsWith('link:') ? [] : graph.named(name);
    graph.alias(name, found);
    return [found];
  };
  for (const [key, entry] of listed) {
    const locked = byKey.get(key);
    if (!locked) continue;
    const needed = { ...entry.dependencies, ...entry.optionalDependencies };
    for (const [name, to] of Object.entries(needed)) addAll(locked.needs, resolve(name, to));
    addAll(locked.mayUse, peersOf(entry));
    for (const name of entry.bundledDependencies ?? []) graph.addUnlisted(name, locked);
  }

  const importers = new Map(
    Object.entries(lock.importers ?? { '.': lock }).map(([path, importer]) => [
      memberFolder(path),
      new Map(
        Object.entries({
          ...importer.devDependencies,
          ...importer.optionalDependencies,
          ...importer.dependencies,
        }),
      ),
    ]),
  );
  return npmLayout(source, importers.keys(), (folder, name) =>
    resolve(name, importers.get(folder)?.get(name)),
  );
};
