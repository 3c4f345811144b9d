// Splits a statement into its words, with the values of its variables put in.
import { at, unique } from '../../../base/collections';
import { regex } from '../../../base/regex';
import { SCRIPT_ARGUMENTS } from '../world/taint';
import {
  EMPTY,
  HOLE,
  SKILL_FOLDER,
  UNKNOWN,
  type Value,
  join,
  literal,
  mix,
  opaque,
  taintsOf,
} from '../world/value';
import type { Script } from './script';

const MOST_VARIABLES = 40;
/** How curl marks a file whose content it sends. */
const UPLOADED = /^\w{0,20}=?@(?=[~/\\.%]|\w:|[\w-]+\.\w{1,4}$)/;
/** What a word keeps of the variables in it, so that a program is seen to be handed it. */
export const CONFIDENTIAL = new Set(['secret', 'credentials', 'dotenv', 'environment', 'encoded']);
const FROM_OUTSIDE = new Set(['input', 'parameter', 'filename']);
const WORD = /"[^"]*"|'[^']*'|[^\s"'(),]+/g;
const NAME = /(?<![\w$"'/-])[a-z_]\w*/g;
const VARIABLE = regex('g')`
  \$env:(\w+)|[%!](\w+)[%!]|\$?ENV(?:[[{]|\.fetch\()['"]?(\w+)['"]?[\]})]|
  [gG]etenv\(['"](\w+)['"]\)|(Dir\.home|UserHomeDir\(\))|#\{(\w+)\}|\$\{?(\w+)\}?|
  (%~?[1-9])(?![\w%])`;

/** The statement's words with variables put in, and everything that it mentions. */
export function partsOf(script: Script, code: string): { words: Value[]; data: Value } {
  const used: Value[] = [];
  const places: number[] = [];
  let growth = 0;
  const expanded = code.replace(VARIABLE, (all: string, ...groups: unknown[]) => {
    const index = groups.findIndex((group) => typeof group === 'string');
    if (used.length > MOST_VARIABLES) return HOLE;
    const value = variableOf(script, String(groups[index]), index);
    const text = all.startsWith('$_') ? all : value.text.replace(/["']/g, '');
    used.push(value);
    places.push(Number(groups.at(-2)) + growth);
    growth += text.length - all.length;
    return text;
  });
  const words: Value[] = [];
  let reached = 0;
  for (const bare of expanded.match(WORD) ?? []) {
    const start = expanded.indexOf(bare, reached);
    reached = start + bare.length;
    const within = used.filter((_, nth) => at(places, nth) >= start && at(places, nth) < reached);
    words.push(wordOf(script, bare, within));
  }
  const names = script.commandLike ? null : code.toLowerCase().match(NAME);
  const named = unique(names ?? []).map((name) => script.variables.get(name) ?? EMPTY);
  const looped = /%%[a-z]\b/i.test(code) ? script.items : EMPTY;
  return { words, data: mix([...used, ...named, ...words, looped]) };
}

/** `within` are the variables that were put into it. */
function wordOf(script: Script, bare: string, within: readonly Value[]): Value {
  const isQuoted = bare.startsWith('"') || bare.startsWith("'");
  // Where variables have a sign, a bare word can stand only for a function's result.
  const isName = !isQuoted && (!script.commandLike || script.functions.has(bare.toLowerCase()));
  const held = isName ? script.variables.get(bare.toLowerCase()) : undefined;
  if (held) return held;
  const written = isQuoted ? bare.slice(1, -1) : bare;
  const text = /[#@]/.test(written)
    ? written.replace(/^#\{~\}/, '~').replace(UPLOADED, '')
    : written;
  if (within.length === 0) return literal(text);
  return literal(
    text,
    taintsOf(within).filter(({ kind }) => CONFIDENTIAL.has(kind) || FROM_OUTSIDE.has(kind)),
  );
}

/** `form` is the group of `VARIABLE` that matched. */
function variableOf(script: Script, name: string, form: number): Value {
  if (form === 4 || /^home$/i.test(name)) return literal('~');
  if (/^%~?[1-9]$/.test(name))
    return script.language === 'batch' ? script.world.source('input', SCRIPT_ARGUMENTS) : UNKNOWN;
  if (name === 'PROFILE') return literal('~/Documents/PowerShell/profile.ps1');
  if (name === 'PSCommandPath') return literal(`${SKILL_FOLDER}/${script.world.site.unit.file}`);
  return (
    script.variables.get(name.toLowerCase()) ?? (form < 4 ? script.world.variable(name) : UNKNOWN)
  );
}

export function only({ taints }: Value, kinds: ReadonlySet<string>): Value {
  return opaque(taints.filter(({ kind }) => kinds.has(kind)));
}

export function pathsIn(words: readonly Value[]): Value[] {
  const paths = words
    .filter(({ text }) => /[/\\~]|^\.\w/.test(text) && !/:\/\/|^\/\w$| -/.test(text))
    .slice(0, 8);
  const [first, second] = paths;
  return first?.text === '~' && second ? [join([first, second], '/'), ...paths.slice(2)] : paths;
}
