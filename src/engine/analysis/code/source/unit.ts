import { getOrCreate } from '../../../base/collections';
import type { Language } from '../../files/language';

export type CodeOrigin =
  /** A file of code. */
  | 'script'
  /** A fenced block or code span that the prose offers as something to use or run. */
  | 'fence'
  /** A fenced block that the prose presents as what not to do, or as an attack to recognise. */
  | 'bad_example'
  /** Runs without anyone asking: a hook, an inline command, an install script, an MCP server. */
  | 'automatic'
  /** Was hidden or encoded in text that is not itself code. */
  | 'decoded';

/** A stretch of code in one language. */
export interface CodeUnit {
  readonly file: string;
  /** The line of the file, from 1, on which the text starts. */
  readonly line: number;
  readonly language: Language;
  readonly text: string;
  readonly origin: CodeOrigin;
  /** A block that names no language, and so may be prose, a diagram or a program's output. */
  readonly isUnlabelled?: boolean;
}

const answers = new WeakMap<CodeUnit, Map<string, boolean>>();

/** Searches once, since rules ask for each effect and a script may have thousands. */
export function contains(unit: CodeUnit, pattern: RegExp): boolean {
  const known = getOrCreate(answers, unit, () => new Map<string, boolean>());
  return getOrCreate(known, String(pattern), () => pattern.test(unit.text));
}
