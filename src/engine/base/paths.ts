/** The last segment of a path with either kind of slash, ignoring any at its end. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast((segment) => segment !== '') ?? path;
}
