import picomatch from 'picomatch/posix';
import { getOrCreate, groupBy, unique } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import { truncate } from '../../../protocol/text';
import { normalisePath } from '../../../base/reported-paths';

type PathTest = (path: string) => boolean;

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

const WORDS = /[\p{L}\p{N}_-]+/gu;

/** The runs of letters that every matching path holds. Braces and brackets may leave theirs out. */
function wordsOf(glob: string): string[] {
  return (
    normalisePath(glob.trim())
      .replace(/[{[].*[}\]]/s, '/')
      .match(WORDS) ?? []
  );
}

/**
 * Finds the items whose glob matches a path, in their order. Each is filed under its rarest word,
 * so a path is tested against the few globs that could match it, however many there are.
 */
export function indexGlobs<Item extends { readonly glob: string }>(
  items: readonly Item[],
): (path: string) => Item[] {
  const entries = items.map((item, order) => ({
    item,
    order,
    words: wordsOf(item.glob),
    test: compileGlob(item.glob),
  }));
  const uses = groupBy(
    entries.flatMap(({ words }) => words),
    (word) => word,
  );
  const rarity = (word: string): number => uses.get(word)?.length ?? 0;
  const filed = groupBy(
    entries,
    ({ words }) => words.toSorted((a, b) => rarity(a) - rarity(b) || b.length - a.length)[0] ?? '',
  );
  const lengths = unique(Array.from(filed.keys(), ({ length }) => length)).filter(
    (length) => length > 0,
  );
  const candidates = new Map<string, typeof entries>();
  function filedWithin(word: string): typeof entries {
    const found: typeof entries = [];
    for (const length of lengths) {
      for (let end = length; end <= word.length; end++) {
        for (const entry of filed.get(word.slice(end - length, end)) ?? []) found.push(entry);
      }
    }
    return found;
  }
  return (path) => {
    const likely = (path.match(WORDS) ?? []).flatMap((word) =>
      getOrCreate(candidates, word, () => filedWithin(word)),
    );
    return unique([...(filed.get('') ?? []), ...likely])
      .filter(({ test }) => test(path))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  };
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
  const matching = indexGlobs(absolute.length > 0 ? unique(globs).map((glob) => ({ glob })) : []);
  const trees = groupBy(absolute, (path) => path.split('/', 2)[1]);
  return [...trees.values()].flatMap((tree) => {
    let best = { root: '/', matches: 0 };
    for (const root of commonFolders(tree)) {
      const inside = tree.map((path) => path.slice(root.length));
      const matches = new Set(inside.flatMap(matching)).size;
      if (matches > best.matches) best = { root, matches };
    }
    return best.root === '/' ? [] : [best.root];
  });
}
