import { parseSyml } from '@yarnpkg/parsers';
import picomatch from 'picomatch/posix';
import * as z from 'zod';
import { validate } from '../../base/validate';
import {
  addAll,
  type LockedPackage,
  type LockfileReader,
  type LockfileSource,
  memberFolder,
} from './graph';
import {
  npmLayout,
  peerFields,
  peersOf,
  ranges,
  splitAtVersion,
  workspaceGlobs,
} from './package-json';

const lockSchema = z.record(
  z.string(),
  z.object({
    version: z.string(),
    resolution: z.string().optional(),
    bin: z.record(z.string(), z.unknown()).optional(),
    dependencies: ranges,
    optionalDependencies: ranges,
    ...peerFields,
  }),
);

/** Yarn 1 leaves workspaces out of its lockfile, so only the root's globs tell of them. */
function classicWorkspaces(source: LockfileSource): string[] {
  return workspaceGlobs(source).flatMap((glob) => {
    const pattern = memberFolder(glob).slice(0, -1);
    if (pattern === '' || pattern.startsWith('!')) return [];
    if (!picomatch.scan(pattern).isGlob) return [`${pattern}/`];
    const matches = picomatch(pattern);
    return [...source.manifests.keys()].filter((folder) => folder && matches(folder.slice(0, -1)));
  });
}

export const readYarnLock: LockfileReader = (source, graph) => {
  const { __metadata: metadata, ...lock } = validate(
    lockSchema,
    parseSyml(source.text),
    'Yarn lockfile',
  );
  const isClassic = metadata === undefined;
  const folders = isClassic ? classicWorkspaces(source) : [];
  const byDescriptor = new Map<string, LockedPackage>();
  const listed = Object.entries(lock).flatMap(([key, entry]) => {
    const descriptors = key.split(/, */);
    const [installedAs, range] = splitAtVersion(descriptors[0] ?? key);
    const aliased = /^npm:(@?[^@]+)@/.exec(range)?.[1];
    const [name, origin] = splitAtVersion(entry.resolution ?? aliased ?? installedAs);
    if (origin.startsWith('workspace:')) {
      folders.push(memberFolder(origin.slice('workspace:'.length)));
      return [];
    }
    const locked = graph.add(name, entry.version);
    for (const descriptor of descriptors) {
      byDescriptor.set(descriptor, locked);
      graph.alias(splitAtVersion(descriptor)[0], locked);
    }
    locked.hasUnknownCommands ||= isClassic;
    addAll(locked.commands, Object.keys(entry.bin ?? {}));
    addAll(locked.mayUse, peersOf(entry));
    return [{ locked, entry }];
  });

  // A range that `resolutions` overrides has no entry of its own, and may be any locked version.
  const resolve = (name: string, range: string): LockedPackage[] => {
    const found = byDescriptor.get(`${name}@${range}`) ?? byDescriptor.get(`${name}@npm:${range}`);
    if (found) return [found];
    return range.startsWith('workspace:') ? [] : graph.named(name);
  };
  for (const { locked, entry } of listed) {
    const needed = { ...entry.dependencies, ...entry.optionalDependencies };
    for (const [name, range] of Object.entries(needed)) addAll(locked.needs, resolve(name, range));
    for (const [name, range] of Object.entries(entry.dependencies ?? {})) {
      if (graph.named(name).length === 0 && !range.startsWith('workspace:'))
        graph.addUnlisted(name, locked);
    }
  }
  const layout = npmLayout(source, folders, (_, name, range) => resolve(name, range));
  return { ...layout, omitsPeers: isClassic };
};
