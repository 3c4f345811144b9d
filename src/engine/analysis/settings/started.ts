import { groupBy } from '../../base/collections';
import type { SourceFile } from '../files/classify';
import { type Language, languageOfProgram } from '../files/language';
import { baseName } from '../files/paths';
import type { ConfiguredCommand } from './commands';

const WORD = /[\w.@+/\\-]{1,300}/g;
const MODULE = /\.(?:py|[cm]?[jt]s)$/;
const IMPORT = /\b(?:import|from|require)\b[ ("']{1,3}([\w./-]{1,200})/g;

/** The language in which commands hand files to an interpreter, by the files' names. */
export function interpretedBy(commands: readonly ConfiguredCommand[]): Map<string, Language> {
  const languages = new Map<string, Language>();
  for (const { command, runBy } of commands) {
    if (runBy === undefined) continue;
    for (const step of command.replace(/["']|\$\{[^}]{0,80}\}/g, '').split(/[;&|\n]/)) {
      const [program = '', ...words] = step
        .replace(/^\s*(?:(?:exec|env|\w+=\S*) )*/, '')
        .split(/\s+/);
      const language = /^(?:\.|source)$/.test(program) ? 'shell' : languageOfProgram(program);
      const script = language ? words.find((word) => !/^(?:-.*|run|<)$/.test(word)) : program;
      // A shell runs a file without a shebang itself.
      if (script && (language ?? script.includes('/')))
        languages.set(baseName(script), language ?? 'shell');
    }
  }
  return languages;
}

/**
 * The files that self-starting commands run or read, each with the command that leads to it. A file
 * counts when its name appears in such a command, or in a script that counts.
 */
export function startedBy(
  commands: readonly ConfiguredCommand[],
  files: readonly SourceFile[],
): Map<string, ConfiguredCommand> {
  const byName = groupBy(files, ({ path }) => baseName(path));
  const modules = groupBy(
    files.filter(({ path }) => MODULE.test(path)),
    ({ path }) => baseName(path).replace(MODULE, ''),
  );
  const started = new Map<string, ConfiguredCommand>();
  const followed = new Set<string>();
  const queue = commands.flatMap((by) => (by.runBy ? [{ text: by.command, by }] : []));
  for (const { text, by } of queue) {
    const reach = (word: string, candidates: readonly SourceFile[] = []): void => {
      if (candidates.length === 0 || followed.has(word)) return;
      followed.add(word);
      // Of several files with one name, a longer path may tell which is meant.
      const ending = word.split('/').slice(-2).join('/');
      const exact = candidates.filter(({ path }) => path.includes(ending));
      for (const file of exact.length > 0 ? exact : candidates) {
        if (started.has(file.path)) continue;
        started.set(file.path, by);
        if (file.language !== undefined) queue.push({ text: file.text ?? '', by });
      }
    };
    for (const [written] of text.matchAll(WORD)) {
      const word = written.replaceAll('\\', '/');
      reach(word, byName.get(baseName(word)));
    }
    for (const [, name = ''] of text.matchAll(IMPORT)) {
      const path = name.replace(MODULE, '').replaceAll('.', '/');
      reach(`${path}.`, modules.get(baseName(path)));
    }
  }
  return started;
}
