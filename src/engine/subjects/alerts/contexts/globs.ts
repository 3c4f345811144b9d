import picomatch from 'picomatch/posix';
import { groupBy, unique } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import { truncate } from '../../../protocol/text';
import { normalisePath } from '../../../base/reported-paths';

export type PathTest = (path: string) => boolean;

// Matching time grows as the path's length to the power of the number of wildcards.
const MOST_WILDCARDS = 8;
const LONGEST_GLOB = 1000;

/** Tests paths relative to the repository. A glob that names a folder takes all that is in it. */
export function compileGlob(glob: string): PathTest {
  if (glob.length > LONGEST_GLOB || (glob.match(/\*+/g) ?? []).length > MOST_WILDCARDS) {
    throw new Refusal(
      'limit',
      `The glob "${truncate(glob, 60)}" has over ${MOST_WILDCARDS} wildcards or ${LONGEST_GLOB} characters. Split it into simpler ones.`,
    );
  }
  const path = normalisePath(glob.trim()).replace(/^\//, '');
  const isFolder = path === '' || path.endsWith('/');
  // Brackets of this kind are common in folder names, and would be read as a regular expression.
  const pattern = (isFolder ? `${path}**` : path).replace(/[()|]/g, '\\$&');
  const patterns = /[*?]/.test(pattern) ? [pattern] : [pattern, `${pattern}/**`];
  const matches = picomatch(patterns, { dot: true, nonegate: true, noextglob: true });
  return (candidate) => matches(candidate);
}

function commonFolders(paths: readonly string[]): string[] {
  const [first = ''] = paths;
  const folders: string[] = [];
  for (let end = 0; end !== -1; end = first.indexOf('/', end + 1)) {
    const folder = first.slice(0, end + 1);
    if (!paths.every((path) => path.startsWith(folder))) break;
    folders.push(folder);
  }
  return folders;
}

/**
 * Reports do not say where the checkout was. Of the folders that hold all the absolute paths, it
 * is taken to be the one under which the most globs match, and the outermost of equals. Paths
 * that part at the very top come from different machines or mounts, and are judged apart.
 */
export function inferRoots(paths: Iterable<string>, globs: readonly string[]): string[] {
  const absolute = [...paths].filter((path) => path.startsWith('/'));
  const tests = absolute.length > 0 ? unique(globs).map(compileGlob) : [];
  const trees = groupBy(absolute, (path) => path.split('/', 2)[1]);
  return [...trees.values()].flatMap((tree) => {
    let best = { root: '/', matches: 0 };
    for (const root of commonFolders(tree)) {
      const inside = tree.map((path) => path.slice(root.length));
      const matches = tests.filter((test) => inside.some(test)).length;
      if (matches > best.matches) best = { root, matches };
    }
    return best.root === '/' ? [] : [best.root];
  });
}
