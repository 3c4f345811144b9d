import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../engine/base/refusal';

function realPlace(path: string): string[] {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could wait for ever.
    return stats.isFile() || stats.isDirectory() ? [realpathSync(path)] : [];
  } catch {
    return [];
  }
}

/** Turns an agent's path into one under the given files and folders, with every link resolved. */
export function confineTo(given: readonly string[], cwd: string): (path: string) => string {
  const roots = given.filter(Boolean).flatMap((path) => realPlace(resolve(cwd, path)));
  const isInside = (place: string): boolean =>
    roots.some((root) => {
      const way = relative(root, place);
      return !isAbsolute(way) && way.split(sep)[0] !== '..';
    });
  return (path) => {
    const found = [cwd, ...roots].flatMap((base) => realPlace(resolve(base, path))).find(isInside);
    if (found !== undefined) return found;
    // One answer for what is missing and what is outside, so that it tells nothing of the outside.
    throw new Refusal(
      'not_allowed',
      `There is no such file or folder under those that this server was given (${roots.join(', ') || 'none'}). The user can add a folder to its arguments.`,
    );
  };
}
