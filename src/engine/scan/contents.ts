// Approvals are bound to these digests, so a change to the method voids every lock file.
import { compareText } from '../base/collections';
import { canonicalJson } from '../base/equal';
import { sha256 } from '../base/sha256';
import type { PackageFile } from '../io/package';
import type { Contents, Part } from '../protocol/contents';

/** Parts with one path keep their order, since the last is the one that gets unpacked. */
export function contentsOf(given: readonly Part[], unread: Contents['unread'] = []): Contents {
  const parts = given.toSorted((a, b) => compareText(a.path, b.path));
  const listing = JSON.stringify(parts.map(({ path, sha256: hash }) => [path, hash]));
  return { digest: sha256(listing), parts, unread };
}

export function contentsOfFiles(all: readonly PackageFile[]): Contents {
  const files = all.filter(({ uncounted }) => !uncounted);
  return contentsOf(
    files.map(partOf),
    files.flatMap(({ path, unreadable: reason, sha256: hash }) =>
      reason === undefined || hash !== undefined ? [] : { path, reason },
    ),
  );
}

/** The prefixes keep a link and a lost file apart from any file that could be read. */
function partOf({ path, bytes, size, linkTarget, unreadable, sha256: hash }: PackageFile): Part {
  if (linkTarget !== undefined)
    return { path, sha256: `link:${sha256(linkTarget)}`, text: `A link to ${linkTarget}\n` };
  return { path, sha256: unreadable === undefined ? sha256(bytes) : (hash ?? `unread:${size}`) };
}

/** Neither the layout of the file that held it nor the order of its keys counts. */
export function definitionPart(path: string, definition: unknown): Part & { text: string } {
  const json = canonicalJson(definition);
  return { path, sha256: sha256(json), text: `${JSON.stringify(JSON.parse(json), null, 2)}\n` };
}

/** One package from several, each in its folder. Of two that have a path, the earlier has it right. */
export function joinContents(pieces: readonly (readonly [folder: string, Contents])[]): Contents {
  const parts: Part[] = [];
  const taken = new Set<string>();
  for (const [folder, { parts: own = [] }] of pieces) {
    const moved = own.map((part) => ({ ...part, path: folder + part.path }));
    for (const part of moved) if (!taken.has(part.path)) parts.push(part);
    for (const { path } of moved) taken.add(path);
  }
  return contentsOf(
    parts,
    pieces.flatMap(([folder, { unread }]) =>
      unread.map((lost) => ({ ...lost, path: folder + lost.path })),
    ),
  );
}
