// Which of a project's files a question about its packages starts from.
import { folderOf } from '../../../../base/paths';
import { compileGlob } from '../../contexts/globs';
import type { ExecutionContext } from '../../contexts/model';
import type { Mention, ProjectFile } from './files';
import { MARKUP } from './markup';

export interface Start {
  readonly files: readonly ProjectFile[];
  /** Whether the files that this one names are brought in. */
  readonly mayRun: (path: string) => boolean;
}

const TOOLING =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|spec|e2e|cypress|docs?|bench(?:marks?)?|\.[^/]+)\/|[._-](?:test|spec|stories|cy)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py|noxfile\.py|\.[^/]+|(?:eslint|prettier|jest|vitest|playwright|cypress|commitlint|stylelint|karma)\.[^/]*conf[^/]*)$/;

/** What a compiler or a bundler is told, which can put a package into any code below it. */
const BUILDING =
  /(?:^|\/)(?:\.(?:babel|swc|postcss|parcel|npm)rc[^/]*|\.env[^/]*|(?:vite|webpack|rollup|rspack|esbuild|tsup|babel|postcss|next|nuxt|svelte|astro|metro)\.(?:[^/]*\.)?conf[^/]*)$/;

function withOnly(file: ProjectFile, isKept: (mention: Mention) => boolean): ProjectFile {
  const { mentions, unknownCommands } = file;
  return {
    ...file,
    mentions: mentions.filter(isKept),
    unknownCommands: unknownCommands.filter(isKept),
    runs: [],
  };
}

export function wholeProject(files: readonly ProjectFile[]): Start {
  return { files, mayRun: () => true };
}

/** All code but tests, docs and checkers' settings, and the commands that start the product. */
export function shippedCode(files: readonly ProjectFile[]): Start {
  const shipped = files.flatMap((file) => {
    if (TOOLING.test(file.path)) return [];
    if (file.ecosystem ?? MARKUP.test(file.path)) {
      return { ...file, mentions: file.mentions.filter(({ line }) => line !== undefined) };
    }
    return withOnly(file, ({ purpose }) => purpose === 'ships');
  });
  return wholeProject(shipped);
}

function matcher(globs: readonly string[]): (path: string) => boolean {
  const tests = globs.map(compileGlob);
  return (path) => tests.some((test) => test(path));
}

/**
 * A context's own files, and those that none of the alert's other contexts takes: a package that
 * only such a file loads would otherwise be called never loaded in every one of its verdicts.
 */
export function contextFiles(
  files: readonly ProjectFile[],
  ecosystem: string,
  context: ExecutionContext,
  bound: readonly ExecutionContext[],
): Start {
  const [includes, excludes] = [matcher(context.include), matcher(context.exclude)];
  const others = bound
    .filter((other) => other !== context)
    .map((other) => [matcher(other.include), matcher(other.exclude)] as const);
  const isOwn = (path: string): boolean => includes(path) && !excludes(path);
  const isTaken = (path: string): boolean =>
    excludes(path) || others.some(([takes, leaves]) => takes(path) && !leaves(path));
  const counted = new Set(files.filter(({ path }) => isOwn(path) || !isTaken(path)));
  const sources = [...counted].filter((file) => file.ecosystem === ecosystem);
  if (sources.length === 0) return wholeProject(files);

  // What builds and starts the code counts, whichever context's paths it lies in.
  const folders = [...new Set(sources.map(({ path }) => folderOf(path)))];
  const governs = ({ path, ecosystem: language }: ProjectFile): boolean =>
    (BUILDING.test(path) || (!language && !TOOLING.test(path))) &&
    folders.some((folder) => folder.startsWith(folderOf(path)));
  const governing = files
    .filter((file) => !counted.has(file) && governs(file))
    .map((file) => withOnly(file, ({ purpose }) => purpose !== 'checks'));
  return { files: [...counted, ...governing], mayRun: isOwn };
}
