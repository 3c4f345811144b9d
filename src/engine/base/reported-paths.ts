/** Forward slashes, with no `./` or doubled slash. An absolute path keeps or gains a leading one. */
export function normalisePath(path: string): string {
  if (!/\\|\/\/|\.\/|:\//.test(path)) return path;
  return path
    .replaceAll('\\', '/')
    .replace(/^file:\/+/i, '/')
    .replace(/^(?=[a-z]:\/)/i, '/')
    .replace(/\/(?:\.?\/)+/g, '/')
    .replace(/^\.\//, '');
}

/** Whether two scanners mean one file, one of them perhaps by its absolute path. */
export function isSameFile(a: string, b: string): boolean {
  const endsIn = (whole: string, tail: string): boolean =>
    whole.startsWith('/') && whole.endsWith(`/${tail}`);
  return a === b || endsIn(a, b) || endsIn(b, a);
}
