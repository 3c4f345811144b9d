// Go and Cargo: their imports are not read, so only the locked versions are.
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { LockfileReader } from './graph';

const cargoSchema = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string() })),
});

export const readCargoLock: LockfileReader = ({ text }, graph) => {
  const lock = validate(cargoSchema, parseToml(text), 'Cargo lockfile');
  for (const { name, version } of lock.package) graph.add(name, version);
  return { members: [], isFlat: true };
};

/** From this release on, go.mod lists every module that gives a package to the build. */
const LISTS_ALL_FROM = 17;

export const readGoMod: LockfileReader = ({ text }, graph) => {
  const versions = new Map<string, string>();
  const replacements: string[][] = [];
  let block: string | undefined;
  for (const line of text.split('\n')) {
    const words = line.replace(/\/\/.*/, '').match(/[()]|[^\s"()]+/g) ?? [];
    const [verb, name = '', ...rest] = block === undefined ? words : [block, ...words];
    if (name === '(' || name === ')') block = name === '(' && rest.length === 0 ? verb : undefined;
    else if (verb === 'require' && name) versions.set(name, rest[0] ?? '');
    else if (verb === 'replace' && name) replacements.push([name, ...rest]);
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
