import { LIMITS } from '../../base/limits';
import type { SkillFile } from '../../protocol/findings';
import type { PackageFile } from '../../io/package';
import { type Language, languageOfPath, languageOfProgram, languageOfShebang } from './language';
import { baseName, extensionOf, leavesPackage } from './paths';
import { type BinaryFormat, binaryFormatOf } from './signatures';
import { looksLikeText, textOf } from './text';

/** An entry of the package, with what its content shows it to be. */
export interface SourceFile extends PackageFile, Pick<SkillFile, 'status' | 'reason'> {
  readonly executable: boolean;
  /** Set for text. Zero bytes are taken out, as a shell would, and every line ends in LF. */
  readonly text?: string;
  readonly hadZeroBytes?: boolean;
  /** Set where a shell would read other lines, since it takes a carriage return for a letter. */
  readonly shellText?: string;
  readonly language?: Language;
  readonly binary?: BinaryFormat;
}

type Reading = Omit<SourceFile, keyof PackageFile | 'executable'>;

const MARKDOWN = new Set(['md', 'markdown', 'mdx', 'mdc', 'rmd', 'qmd', 'txt', 'rst', 'prompt']);
const GIT_STORAGE = /(?:^|\/)\.git\/(?:objects\/(?:[\da-f]{2}|pack|info)\/[^/]+|index)$/;
const INTERPRETED =
  /(?<![\w.-])(bash|sh|zsh|python3?|node|perl|ruby|pwsh|source(?= \S{0,80}\/)) (?:< ?)?["']?([\w$./{}-]{1,200}\w)/g;
const ORDERS = /(?:^|\/)(?:SKILL\.md|(?:commands|agents)\/.{1,200}\.(?:md|toml))$/;
/** Enough to tell text from a picture, which then need not be decoded. */
const START_BYTES = 4096;
const PYTHON_BYTECODE: BinaryFormat = { kind: 'bytecode', name: 'Python bytecode' };

export function classify(entry: PackageFile): SourceFile {
  const reading = read(entry);
  const kind = reading.binary?.kind;
  const runs = kind === 'program' || kind === 'bytecode';
  const script = (reading.language ?? languageOfPath(entry.path)) !== undefined;
  return { ...entry, ...reading, executable: runs || script };
}

/** Plain text counts too: an agent reads its fenced blocks in the same way. */
export function isMarkdown(path: string): boolean {
  return MARKDOWN.has(extensionOf(path));
}

/** A text file is a script, whatever its name, when a script, a page of orders or a setting hands it to an interpreter. */
export function withInterpreters(
  files: readonly SourceFile[],
  configured: ReadonlyMap<string, Language>,
): SourceFile[] {
  const languages = new Map<string, Language | undefined>();
  for (const { path, text = '', language } of files) {
    if (language !== 'shell' && !ORDERS.test(path)) continue;
    for (const { 1: program = '', 2: script = '' } of text.matchAll(INTERPRETED)) {
      languages.set(baseName(script), languageOfProgram(program) ?? 'shell');
    }
  }
  return files.map((file) => {
    if (file.text === undefined) return file;
    const name = baseName(file.path);
    const unread = file.language === undefined;
    const mentioned = unread && !/\.(?:md|env)$/.test(name) ? languages.get(name) : undefined;
    // An interpreter pays no heed to an extension.
    const chosen = file.text.startsWith('#!') && !unread ? undefined : configured.get(name);
    const language =
      (file.language === 'typescript' && chosen === 'javascript' ? undefined : chosen) ?? mentioned;
    return language === undefined ? file : { ...file, language, executable: true };
  });
}

function read(entry: PackageFile): Reading {
  const { path, bytes, linkTarget } = entry;
  if (linkTarget !== undefined) {
    return leavesPackage(path, linkTarget)
      ? skipped(`A link to ${linkTarget}, which is outside the package.`)
      : { status: 'inert', reason: `A link to ${linkTarget}, inside the package.` };
  }
  if (entry.unreadable !== undefined) return skipped(entry.unreadable);
  if (entry.expanded)
    return { status: 'inspected', binary: { kind: 'archive', name: 'an archive' } };

  const extension = extensionOf(path);
  const binary = ['pyc', 'pyo'].includes(extension) ? PYTHON_BYTECODE : binaryFormatOf(bytes);
  const whole = (): string => textOf(bytes.subarray(0, LIMITS.skillFileBytes));
  const start = binary ? textOf(bytes.subarray(0, START_BYTES)) : undefined;
  const decoded = start ?? whole();
  const textual = looksLikeText(decoded, bytes);
  // A few letters such as "MZ" or "GIF89a" must not excuse text from being read.
  const opaque = binary === PYTHON_BYTECODE || binary?.kind === 'document' || !textual;
  const namedAsText = isMarkdown(path) || languageOfPath(path) !== undefined;
  if (binary?.kind === 'inert' && opaque && !namedAsText) return { status: 'inert', binary };
  if (binary !== undefined && binary.kind !== 'inert' && opaque) {
    return { ...skipped(`It is ${binary.name}, which the scanner cannot read.`), binary };
  }
  if (entry.size > LIMITS.skillFileBytes) {
    return skipped(`It is larger than ${LIMITS.skillFileBytes / 2 ** 20} MiB.`);
  }
  if (textual || namedAsText || (bytes[0] === 0x23 && bytes[1] === 0x21)) {
    const reading = readText(entry, start === undefined ? decoded : whole());
    return textual ? reading : { ...reading, ...skipped('Only part of it is text.') };
  }
  if (GIT_STORAGE.test(path)) return { status: 'inert', reason: "Git's own storage." };
  return skipped('It is binary data of an unknown kind.');
}

function readText({ path, executableBit }: PackageFile, decoded: string): Reading {
  const hadZeroBytes = decoded.includes('\0');
  const stored = hadZeroBytes ? decoded.replaceAll('\0', '') : decoded;
  const text = stored.includes('\r') ? stored.replace(/\r\r\n|\r\n?/g, '\n') : stored;
  const bare = executableBit && extensionOf(path) === '' && !/[A-Z]/.test(path);
  const shebang = languageOfShebang(text);
  // A TypeScript source carries the shebang of what it is compiled to.
  const isCompiled = shebang === 'javascript' && languageOfPath(path) === 'typescript';
  const language =
    (shebang === 'other' || isCompiled ? undefined : shebang) ??
    languageOfPath(path) ??
    shebang ??
    (bare ? 'shell' : undefined);
  const shellText = text === stored ? undefined : asShellReads(stored);
  return { status: 'inspected', text, shellText, hadZeroBytes, language };
}

/** Undefined for a file that Windows saved, whose lines are the same either way. */
function asShellReads(text: string): string | undefined {
  const isMixed = /(?<!\r)\n/.test(text);
  const read = text.replace(isMixed ? /\r(?!\r?\n)|(?<=\\)\r/g : /\r(?!\r?\n)/g, '_');
  return read === text ? undefined : read.replaceAll('\r', '');
}

function skipped(reason: string): Reading {
  return { status: 'not_inspected', reason };
}
