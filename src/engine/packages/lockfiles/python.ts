import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import { validate } from '../../base/validate';
import { normalisePackageName } from '../ecosystems';
import { addAll, type Dependency, type LockfileReader, type Member, memberFolder } from './graph';

/** The name at the start of a requirement such as `Flask[async] >= 2`. */
export function requirementName(requirement: string): string {
  return normalisePackageName('pypi', /^[\w.-]*/.exec(requirement.trim())?.[0] ?? '');
}

const edges = z.array(z.object({ name: z.string(), version: z.string().optional() }));
const edgeGroups = z.record(z.string(), edges).default({});
const uvSchema = z.object({
  version: z.literal(1),
  manifest: z.object({ 'dependency-groups': edgeGroups }).optional(),
  package: z
    .array(
      z.object({
        name: z.string(),
        version: z.string().default(''),
        source: z.object({ editable: z.string().optional(), virtual: z.string().optional() }),
        dependencies: edges.default([]),
        'optional-dependencies': edgeGroups,
        'dev-dependencies': edgeGroups,
      }),
    )
    .default([]),
});

export const readUvLock: LockfileReader = ({ text, manifests }, graph) => {
  const lock = validate(uvSchema, parseToml(text), 'uv lockfile');
  const entries = lock.package.map((entry) => {
    const folder = entry.source.editable ?? entry.source.virtual;
    return folder === undefined
      ? { entry, locked: graph.add(entry.name, entry.version) }
      : { entry, folder: memberFolder(folder) };
  });
  const declare = (lists: z.infer<typeof edges>[], isDevelopment: boolean): Dependency[] =>
    lists.flat().map(({ name, version }) => ({
      name,
      packages: graph.named(name).filter((one) => one.version === (version ?? one.version)),
      isDevelopment,
    }));

  const shared = declare(Object.values(lock.manifest?.['dependency-groups'] ?? {}), true);
  const members: Member[] =
    shared.length > 0 ? [{ folder: '', name: '', dependencies: shared }] : [];
  for (const { entry, locked, folder = '' } of entries) {
    const extras = Object.values(entry['optional-dependencies']);
    const runtime = declare([entry.dependencies, ...extras], false);
    if (locked) {
      locked.hasUnknownCommands = true;
      for (const { packages } of runtime) addAll(locked.needs, packages);
    } else {
      const development = declare(Object.values(entry['dev-dependencies']), true);
      members.push({ folder, name: entry.name, dependencies: [...runtime, ...development] });
    }
  }
  const missing = members.find(({ folder }) => !manifests.has(folder));
  return { members, missingManifest: missing && `${missing.folder}pyproject.toml` };
};

const table = z.record(z.string(), z.unknown()).default({});
const lists = z.record(z.string(), z.array(z.unknown())).default({});
const poetrySchema = z.object({
  metadata: table,
  package: z.array(
    z.object({ name: z.string(), version: z.string(), dependencies: table, extras: lists }),
  ),
});
const poetrySettings = z.object({
  name: z.string().optional(),
  dependencies: table,
  'dev-dependencies': table,
  group: z.record(z.string(), z.object({ dependencies: table })).default({}),
});
const pyprojectSchema = z.object({
  project: z
    .object({
      name: z.string().optional(),
      dependencies: z.array(z.string()).default([]),
      'optional-dependencies': lists,
    })
    .prefault({}),
  'dependency-groups': lists,
  tool: z.object({ poetry: poetrySettings.prefault({}) }).prefault({}),
});

/** Extras that a package's own authors use, and that its code does not load. */
const AUTHORS_EXTRA =
  /^(?:dev|docs?|tests?|testing|lint|typing|type|check|cover|qa|rtd|code.style|profiling|benchmark(?:s|ing)?)\b/;

const namesIn = (requirements: readonly unknown[]): string[] =>
  requirements.filter((one) => typeof one === 'string').map(requirementName);

export const readPoetryLock: LockfileReader = ({ text, manifests }, graph) => {
  const lock = validate(poetrySchema, parseToml(text), 'Poetry lockfile');
  const entries = lock.package.map((entry) => ({
    entry,
    locked: graph.add(requirementName(entry.name), entry.version),
  }));
  for (const { entry, locked } of entries) {
    locked.hasUnknownCommands = true;
    for (const name of namesIn(Object.keys(entry.dependencies))) {
      addAll(locked.needs, graph.named(name));
    }
    for (const [extra, requirements] of Object.entries(entry.extras)) {
      if (!AUTHORS_EXTRA.test(extra)) addAll(locked.mayUse, namesIn(requirements));
    }
  }

  const manifest = manifests.get('');
  if (manifest === undefined) return { members: [], missingManifest: 'pyproject.toml' };
  const settings = validate(pyprojectSchema, parseToml(manifest), 'pyproject.toml');
  const { project } = settings;
  const { poetry } = settings.tool;
  const runtime = namesIn([
    ...project.dependencies,
    ...Object.values(project['optional-dependencies']).flat(),
    ...Object.keys({ ...poetry.dependencies, ...poetry.group.main?.dependencies }),
  ]);
  const development = namesIn([
    ...Object.values(settings['dependency-groups']).flat(),
    ...Object.keys(poetry['dev-dependencies']),
    ...Object.values(poetry.group).flatMap((group) => Object.keys(group.dependencies)),
  ]);
  const dependencies = [...new Set([...runtime, ...development])]
    .filter((name) => name !== 'python')
    .map((name) => ({ name, packages: graph.named(name), isDevelopment: !runtime.includes(name) }));
  const name = requirementName(project.name ?? poetry.name ?? '');
  return { members: [{ folder: '', name, dependencies }] };
};
