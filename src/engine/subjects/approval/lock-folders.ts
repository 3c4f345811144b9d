// A plugin holds its skills, and several plugins may hold the same ones. In a lock file, a skill's
// folder is one line with that skill's digest, so that each file is listed once.
import { sum } from '../../base/collections';
import { folderOf } from '../../base/paths';
import { Refusal } from '../../base/refusal';
import type { LockEntry } from '../../protocol/lock';
import { joinHashed, splitHashed } from './model';

const MANIFEST = /\/skill\.md$/i;
const MOST_FILES = 2_000_000;

function skillsIn(entries: readonly LockEntry[]): [digest: string, files: string[]][] {
  return entries.flatMap(({ kind, digest, files }) =>
    kind === 'skill' && files ? [[digest, files]] : [],
  );
}

function folded(files: string[], digests: ReadonlyMap<string, string>): string[] {
  let parts = files.map(splitHashed);
  for (const { name: manifest } of parts.filter(({ name }) => MANIFEST.test(name))) {
    const folder = folderOf(manifest);
    const inside = parts.filter(({ name }) => name.startsWith(folder));
    const lines = inside.map(({ hash, name }) => joinHashed(hash, name.slice(folder.length)));
    const hash = digests.get(lines.join('\n'));
    if (hash === undefined) continue;
    parts = parts.flatMap((part) => {
      if (part === inside[0]) return { hash, name: folder };
      return part.name.startsWith(folder) ? [] : part;
    });
  }
  return parts.map(({ hash, name }) => joinHashed(hash, name));
}

export function foldSkills(entries: readonly LockEntry[]): LockEntry[] {
  const digests = new Map(skillsIn(entries).map(([digest, files]) => [files.join('\n'), digest]));
  return entries.map((entry) =>
    entry.kind === 'plugin' && entry.files
      ? { ...entry, files: folded(entry.files, digests) }
      : entry,
  );
}

/** A folder whose skill has left the lock stays one line, so all its files compare as new. */
export function unfoldSkills(entries: readonly LockEntry[]): LockEntry[] {
  const skills = new Map(skillsIn(entries));
  const filesOf = (line: string): string[] | undefined =>
    line.endsWith('/') ? skills.get(splitHashed(line).hash) : undefined;
  const lines = entries.flatMap(({ files = [] }) => files);
  if (sum(lines.map((line) => filesOf(line)?.length ?? 0)) > MOST_FILES)
    throw new Refusal('limit', 'This lock file lists too many files. Split it.');
  const unfold = (line: string): string[] =>
    filesOf(line)
      ?.map(splitHashed)
      .map(({ hash, name }) => joinHashed(hash, splitHashed(line).name + name)) ?? [line];
  return entries.map((entry) =>
    entry.kind === 'plugin' && entry.files
      ? { ...entry, files: entry.files.flatMap(unfold) }
      : entry,
  );
}
