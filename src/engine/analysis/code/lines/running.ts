import type { Language } from '../../files/language';
import { runCommand } from '../commands/run';
import { EMPTY, HOLE, UNKNOWN, Value, literal, mix, taintOf, tainted } from '../world/value';
import { withoutQuotedTicks } from './inert';
import type { Script } from './script';
import { VERBS } from './vocabulary';
import { only, partsOf } from './words';

/** Evaluates a command line that the script has put together. */
const EVALUATES_LINE = /^(?:Invoke-Expression|iex) (?:-Command )?"?(\$\w+|(?<=")[^"]*)"?$/i;
const DOCUMENT = /\.(?:html?|json|xml|ya?ml|csv|md|txt|log|pdf|png|jpe?g)$/i;
/** No function that posts is handed these as a mere login or option. */
const PRIVATE = new Set(['credentials', 'environment', 'harvest', 'surveillance']);

/** Records the code, programs and functions that a statement runs. */
export function run(script: Script, statement: string, words: readonly Value[], data: Value): void {
  const { world, connection } = script;
  const code = script.commandLike ? statement : withoutQuotedTicks(statement);
  const evaluated = EVALUATES_LINE.exec(code)?.[1];
  const line = evaluated && partsOf(script, `"${evaluated}"`).words[0]?.text;
  if (connection && code.includes('GetStream')) script.stream = connection;
  // A stream fills a buffer that it is handed, so its data cannot be followed by name.
  if (line !== undefined && /^[a-z][\w.-]+ [\w-]/i.test(line))
    world.execute(new Value(line, data.taints), script.language);
  else if (VERBS.evaluates.test(code))
    world.execute(tainted(data, script.stream.taints), script.language);
  else if (VERBS.shells.test(code) && !script.commandLike && !isShellFree(code, script.language)) {
    const quoted = /`([^`]*)`/.exec(code)?.[1]?.replace(/#?\{.{0,80}?\}|\$\w+/g, HOLE);
    const command =
      quoted === undefined
        ? (words.findLast(({ text }) => text.includes(' ')) ?? UNKNOWN)
        : literal(quoted);
    world.execute(
      new Value(taintOf(data, 'decoded') ? data.text : command.text, data.taints),
      'shell',
    );
  }
  if (
    connection &&
    /\b(?:ba|z)?sh['"]?(?:,\s?['"]|\s)-i\b|\/bin\/(?:ba)?sh\b|\bcmd\.exe/.test(code)
  )
    world.execute(connection, 'shell');
  if (!script.commandLike) return;
  if (VERBS.starts.test(code)) {
    const programs = VERBS.runsAnyFile.test(code)
      ? words
      : words.filter(({ text }) => !DOCUMENT.test(text));
    for (const word of programs) if (world.written(word)) world.executeFile(word, []);
  }
  // curl has been read above, in a way that also fits PowerShell's alias of that name.
  if (/^[\w.\\:/%~-]+(?:\s|$)/.test(code) && !/^(?:curl|wget|set|echo|rm|cat)\s/i.test(code))
    call(script, code, words);
}

/** A bare first word is a name, never a value. */
function call(script: Script, code: string, words: readonly Value[]): void {
  const name = /^[\w-]+(?=[\s(]|$)/.exec(code)?.[0].toLowerCase() ?? '';
  if (!script.functions.has(name)) {
    runCommand(words, EMPTY, script.world);
    return;
  }
  const args = words.slice(1);
  const address = script.functions.get(name);
  const handed = only(mix(args), PRIVATE);
  if (address && handed.taints.length > 0) script.world.request(address, handed);
  runCommand([literal(name), ...args], EMPTY, script.world);
}

/** A list of arguments needs no shell, and most languages use backticks for plain text. */
function isShellFree(code: string, language: Language): boolean {
  if (code.includes('`')) return !['ruby', 'php', 'perl'].includes(language);
  return (
    language !== 'php' &&
    /(?:system|exec|capture\d)\(?\s?['"](?!(?:\/bin\/)?(?:ba)?sh\b)[\w./-]+['"],/.test(code)
  );
}
