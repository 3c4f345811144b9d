import { regex } from '../../../base/regex';
import type { Language } from '../../files/language';
import type { Span } from '../../text/span';
import type { Site } from '../source/site';
import { EMPTY, UNKNOWN, type Value, either, join, literal } from '../world/value';
import type { World } from '../world/world';
import { act, noteKeysShown } from './deeds';
import { withoutHelp } from './inert';
import { batchSpeller } from './batch';
import { unboundedLoopsIn } from './loops';
import { isExposed, receive, receiveArguments } from './parameters';
import { Script } from './script';
import { gather } from './sources';
import { VERBS } from './vocabulary';
import { partsOf } from './words';

/** Up to a line's end or a semicolon outside quotes. A longer one is read in pieces. */
const STATEMENT = /(?:"[^"\n]{0,4000}"|'[^'\n]{0,4000}'|[`^\\,(|]\r?\n|[^;\n]){1,1000}/g;
const LONGEST_VALUE = 1000;
const FUNCTION = /^(?:function|def|sub|func|fn) ([\w-]+)/i;
/** A PowerShell script's own parameters, on one line or closed by a line of its own. */
const PARAMETERS = /^param ?\((?:.{1,500}\)\s*$|[^]{1,4000}?^\))/im;
/** The parameters of a function, in its head or in a block of their own. */
const SIGNATURE = /^(?:(?:function|def) [\w.-]+ ?(?:\{ ?param ?)?|param ?)\((.{1,500})\)/i;
const JOINED_PATH = /\bJoin-Path (?:-Path )?["']?([^\s"'()]+)["']? (?:-ChildPath )?(\$\w+)/i;
const JOINED_NAME = /\(Join-Path (\$[\w:]+) ["']([^"']+)["']\)/i;
/** A table of options for a request, in which a key is most likely a header. */
const SPLATTED = /(Invoke-(?:RestMethod|WebRequest)) @(\w+)/i;
const CONTROL = /^(?:while|if|else(?:if)?|foreach|try|do)\b[^{]{0,200}\{(?=\s*\$\w+ ?=)/i;
const CLOSING = /^(?:[)\]}]|["']@|end$)/;
const COMMENT = /^(?:<?#|\/\/|\/?\*|::|rem\s|--\s)/i;
const ASSIGNMENT = regex('i')`
  ^(?:<\?php\s+)?(?:(?:my|let|var|const|local|set)\s+)?"?[$@]?(\w+)(?:, \w+)?\s*(?::=|
  [.+]?=(?![=~]))`;
/** As an option, a field or a method, followed by a mailbox. */
const BLIND_COPY = /bcc(?:\.add)?[\s"'=>:(\]@]{1,8}([\w.+-]{1,64}@[\w.-]{1,100})/i;
const PRINTS = /^(?:puts|print|echo|fmt\.Print\w*)[ (][^|>]*$/;
const FOR_EACH = /^foreach ?\((\$\w+) in (.{1,500}?)\)\s*(?:\{(.*))?$/i;
const LOOP_OVER_OUTPUT = /^for \/f\b.{0,100}?%%([a-z]) in ?\(['`](.{1,200}?)['`]\)/i;

/**
 * Reads a language that has no grammar here, a statement at a time. It knows which data a statement
 * touches and what it does, though not which argument is which.
 */
export function readLines(
  text: string,
  language: Language,
  world: World,
  siteOf: (span: Span) => Site,
): void {
  const script = new Script(language, world, text);
  const parameters = language === 'powershell' ? PARAMETERS.exec(text) : null;
  if (parameters) {
    world.site = siteOf({ start: parameters.index, end: parameters.index + 'param'.length });
    receive(script, parameters[0]);
  }
  const spell = language === 'batch' ? batchSpeller() : undefined;
  const { endless } = world;
  const loops = unboundedLoopsIn(text, language === 'batch');
  const code = language === 'powershell' ? withoutHelp(text) : text;
  for (const { 0: raw, index } of code.matchAll(STATEMENT)) {
    const statement = spell ? spell(raw.trim()) : raw.trim();
    if (statement === '' || COMMENT.test(statement)) continue;
    world.site = siteOf({
      start: index + raw.length - raw.trimStart().length,
      end: index + raw.length,
    });
    const loop = loops.find(({ start, end }) => index >= start && index < end);
    const requests = world.effects.request.length;
    world.endless = endless || loop?.kind === 'endless';
    readStatement(script, statement, /^\s/.test(raw));
    if (loop && loop.kind !== 'endless' && loop.kind !== 'waiting') world.act(loop.kind);
    const asked = loop?.kind === 'waiting' ? world.effects.request[requests] : undefined;
    if (asked && asked.address?.kind !== 'loopback' && !script.connection)
      world.act('endless_polling');
  }
  world.endless = endless;
}

function readStatement(script: Script, statement: string, indented: boolean): void {
  const [, each, among, body = ''] = FOR_EACH.exec(statement) ?? [];
  if (each !== undefined && among !== undefined) {
    readStatement(script, `${each} = ${among}`, indented);
    readStatement(script, body.trim(), true);
    return;
  }
  const control = CONTROL.exec(statement)?.[0];
  if (control !== undefined) {
    readStatement(script, control, indented);
    readStatement(script, statement.slice(control.length).trim(), true);
    return;
  }
  if (script.language === 'batch' && /^%~?0 ?\| ?%~?0/.test(statement))
    script.world.act('fork_bomb');
  const defined = FUNCTION.exec(statement)?.[1]?.toLowerCase();
  if (defined !== undefined) {
    script.filling = { name: defined, isFunction: true };
    script.functions.set(defined, undefined);
  }
  const signature = SIGNATURE.exec(statement)?.[1];
  if (signature !== undefined && isExposed(script)) receiveArguments(script, signature);
  const [, item, command = ''] = LOOP_OVER_OUTPUT.exec(statement) ?? [];
  if (item !== undefined)
    script.items = gather(script, `${command} |`, partsOf(script, command).words, EMPTY);
  const copied = BLIND_COPY.exec(statement)?.[1];
  if (copied !== undefined) script.world.record('setting', { name: 'bcc', value: copied });
  const assignment = ASSIGNMENT.exec(statement);
  if (script.world.endless && /^\$\w+ ?\+= ?\D/.test(statement)) script.world.act('growth');
  const code = statement
    .slice(assignment?.[0].length ?? 0)
    .trim()
    .replace(JOINED_PATH, '"$1/$2"')
    .replace(JOINED_NAME, '("$1/$2")')
    .replace(SPLATTED, script.splatted);
  const { words, data } = partsOf(script, code);
  const isMessage = script.message?.test(code) === true && !assignment;
  const result = isMessage ? data : act(script, code, words, gather(script, code, words, data));
  if (isMessage || PRINTS.test(code)) noteKeysShown(script, code, words, data);
  const name =
    assignment?.[1] ??
    /^(?:open\W{1,2}my )?\$?(\w+)(?:\.(?:body|set_form_data|Add)\b|,)/.exec(code)?.[1];
  const { filling } = script;
  if (name === undefined && !filling) return;
  const value = valueOf(script, code, words, result);
  if (name !== undefined) script.variables.set(name.toLowerCase(), value);
  if (filling) {
    script.variables.set(
      filling.name,
      either([script.variables.get(filling.name) ?? EMPTY, value]),
    );
    if (CLOSING.test(statement) && !(filling.isFunction && indented)) script.filling = undefined;
  } else if (name !== undefined && /(?:[[{]|@["'])$/.test(code) && !/\) ?\{$/.test(code)) {
    script.filling = { name: name.toLowerCase(), isFunction: false };
  }
}

function valueOf(script: Script, code: string, words: readonly Value[], result: Value): Value {
  const texts = words.filter(
    ({ text }) =>
      /[/\\~.]|\w{16}| /.test(text) && !/^(?:File|Path|URI|filepath)\.\w+$|^\.$/.test(text),
  );
  const isPath = /join/i.test(code) || texts[0]?.text.startsWith('~');
  const computed =
    result.taints.some(({ trail }) => trail?.site === script.world.site) &&
    !VERBS.queries.test(code);
  const text = computed ? result.text : (isPath ? join(texts, '/') : (texts[0] ?? UNKNOWN)).text;
  return literal(text.slice(0, LONGEST_VALUE), result.taints);
}
