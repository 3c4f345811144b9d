/** The last segment of a path with either kind of slash, ignoring any at its end. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}

/** A relative path as seen from a folder, without dots. Undefined if it leads above the top. */
export function resolvePath(folder: string, path: string): string | undefined {
  if (/^(?:[/\\~]|[a-z]:)/i.test(path)) return undefined;
  const steps: string[] = [];
  for (const step of `${folder}/${path}`.split(/[/\\]/)) {
    if (step === '..' && steps.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join('/');
}

/** As `resolvePath`, with `..` for every place outside, which is no file's path. */
export function joinPath(folder: string, path: string): string {
  return resolvePath(folder, path) ?? '..';
}

/** What comes before the last segment of a path: `a/b/` for `a/b/c`, and nothing for `c`. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
