import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { compareText } from '../engine/common/collections';
import { messageOf, Refusal } from '../engine/common/refusal';
import type { InputFile } from '../engine/intake/model';
import { errorCode } from './host';

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ['ENOENT', 'There is no such file or folder. Check the path.'],
  ['ENOTDIR', 'Part of the path is not a folder. Check the path.'],
  ['EACCES', 'Permission is denied.'],
  ['EISDIR', 'It is a folder. Name a file.'],
  ['EEXIST', 'A file is in the way. Choose another path.'],
  ['ENOSPC', 'The disk is full.'],
]);

export function describeFileError(error: unknown): string {
  return CAUSES.get(errorCode(error)) ?? messageOf(error);
}

/** Every file under a folder, in a fixed order. Links are listed and never followed. */
export async function listFolder(root: string): Promise<InputFile[]> {
  const files: InputFile[] = [];
  let paths = await readdir(root);
  while (paths.length > 0) {
    const visited = await Promise.all(paths.map((path) => visit(root, path)));
    paths = visited.filter((result) => Array.isArray(result)).flat();
    for (const result of visited) if (!Array.isArray(result)) files.push(result);
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

/** The file at a path, or the paths inside it. */
async function visit(root: string, path: string): Promise<InputFile | string[]> {
  const place = join(root, path);
  try {
    const stats = await lstat(place);
    if (stats.isDirectory()) return (await readdir(place)).map((name) => `${path}/${name}`);
    if (stats.isSymbolicLink()) {
      return { ...unreadable(path, 'It is a link.'), linkTarget: await readlink(place) };
    }
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) return unreadable(path, 'It is a device, a pipe or a socket, not a file.');
    const executableBit = (stats.mode & 0o111) !== 0;
    return { path, size: stats.size, executableBit, read: () => readBytes(place) };
  } catch (error) {
    return unreadable(path, describeFileError(error));
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    throw new Refusal('not_allowed', describeFileError(error));
  }
}

/** Stands in for a file that cannot be opened, so that it is reported in its turn. */
export function unreadable(path: string, cause: string): InputFile {
  return { path, size: 0, read: () => Promise.reject(new Refusal('not_allowed', cause)) };
}
