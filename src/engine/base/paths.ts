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
