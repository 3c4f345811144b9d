import { parse as parseJsonc } from 'jsonc-parser';
import * as z from 'zod';
import { groupBy } from '../../../base/collections';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { extensionOf } from '../../files/paths';
import type { Destination, Import } from './model';

const NODE_MODULES = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks
  process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty
  url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);
const ENDINGS = ['js', 'ts', 'tsx', 'jsx', 'mjs', 'cjs', 'mts', 'cts', 'json', 'vue', 'svelte'];
const PLATFORM = /\.(?:ios|android|native|web)(?=\.\w+$)/;
const ASSETS = /^(?:json|s?css|sass|less|svg|png|jpe?g|gif|webp|ico|woff2?|ttf|md|txt|html)$/;
/** What bundlers commonly stand for the project's source folder. */
const OWN_PREFIX = /^(?:[@~]{1,2}\/|\$(?=lib\b)|\/)/;

const targets = z.record(z.string(), z.unknown()).optional().catch(undefined);
const settingsSchema = z.object({
  imports: targets,
  compilerOptions: z.object({ baseUrl: z.string().optional(), paths: targets }).optional(),
});

interface Alias {
  readonly pattern: string;
  readonly base: string;
  readonly targets: readonly string[];
}

export function holdsAliases(path: string): boolean {
  return /(?:^|\/)(?:[jt]sconfig[\w.-]*|package)\.json$/.test(path);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

function aliasesOf(path: string, text: string): Alias[] {
  const { imports, compilerOptions } = settingsSchema.safeParse(parseJsonc(text)).data ?? {};
  const { baseUrl, paths } = compilerOptions ?? {};
  const base = joinPath(folderOf(path), baseUrl ?? '');
  const declared = Object.entries({ ...imports, ...paths });
  if (baseUrl !== undefined) declared.push(['*', '*']);
  return declared.map(([pattern, to]) => ({ pattern, base, targets: stringsIn(to) }));
}

function expand({ pattern, targets }: Alias, specifier: string): string[] {
  const [start = '', end] = pattern.split('*');
  if (end === undefined) return pattern === specifier ? [...targets] : [];
  if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
  const middle = specifier.slice(start.length, specifier.length - end.length);
  return targets.map((target) => target.replace('*', () => middle));
}

/** The package that a bare specifier, or a path through node_modules, names. */
function packageNameOf(specifier: string): string {
  const bare = specifier.replace(/^(?:.*node_modules\/|npm:)/, '');
  return /^(?:@[^/]+\/)?[^/@]*/.exec(bare)?.[0] ?? '';
}

/** Resolves generously: where a specifier could mean several things, it leads to them all. */
export function javaScriptResolver(
  paths: readonly string[],
  settings: ReadonlyMap<string, string>,
): (from: string, imported: Import) => Destination {
  const byPath = groupBy(paths, (path) => path.replace(PLATFORM, ''));
  const aliases = groupBy(settings, ([path]) => folderOf(path));
  const declared = new Map(
    Array.from(aliases, ([folder, files]) => [
      folder,
      files.flatMap(([path, text]) => aliasesOf(path, text)),
    ]),
  );

  const filesAt = (path: string): string[] => {
    // TypeScript imports a file by the name that it will have once it is compiled.
    const stems = [path, joinPath(path, 'index'), path.replace(/\.[cm]?jsx?$/, '')];
    const names = stems.flatMap((stem) => ENDINGS.map((ending) => `${stem}.${ending}`));
    const found = [path, ...names, `${path}.d.ts`].flatMap((name) => byPath.get(name) ?? []);
    const isPackage = byPath.has(joinPath(path, 'package.json'));
    return isPackage ? paths.filter((one) => path === '' || one.startsWith(`${path}/`)) : found;
  };

  return (from, { text }) => {
    const specifier = text.replace(/\?.*/, '');
    const needsNothing = ASSETS.test(extensionOf(baseName(specifier)));
    const name = packageNameOf(specifier);
    if (specifier.includes('node_modules/')) return { files: [], packages: [name] };
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      return { files: filesAt(joinPath(folderOf(from), specifier)), packages: [], needsNothing };
    }
    if (/^(?:node|bun|https?|data):/.test(specifier)) {
      return { files: [], packages: [], needsNothing: true };
    }
    const files: string[] = [];
    const packages = [name];
    const own = specifier.replace(OWN_PREFIX, '');
    for (let folder = folderOf(from); ; folder = folderOf(folder.slice(0, -1))) {
      for (const alias of declared.get(folder) ?? []) {
        for (const target of expand(alias, specifier)) {
          files.push(...filesAt(joinPath(alias.base, target)));
          packages.push(packageNameOf(target));
        }
      }
      if (own !== specifier)
        files.push(...filesAt(folder + own), ...filesAt(`${folder}src/${own}`));
      if (folder === '') break;
    }
    return { files, packages, needsNothing: NODE_MODULES.has(name) };
  };
}
