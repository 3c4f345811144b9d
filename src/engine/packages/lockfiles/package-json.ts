import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import { parseWholeJson } from '../../io/text/json';
import type { Layout, LockedPackage, LockfileSource, Member } from './graph';

const names = z.record(z.string(), z.unknown()).optional();
export const ranges = z.record(z.string(), z.string()).optional();

/** What npm, pnpm and Yarn copy into a lockfile about the packages that one may use. */
export const peerFields = { peerDependencies: names, peerDependenciesMeta: names };

export function peersOf(entry: z.infer<z.ZodObject<typeof peerFields>>): string[] {
  return Object.keys({ ...entry.peerDependencies, ...entry.peerDependenciesMeta });
}

const manifestSchema = z.object({
  name: z.string().optional(),
  dependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
  devDependencies: ranges,
  workspaces: z
    .union([z.array(z.string()), z.object({ packages: z.array(z.string()).optional() })])
    .optional(),
});

export function parseJsonFile(text: string, what: string): unknown {
  const parsed = parseWholeJson(text);
  if (!parsed) throw new Refusal('malformed', `This ${what} is not whole JSON.`);
  return parsed.value;
}

function readManifest(text: string): z.infer<typeof manifestSchema> {
  return validate(manifestSchema, parseJsonFile(text, 'package.json'), 'package.json');
}

export function workspaceGlobs({ manifests }: LockfileSource): string[] {
  const { workspaces = [] } = readManifest(manifests.get('') ?? '{}');
  return Array.isArray(workspaces) ? workspaces : (workspaces.packages ?? []);
}

/** The members in these folders, with what each one's package.json declares. */
export function npmLayout(
  { manifests }: LockfileSource,
  folders: Iterable<string>,
  resolve: (folder: string, name: string, range: string) => readonly LockedPackage[],
): Layout {
  const members: Member[] = [];
  let missingManifest: string | undefined;
  for (const folder of new Set(['', ...folders])) {
    const text = manifests.get(folder);
    if (text === undefined) {
      missingManifest ??= `${folder}package.json`;
      continue;
    }
    const manifest = readManifest(text);
    const { peerDependencies, optionalDependencies, dependencies, devDependencies } = manifest;
    const runtime = { ...peerDependencies, ...optionalDependencies, ...dependencies };
    members.push({
      folder,
      name: manifest.name ?? '',
      dependencies: Object.entries({ ...runtime, ...devDependencies }).map(([name, range]) => ({
        name,
        packages: resolve(folder, name, range),
        isDevelopment: !Object.hasOwn(runtime, name),
      })),
    });
  }
  return { members, missingManifest };
}

/** Splits `name@rest`, where the name may begin with an @ of its own. */
export function splitAtVersion(text: string): [name: string, rest: string] {
  const at = text.indexOf('@', 1);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}
