import { HAS_COMMAND } from './prefilter';
import type { CodeUnit } from './unit';

const PYTHON_PROMPT = /^[ \t]{0,16}(?:>>>|\.\.\.)(?= )/gm;
const SHELL_PROMPT = /^[ \t]{0,16}[$%❯](?= )/gm;
/** Prose and diagrams send the grammar into error recovery, which is its slowest work. */
const PROSE_LINE =
  /^(?<![\\|&]\r?\n)[ \t]{0,40}(?:[^\0-\x7f]|[-*|+] |\d+\. |[A-Z][a-z]{0,20}:? [A-Za-z\d])[^\n"'\\]*$/gm;
const PLACEHOLDER = /<[a-z][\w .|:/-]{0,60}(?<! )>/gi;

/** Blanks what a page adds to the code that it shows, keeping every offset. */
export function withoutPrompts({ text, language, origin }: CodeUnit): string {
  if (origin !== 'fence') return text;
  const blank = (prompt: string): string => ' '.repeat(prompt.length);
  if (language === 'python') return text.replace(PYTHON_PROMPT, blank);
  if (language !== 'shell') return text;
  const hasScript = /<<|-[ce] ['"]/.test(text);
  // `<name>` would read as two redirections. One that names a path may really be that.
  return text
    .replace(SHELL_PROMPT, blank)
    .replace(PROSE_LINE, (line) => (hasScript || HAS_COMMAND.test(line) ? line : blank(line)))
    .replace(PLACEHOLDER, (name) => (/\.\w+\//.test(name) ? name : '\u1427'.repeat(name.length)));
}
