import { sum } from '../base/collections';
import { inMebibytes, LIMITS } from '../base/limits';
import { baseName } from '../base/paths';
import { pause } from '../base/pause';
import { Refusal } from '../base/refusal';
import { sha256 } from '../base/sha256';
import type { PackageFile } from '../io/package';
import type { Task } from '../protocol/progress';
import { formatCount, messageOf } from '../protocol/text';
import { fileOfBytes, type Member } from '../io/archives/member';
import { containerOf } from '../io/archives/signatures';
import { rethrowIfFatal, unpack, type Enclosure } from '../io/archives/unpack';

const NO_BYTES = new Uint8Array();
const FINDER_LITTER = /(?:^|\/)(?:\._[^/]*|\.DS_Store)$/;
const GIT_STORE =
  /(?:^|\/)\.git\/(?:index|objects\/(?:[\da-f]{2}\/[\da-f]{38,62}|pack\/pack-[\da-f]+\.(?:pack|idx|rev)))$/;
/** What git itself writes, and which differs from clone to clone. Its hooks are not among it. */
const GIT_RECORDS =
  /^\.git(?:\/(?:[A-Z_]+|config|description|packed-refs|shallow|hooks\/[\w-]+\.sample|(?:refs|logs|info|objects\/info)\/.+))?$/;

/** Reads a skill's files, opening nested archives. A file that cannot be read says why. */
export async function loadSkillFiles(
  members: readonly Member[],
  enclosure: Enclosure,
  task: Task,
): Promise<PackageFile[]> {
  // A clone's own history is on the user's disk; in an archive, someone chose to ship it.
  const wanted = enclosure ? members : members.filter(({ path }) => !GIT_STORE.test(path));
  checkSize(wanted);
  const files: PackageFile[] = [];
  for (const member of wanted) {
    await pause(task);
    const file = await load(member, enclosure, task);
    if (isLitter(file)) continue;
    const isRecord = !enclosure && GIT_RECORDS.test(file.path);
    const marked = isRecord ? { ...file, uncounted: true } : file;
    for (const entry of await expand(marked, enclosure, task)) files.push(entry);
  }
  return files;
}

function checkSize(members: readonly Member[]): void {
  const bytes = sum(members.map(({ size }) => (size > LIMITS.skillFileBytes ? 0 : size)));
  if (bytes > LIMITS.archiveBytes || members.length > LIMITS.archiveEntries) {
    throw new Refusal(
      'limit',
      `This skill holds more than ${inMebibytes(LIMITS.archiveBytes)} or ${formatCount(LIMITS.archiveEntries)} files, which is the limit. Add only the skill’s own folder.`,
    );
  }
}

async function load(
  { read, ...member }: Member,
  enclosure: Enclosure,
  task: Task,
): Promise<PackageFile> {
  const missing = { ...member, bytes: NO_BYTES };
  if (member.linkTarget !== undefined) return missing;
  const larger = (limit: number): string => `It is larger than ${inMebibytes(limit)}.`;
  if (member.size > LIMITS.hashedFileBytes)
    return { ...missing, unreadable: larger(LIMITS.hashedFileBytes) };
  try {
    const bytes = await read();
    if (member.size <= LIMITS.skillFileBytes) return { ...member, bytes };
    return { ...missing, unreadable: larger(LIMITS.skillFileBytes), sha256: sha256(bytes) };
  } catch (error) {
    rethrowIfFatal(error, enclosure, task);
    return { ...missing, unreadable: messageOf(error) };
  }
}

/** The name alone is not enough, or a script could hide under it: real litter starts with a zero. */
function isLitter({ path, bytes, size, anomaly, linkTarget }: PackageFile): boolean {
  const isOrdinary = anomaly !== 'escaping_path' && linkTarget === undefined;
  return isOrdinary && FINDER_LITTER.test(path) && (size === 0 || bytes[0] === 0);
}

async function expand(file: PackageFile, outer: Enclosure, task: Task): Promise<PackageFile[]> {
  if (!containerOf(file.bytes)) return [file];
  try {
    const inner = await unpack(file.bytes, outer, task);
    const name = baseName(file.path).replace(/(?<=.)\.gz$/i, '');
    const members = inner.kind === 'archive' ? inner.members : [fileOfBytes(name, inner.bytes)];
    const nested = await loadSkillFiles(members, inner.enclosure, task);
    return [
      { ...file, expanded: true },
      ...nested.map((entry) => ({
        ...entry,
        path: `${file.path}!/${entry.path}`,
        uncounted: true,
      })),
    ];
  } catch (error) {
    rethrowIfFatal(error, outer, task);
    return [{ ...file, bytes: NO_BYTES, unreadable: messageOf(error), sha256: sha256(file.bytes) }];
  }
}
