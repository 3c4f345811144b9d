import type { Destination, Import, Written } from '../../../../analysis/code/imports/model';
import { importLanguageOf, isComponent, readImports } from '../../../../analysis/code/imports/read';
import { javaScriptResolver } from '../../../../analysis/code/imports/resolve-javascript';
import { pythonResolver } from '../../../../analysis/code/imports/resolve-python';
import { getOrCreate, groupBy, unique } from '../../../../base/collections';
import { baseName, folderOf, joinPath } from '../../../../base/paths';
import type { LoadParserFile } from '../../../../io/package';
import { lockfileFormatOf } from '../../../../packages/lockfiles/table';
import type { Environment } from './environment';
import { type Hosting, hostingOf } from './hosting';
import { computedInMarkdown } from './markup';
import {
  commandsOf,
  LIST,
  type Passage,
  type Purpose,
  passagesOfCode,
  passagesOfSettings,
  wordsOf,
  wordsOfName,
} from './mentions';
import { scriptLinesOf } from './scripts';

export interface Gap {
  /** Completes a sentence that begins with the file and line. */
  readonly cause: string;
  readonly line?: number;
}

export interface Mention {
  readonly word: string;
  /** Undefined when it is the file's name that says it. */
  readonly line?: number;
  readonly purpose?: Purpose;
}

/** All that is kept of a file once it has been read. */
export interface ProjectFile {
  readonly path: string;
  /** Set for source code: the ecosystem that its imports are looked up in. */
  readonly ecosystem?: string;
  readonly imports: readonly (Import & Destination)[];
  readonly mentions: readonly Mention[];
  /** Commands that neither the system nor any locked package is known to provide. */
  readonly unknownCommands: readonly Mention[];
  /** What may be its command lines. */
  readonly scriptLines: readonly Written[];
  /** Other files of the project that it names, and so may run. */
  readonly runs: readonly string[];
  /** The lists that it names, by their name, their folder's or their ending, and so may read. */
  readonly lists: readonly string[];
  readonly hosting?: Hosting;
  readonly gap?: Gap;
}

const NOTHING = {
  imports: [],
  mentions: [],
  unknownCommands: [],
  scriptLines: [],
  runs: [],
  lists: [],
};
const PATH_LIKE = /[\w./-]+/g;
const DOTTED_NAME = /^[a-z_]\w*(?:\.\w+)+$/;
const LONGEST_PATH = 200;

function ecosystemOf(path: string, text?: string): string | undefined {
  const language = importLanguageOf(path, text);
  return language && (language === 'python' ? 'pypi' : 'npm');
}

function namesOfList(path: string): string[] {
  return [baseName(path), baseName(folderOf(path)), path.slice(path.lastIndexOf('.'))];
}

export function unreadFile(path: string, cause: string): ProjectFile {
  const gap = { cause: `could not be read (${cause.replace(/\.$/, '')})` };
  return { ...NOTHING, path, ecosystem: ecosystemOf(path), gap };
}

export function fileReader(
  paths: readonly string[],
  settings: ReadonlyMap<string, string>,
  environments: readonly Environment[],
  load: LoadParserFile,
): (path: string, text: string) => Promise<ProjectFile> {
  const known = new Set(paths);
  const resolveJavaScript = javaScriptResolver(paths, settings);
  const resolvePython = pythonResolver(paths);
  const verdicts = new Map<string, boolean>();
  const namesPackage = (word: string): boolean =>
    getOrCreate(verdicts, word, () => environments.some((one) => one.meantBy(word).length > 0));
  const isProvided = (command: string): boolean =>
    environments.some((one) => one.calledBy(command).length > 0);

  const hasPython = environments.some(({ ecosystem }) => ecosystem === 'pypi');
  const filesNamed = (from: string, text: string): string[] =>
    (text.match(PATH_LIKE) ?? []).flatMap((name) => {
      if (name.length > LONGEST_PATH || !name.includes('.')) return [];
      // A dotted name may end in a function or a class of the module.
      const modules = hasPython && DOTTED_NAME.test(name) ? [name, name.replace(/\.\w+$/, '')] : [];
      return [
        ...[joinPath(folderOf(from), name), joinPath('', name)].filter((path) => known.has(path)),
        ...modules.flatMap((module) => resolvePython(from, { text: module, line: 0 }).files),
      ];
    });

  const lists = groupBy(
    paths
      .filter((path) => LIST.test(path) && !lockfileFormatOf(path))
      .flatMap((path) => namesOfList(path).map((name) => ({ name, path }))),
    ({ name }) => name,
  );
  const listsNamed = (passages: readonly Passage[]): string[] =>
    unique(passages.flatMap(({ text }) => text.match(PATH_LIKE) ?? []).map(baseName))
      .flatMap((name) => lists.get(name) ?? [])
      .map(({ path }) => path);

  const summarise = (path: string, source: string, passages: readonly Passage[]): ProjectFile => {
    const mentions = new Map<string, Mention>();
    const unknownCommands: Mention[] = [];
    const runs = new Set<string>();
    for (const { text, line, purpose, isCommand } of passages) {
      for (const word of wordsOf(text).filter(namesPackage)) {
        getOrCreate(mentions, `${word} ${purpose}`, () => ({ word, line, purpose }));
      }
      for (const word of isCommand ? commandsOf(text) : []) {
        if (!isProvided(word)) unknownCommands.push({ word, line, purpose });
      }
      for (const other of filesNamed(path, text)) runs.add(other);
    }
    const byName = wordsOfName(path).filter(namesPackage);
    const all = [...mentions.values(), ...byName.map((word) => ({ word }))];
    return {
      path,
      imports: [],
      mentions: all,
      unknownCommands,
      scriptLines: scriptLinesOf(path, source, passages),
      runs: [...runs],
      lists: lists.size > 0 ? listsNamed(passages) : [],
    };
  };

  const read = async (path: string, text: string): Promise<ProjectFile> => {
    const language = importLanguageOf(path, text);
    const ecosystem = ecosystemOf(path, text);
    const isWanted = environments.some((one) => one.ecosystem === ecosystem);
    if (!language || !isWanted) {
      const line = computedInMarkdown(path, text);
      const gap = line === undefined ? undefined : { line, cause: 'has a computed import' };
      return { ...summarise(path, text, passagesOfSettings(path, text)), gap };
    }
    const { imports, strings, computedAt, errorAt } = await readImports(path, text, language, load);
    const resolve = language === 'python' ? resolvePython : resolveJavaScript;
    const specifiers = new Set(imports.map(({ text: specifier }) => specifier));
    const others = strings.filter((string) => !specifiers.has(string.text));
    const passages = isComponent(path)
      ? passagesOfSettings(path, text)
      : passagesOfCode(others, imports, text);
    const gap =
      (errorAt && { line: errorAt, cause: 'could not be parsed' }) ??
      (computedAt && { line: computedAt, cause: 'has a computed import' });
    return {
      ...summarise(path, text, passages),
      ecosystem,
      imports: imports.map((imported) => ({ ...imported, ...resolve(path, imported) })),
      gap: gap || undefined,
    };
  };

  return async (path, text) => {
    const isCode = importLanguageOf(path, text) !== undefined;
    const isBesideModules = environments.some(({ folder }) => folder === folderOf(path));
    const hosting = path.endsWith('.md') ? undefined : hostingOf(text, isCode, isBesideModules);
    return { ...(await read(path, text)), hosting };
  };
}
