import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { holdsAliases } from '../../../../analysis/code/imports/resolve-javascript';
import { importLanguageOf } from '../../../../analysis/code/imports/read';
import { compareText, getOrCreate } from '../../../../base/collections';
import { inMebibytes, LIMITS } from '../../../../base/limits';
import { baseName } from '../../../../base/paths';
import { pause } from '../../../../base/pause';
import { Refusal } from '../../../../base/refusal';
import { sha256 } from '../../../../base/sha256';
import type { InputFile } from '../../../../io/archives/member';
import type { LoadParserFile } from '../../../../io/package';
import type { Task } from '../../../../protocol/progress';
import { decodeText } from '../../../../io/text/decode';
import { type Declared, manifestFormatOf } from '../../../../packages/lockfiles/declared';
import { type GoWorkspace, readGoWork } from '../../../../packages/lockfiles/versions-only';
import { lockfileFormatOf } from '../../../../packages/lockfiles/table';
import { messageOf } from '../../../../protocol/text';
import { type Environment, environmentsOf, type LockfileText } from './environment';
import { fileReader, type ProjectFile, unreadFile } from './files';
import { maySayWhatRuns } from './mentions';

export interface Drop {
  readonly name: string;
  readonly files: readonly InputFile[];
}

interface Manifest {
  readonly path: string;
  readonly ecosystem: string;
  /** Undefined when it could not be read. */
  readonly declared?: readonly Declared[];
}

export interface Project {
  readonly name: string;
  readonly paths: readonly string[];
  readonly environments: readonly Environment[];
  readonly files: ReadonlyMap<string, ProjectFile>;
  /** The lists that those files name. Each counts only with a file that names it. */
  readonly lists: ReadonlyMap<string, ProjectFile>;
  readonly manifests: readonly Manifest[];
  readonly goWorkspaces: readonly GoWorkspace[];
}

/** A browser takes far longer to open a file than to read it, so several are opened at once. */
const READ_AHEAD = 32;

/** Code and lists of names cannot be passed over when they are too large, or are not text. */
const mustBeRead = (path: string): boolean =>
  importLanguageOf(path) !== undefined || path.endsWith('.txt');

/** Manifests and settings serve several ends, and each is opened only once. */
type Opened = Map<InputFile, Promise<string>>;

function settingsText(file: InputFile, opened: Opened): Promise<string> {
  return getOrCreate(opened, file, async () => decodeText(await file.read()));
}

async function textOf(file: InputFile, opened: Opened): Promise<string | null> {
  if (file.size <= LIMITS.skillFileBytes) {
    // Compilers and tools read UTF-8, so thousands of files are spared the search for an encoding.
    const text = (await opened.get(file)) ?? legacyHookDecode(await file.read(), 'utf-8');
    return text.slice(0, 1024).includes('\0') ? null : text;
  }
  if (!mustBeRead(file.path)) return null;
  throw new Refusal('limit', `It is larger than ${inMebibytes(LIMITS.skillFileBytes)}.`);
}

async function readLockfiles(files: readonly InputFile[]): Promise<LockfileText[]> {
  const lockfiles: LockfileText[] = [];
  for (const { path, read } of files) {
    const format = lockfileFormatOf(path);
    if (!format) continue;
    const bytes = await read();
    lockfiles.push({ path, format, sha256: sha256(bytes), text: decodeText(bytes) });
  }
  if (lockfiles.length > 0) return lockfiles;
  throw new Refusal(
    'unrecognised',
    'It holds no lockfile. Give the folder that has package-lock.json, pnpm-lock.yaml, yarn.lock, uv.lock, poetry.lock, requirements.txt, go.mod or Cargo.lock.',
  );
}

async function readManifests(files: readonly InputFile[], opened: Opened): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const file of files) {
    const { path } = file;
    const format = manifestFormatOf(path);
    if (!format) continue;
    const { ecosystem } = format;
    try {
      manifests.push({ path, ecosystem, declared: format.read(await settingsText(file, opened)) });
    } catch {
      manifests.push({ path, ecosystem });
    }
  }
  return manifests;
}

async function readFiles(
  wanted: readonly InputFile[],
  opened: Opened,
  read: (path: string, text: string) => Promise<ProjectFile>,
  task: Task,
  onBatch?: (done: number) => void,
): Promise<Map<string, ProjectFile>> {
  const files = new Map<string, ProjectFile>();
  for (let done = 0; done < wanted.length; done += READ_AHEAD) {
    const batch = wanted.slice(done, done + READ_AHEAD);
    const texts = await Promise.allSettled(batch.map((file) => textOf(file, opened)));
    for (const [index, { path, linkTarget }] of batch.entries()) {
      await pause(task);
      try {
        const text = texts[index];
        if (text?.status !== 'fulfilled') throw text?.reason;
        if (linkTarget !== undefined) files.set(path, unreadFile(path, 'It is a link'));
        else if (text.value !== null) files.set(path, await read(path, text.value));
        else if (mustBeRead(path)) files.set(path, unreadFile(path, 'It is not text'));
      } catch (error) {
        files.set(path, unreadFile(path, messageOf(error)));
      }
    }
    onBatch?.(done + batch.length);
  }
  return files;
}

/** Reads a project down to its package graphs and what each file leads to. */
export async function readProject(drop: Drop, load: LoadParserFile, task: Task): Promise<Project> {
  const entries = drop.files.toSorted((a, b) => compareText(a.path, b.path));
  // A link to source code hides what that code imports, and a link to anything else hides nothing.
  const plain = entries.filter(({ linkTarget }) => linkTarget === undefined);
  const wanted = entries.filter(({ path, linkTarget }) =>
    linkTarget === undefined
      ? !lockfileFormatOf(path) && maySayWhatRuns(path)
      : importLanguageOf(path),
  );
  const label = `Reading ${drop.name}`;
  task.onProgress?.({ label, done: 0, total: wanted.length });

  const opened: Opened = new Map();
  const manifests = await readManifests(plain, opened);
  const goWorkspaces = await Promise.all(
    plain
      .filter(({ path }) => baseName(path) === 'go.work')
      .map(async (file) => readGoWork(file.path, await settingsText(file, opened))),
  );
  const settings = new Map<string, string>();
  for (const file of plain) {
    if (!holdsAliases(file.path) && baseName(file.path) !== 'pyproject.toml') continue;
    settings.set(file.path, await settingsText(file, opened));
  }
  const environments = environmentsOf(await readLockfiles(plain), settings);
  const aliases = new Map([...settings].filter(([path]) => holdsAliases(path)));
  const paths = entries.map(({ path }) => path);
  const read = fileReader(paths, aliases, environments, load);

  const files = await readFiles(wanted, opened, read, task, (done) =>
    task.onProgress?.({ label, done, total: wanted.length }),
  );
  const named = new Set([...files.values()].flatMap(({ lists }) => lists));
  const lists = await readFiles(
    entries.filter(({ path }) => named.has(path)),
    opened,
    read,
    task,
  );
  return { name: drop.name, paths, environments, files, lists, manifests, goWorkspaces };
}
