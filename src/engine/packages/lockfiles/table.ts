import type { LockfileReader } from './graph';
import { readNpmLock } from './npm';
import { readPnpmLock } from './pnpm';
import { readPoetryLock, readUvLock } from './python';
import { readRequirements } from './requirements';
import { readCargoLock, readGoMod } from './versions-only';
import { readYarnLock } from './yarn';

export interface LockfileFormat {
  readonly ecosystem: string;
  readonly paths: RegExp;
  readonly read: LockfileReader;
}

const LOCKFILES: readonly LockfileFormat[] = [
  { ecosystem: 'npm', paths: /(?:^|\/)(?:package-lock|npm-shrinkwrap)\.json$/, read: readNpmLock },
  { ecosystem: 'npm', paths: /(?:^|\/)pnpm-lock\.yaml$/, read: readPnpmLock },
  { ecosystem: 'npm', paths: /(?:^|\/)yarn\.lock$/, read: readYarnLock },
  { ecosystem: 'pypi', paths: /(?:^|\/)uv\.lock$/, read: readUvLock },
  { ecosystem: 'pypi', paths: /(?:^|\/)poetry\.lock$/, read: readPoetryLock },
  { ecosystem: 'pypi', paths: /requirements(?:\/?[^/]*)\.(?:txt|lock)$/, read: readRequirements },
  { ecosystem: 'golang', paths: /(?:^|\/)go\.mod$/, read: readGoMod },
  { ecosystem: 'cargo', paths: /(?:^|\/)Cargo\.lock$/, read: readCargoLock },
];

/** The file that each ecosystem's lockfiles are made from. A scanner may name it in their place. */
export const MANIFEST_NAMES: ReadonlyMap<string, string> = new Map([
  ['npm', 'package.json'],
  ['pypi', 'pyproject.toml'],
  ['golang', 'go.sum'],
  ['cargo', 'Cargo.toml'],
]);

export function lockfileFormatOf(path: string): LockfileFormat | undefined {
  return LOCKFILES.find(({ paths }) => paths.test(path));
}

const NOT_READ: ReadonlyMap<string, RegExp> = new Map([
  ['npm', /(?:^|\/)(?:bun\.lockb?|deno\.lock)$/],
  ['pypi', /(?:^|\/)(?:(?:Pipfile|pdm|pixi)\.lock|pylock[^/]*\.toml|conda-lock\.yml)$/],
]);

export function isUnreadLockfile(ecosystem: string, path: string): boolean {
  return NOT_READ.get(ecosystem)?.test(path) ?? false;
}
