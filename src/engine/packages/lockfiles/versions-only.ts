// Go and Cargo: their imports are not read, so only the locked versions are.
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import { folderOf, joinPath } from '../../base/paths';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import { type LockfileReader, memberFolder } from './graph';

const cargoSchema = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string() })),
});

export const readCargoLock: LockfileReader = ({ text }, graph) => {
  const lock = validate(cargoSchema, parseToml(text), 'Cargo lockfile');
  for (const { name, version } of lock.package) graph.add(name, version);
  return { members: [], isFlat: true };
};

/** The words of each line of a go.mod or go.work, with a block's verb in front of its lines. */
function directivesOf(text: string): string[][] {
  let block: string | undefined;
  return text.split('\n').flatMap((line) => {
    const words = line.replace(/\/\/.*/, '').match(/[()]|[^\s"`()]+/g) ?? [];
    const directive = block === undefined ? words : [block, ...words];
    const [verb, name, ...rest] = directive;
    if (name !== '(' && name !== ')') return name ? [directive] : [];
    block = name === '(' && rest.length === 0 ? verb : undefined;
    return [];
  });
}

export interface GoWorkspace {
  readonly path: string;
  /** The folders of the modules that it builds together, relative to the project. */
  readonly modules: readonly string[];
  readonly replaces: boolean;
}

export function readGoWork(path: string, text: string): GoWorkspace {
  const directives = directivesOf(text);
  const modules = directives
    .filter(([verb]) => verb === 'use')
    .map(([, folder = '']) => memberFolder(joinPath(folderOf(path), folder)));
  return { path, modules, replaces: directives.some(([verb]) => verb === 'replace') };
}

/** From this release on, go.mod lists every module that gives a package to the build. */
const LISTS_ALL_FROM = 17;

export const readGoMod: LockfileReader = ({ text }, graph) => {
  const versions = new Map<string, string>();
  const replacements: string[][] = [];
  for (const [verb, name = '', ...rest] of directivesOf(text)) {
    if (verb === 'require') versions.set(name, rest[0] ?? '');
    else if (verb === 'replace') replacements.push([name, ...rest]);
  }
  if (!/^module\s/m.test(text)) throw new Refusal('invalid', 'This go.mod names no module.');
  for (const [name = '', ...rest] of replacements) {
    if (!versions.has(name) || (rest[0] !== '=>' && rest[0] !== versions.get(name))) continue;
    const [target = '', version = ''] = rest.slice(rest.indexOf('=>') + 1);
    // A fork or a local copy has no version that an advisory about the original can judge.
    versions.set(name, target === name ? version : '');
    if (version) graph.add(target, version);
  }
  for (const [name, version] of versions) graph.add(name, version);
  const listsAll = Number(/^go\s+1\.(\d+)/m.exec(text)?.[1]) >= LISTS_ALL_FROM;
  return { members: [], isFlat: true, isPartial: !listsAll };
};
