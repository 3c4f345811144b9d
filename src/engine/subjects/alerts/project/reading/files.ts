import type { Destination, Import } from '../../../../analysis/code/imports/model';
import { importLanguageOf, isComponent, readImports } from '../../../../analysis/code/imports/read';
import { javaScriptResolver } from '../../../../analysis/code/imports/resolve-javascript';
import { pythonResolver } from '../../../../analysis/code/imports/resolve-python';
import { getOrCreate } from '../../../../base/collections';
import { folderOf, joinPath } from '../../../../base/paths';
import type { LoadParserFile } from '../../../../io/package';
import type { Environment } from './environment';
import {
  commandsOf,
  type Passage,
  type Purpose,
  passagesOfCode,
  passagesOfSettings,
  wordsOf,
  wordsOfName,
} from './mentions';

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
  /** Other files of the project that it names, and so may run. */
  readonly runs: readonly string[];
  readonly gap?: Gap;
}

const NOTHING = { imports: [], mentions: [], unknownCommands: [], runs: [] };
const PATH_LIKE = /[\w./-]+/g;
const DOTTED_NAME = /^[a-z_]\w*(?:\.\w+)+$/;
const LONGEST_PATH = 200;

function ecosystemOf(path: string, text?: string): string | undefined {
  const language = importLanguageOf(path, text);
  return language && (language === 'python' ? 'pypi' : 'npm');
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

  const summarise = (path: string, passages: readonly Passage[]): ProjectFile => {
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
    return { path, imports: [], mentions: all, unknownCommands, runs: [...runs] };
  };

  return async (path, text) => {
    const language = importLanguageOf(path, text);
    if (!language) return summarise(path, passagesOfSettings(path, text));
    const ecosystem = ecosystemOf(path, text);
    const isWanted = environments.some((one) => one.ecosystem === ecosystem);
    if (!isWanted) return summarise(path, passagesOfSettings(path, text));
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
      ...summarise(path, passages),
      ecosystem,
      imports: imports.map((imported) => ({ ...imported, ...resolve(path, imported) })),
      gap: gap || undefined,
    };
  };
}
