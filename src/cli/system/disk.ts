// Synchronous on purpose: thousands of small files, or one huge one, are read several times faster.
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compareText } from '../../engine/base/collections';
import { utcDay } from '../../engine/base/days';
import { Refusal } from '../../engine/base/refusal';
import { messageOf } from '../../engine/protocol/text';
import type { InputFile } from '../../engine/entries/inputs';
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
export function listFolder(root: string, isSkipped?: (path: string) => boolean): InputFile[] {
  const files: InputFile[] = [];
  const pending = readdirSync(root);
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    if (isSkipped?.(path)) continue;
    const place = join(root, path);
    try {
      const stats = lstatSync(place);
      if (stats.isDirectory()) {
        for (const name of readdirSync(place)) pending.push(`${path}/${name}`);
      } else if (stats.isSymbolicLink()) {
        files.push({ ...unreadable(path, 'It is a link.'), linkTarget: readlinkSync(place) });
      } else if (stats.isFile()) {
        const executableBit = (stats.mode & 0o111) !== 0;
        files.push({ path, size: stats.size, executableBit, read: () => readBytes(place) });
      } else {
        // Reading it could wait for ever.
        files.push(unreadable(path, 'It is a device, a pipe or a socket, not a file.'));
      }
    } catch (error) {
      files.push(unreadable(path, describeFileError(error)));
    }
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

export function readBytes(path: string): Promise<Uint8Array> {
  try {
    return Promise.resolve(readFileSync(path));
  } catch (error) {
    return Promise.reject(new Refusal('not_allowed', describeFileError(error)));
  }
}

/** When a file was last written or, for a member of an archive, when that was. */
export function dayWritten(path: string): string | undefined {
  let place = path;
  while (!existsSync(place) && place !== dirname(place)) place = dirname(place).replace(/!$/, '');
  const stats = statSync(place);
  return stats.isFile() ? utcDay(stats.mtimeMs) : undefined;
}

/** Stands in for a file that cannot be opened, so that it is reported in its turn. */
export function unreadable(path: string, cause: string): InputFile {
  return { path, size: 0, read: () => Promise.reject(new Refusal('not_allowed', cause)) };
}
