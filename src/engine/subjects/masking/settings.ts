// A server's author names its variables, headers and parameters, so a secret among them may have
// any label. In a client's or a plugin's settings, each of their values that is no word counts.
// No parser reads them: a broken file is exported too, and a value is masked as it was written.
import { isPlaceholder, isUnlikeAWord } from './values';

const SETTINGS_FILE = /\.(?:jsonc?|toml)$/i;
const NAMES_SERVERS = /mcp[_.]?servers|context_servers|"(?:servers|command|hooks)"\s{0,4}:/i;
const INLINE_TABLE =
  /(?:\benv|headers)["']?\s{0,8}[:=]\s{0,8}\{((?:"(?:[^"\\\n]|\\.){0,2000}"|[^"}]){0,2000})/g;
const TOML_SECTION =
  /\.["']?(?:env|\w{0,20}headers)["']? {0,8}\]((?:.|\r?\n(?![ \t]*\[)){0,8000})/g;
const DOTTED_KEY = /^[ \t]{0,40}(?:[\w."'-]{1,200}\.)?(?:env|\w{0,20}headers)\.(.{0,2000})/gm;
const ENTRY = /[:=]\s{0,8}(["'])\1{0,2}(?:[A-Z]\w{1,12} )?([^\s"']{8,500})\1/g;
/** `?name=value`, `NAME=value`, `--name=value` and `"Name: value"`. */
const IN_WORD =
  /(?:[?&][\w.-]{1,60}=|["' ](?:[A-Z][A-Z\d_]{1,60}|--[\w-]{1,60})=|"[A-Z][\w-]{1,60}: ?)([^\s"'&\\]{8,500})/g;
/** The item after a flag, in a list of arguments. A package's name has no capitals. */
const AFTER_FLAG =
  /"--?[\w-]{1,60}",\s{0,60}"([\da-f]{16,500}|(?=[^"]{0,500}[a-z])(?=[^"]{0,500}[A-Z])[^\s"/\\=:]{8,500})"/g;
/** A region, a model, a host, a date, a package or a reference to a variable. */
const SETTING = /^[a-z\d]{1,12}(?:[-._:/][a-z\d]{1,12})+$|^@|\$\{|\{\{/;

export function settingsSecrets(path: string, text: string): string[] {
  if (!SETTINGS_FILE.test(path) || !(NAMES_SERVERS.test(text) || /mcp/i.test(path))) return [];
  const found = (pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), ([, part = '']) => part);
  const entries = [INLINE_TABLE, TOML_SECTION, DOTTED_KEY]
    .flatMap(found)
    .flatMap((table) => Array.from(table.matchAll(ENTRY), ([, , value = '']) => value));
  const words = [IN_WORD, AFTER_FLAG].flatMap(found);
  return [...entries, ...words].filter(
    (value) => isUnlikeAWord(value) && !isPlaceholder(value) && !SETTING.test(value),
  );
}
