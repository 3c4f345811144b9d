import { createReadStream, readdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { LIMITS } from '../../engine/base/limits';
import { Refusal } from '../../engine/base/refusal';
import {
  type Input,
  type InputFile,
  isSkillManifest,
  reportTooLarge,
} from '../../engine/entries/inputs';
import { type Problem, warning } from '../../engine/protocol/problem';
import { describeFileError, listFolder, readBytes, unreadable } from '../system/disk';
import type { Host } from '../system/host';

export const STANDARD_STREAM = '-';

export function isLockName(path: string): boolean {
  return path.endsWith('.lock.json');
}

/**
 * One input for each argument. A path that cannot be opened fails later, in its turn. The `locks`
 * are no part of a folder that they lie in, or writing one would change what it approves.
 */
export function toInputs(
  paths: readonly string[],
  host: Host,
  locks = paths.filter(isLockName),
): Input[] {
  if (paths.filter((path) => path === STANDARD_STREAM).length > 1) {
    throw new Refusal('invalid', 'Standard input can be read only once. Give “-” once.');
  }
  return paths.map((path) => {
    try {
      return toInput(path, host, locks);
    } catch (error) {
      return { kind: 'file', file: unreadable(path, describeFileError(error)) };
    }
  });
}

/** A SKILL.md that is named alone is scanned alone, which says nothing of the scripts beside it. */
export function warnOfPartialSkills(paths: readonly string[], { cwd }: Host): Problem[] {
  const hasNeighbours = (path: string): boolean => {
    try {
      return readdirSync(dirname(resolve(cwd, path))).length > 1;
    } catch {
      return false;
    }
  };
  const message = 'Only this file was scanned. Give its folder to scan the files beside it too.';
  return paths
    .filter((path) => isSkillManifest(path) && hasNeighbours(path))
    .map((path) => warning(path, message));
}

function toInput(path: string, host: Host, locks: readonly string[]): Input {
  if (path === STANDARD_STREAM) return { kind: 'file', file: streamed(path, () => host.stdin) };
  // An unset shell variable gives an empty argument, which must not mean the working directory.
  if (path === '') throw new Error('The path is empty.');
  const place = resolve(host.cwd, path);
  const stats = statSync(place);
  const isLock = (member: string): boolean =>
    locks.some((lock) => resolve(host.cwd, lock) === resolve(place, member));
  if (stats.isDirectory()) return { kind: 'folder', path, files: listFolder(place, isLock) };
  const file = stats.isFile()
    ? { path, size: stats.size, read: () => readBytes(place) }
    : streamed(path, () => createReadStream(place));
  return { kind: 'file', file };
}

/** A pipe states no size, so the limit is kept while reading. */
function streamed(path: string, open: () => AsyncIterable<Uint8Array>): InputFile {
  const read = async (): Promise<Uint8Array> => {
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of open()) {
      length += chunk.length;
      if (length > LIMITS.archiveBytes) throw reportTooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks, length);
  };
  return { path, size: 0, read };
}
