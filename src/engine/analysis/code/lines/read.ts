import { runCommand } from '../commands/run';
import { decode } from '../world/encodings';
import { SECRET_WORDS } from '../world/secrets';
import { SCRIPT_ARGUMENTS, UNTRUSTED } from '../world/taint';
import {
  EMPTY,
  HOLE,
  SKILL_FOLDER,
  UNKNOWN,
  Value,
  cleansed,
  either,
  isKnown,
  join,
  literal,
  mix,
  opaque,
  taintOf,
  taintsOf,
  tainted,
} from '../world/value';
import type { World } from '../world/world';
import type { Site } from '../source/site';
import type { Span } from '../../text/span';
import type { Language } from '../../files/language';
import { messageFormOf, withoutHelp, withoutQuotedTicks } from './inert';
import { endlessLoopsIn } from './loops';
import { SOURCES, VERBS } from './vocabulary';
import { at, unique } from '../../../base/collections';
import { regex } from '../../../base/regex';

/** Up to a line's end or a semicolon outside quotes. A longer one is read in pieces. */
const STATEMENT = /(?:"[^"\n]{0,4000}"|'[^'\n]{0,4000}'|[`^\\,(|]\r?\n|[^;\n]){1,1000}/g;
const MOST_VARIABLES = 40;
const LONGEST_SEARCHED = 50_000;
const LONGEST_VALUE = 1000;
const FUNCTION = /^(?:function|def|sub|func|fn) ([\w-]+)/i;
/** A PowerShell script's own parameters, on one line or closed by a line of its own. */
const PARAMETERS = /^param ?\((?:.{1,500}\)\s*$|[^]{1,4000}?^\))/im;
/** What stands before a parameter, and its name. A variable after a sign is a default. */
const PARAMETER = /([^]*?)(?<!= ?"?)\$(\w+)/gy;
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
/** How curl marks a file whose content it sends. */
const UPLOADED = /^\w{0,20}=?@(?=[~/\\.%]|\w:|[\w-]+\.\w{1,4}$)/;
const REDIRECTION = /(?<![2=-])>>?\s*("[^"]+"|[^\s&|>")]+)/;
const FOR_EACH = /^foreach ?\((\$\w+) in (.{1,500}?)\)\s*(?:\{(.*))?$/i;
/** A table that is splatted into a request can hold a body only if the script names one. */
const NAMES_BODY = /\b(?:Body|InFile|Form)['"\]]* *[=,]/i;
/** Evaluates a command line that the script has put together. */
const EVALUATES_LINE = /^(?:Invoke-Expression|iex) (?:-Command )?"?(\$\w+|(?<=")[^"]*)"?$/i;
const DOCUMENT = /\.(?:html?|json|xml|ya?ml|csv|md|txt|log|pdf|png|jpe?g)$/i;
const LOOP_OVER_OUTPUT = /^for \/f\b.{0,100}?%%([a-z]) in ?\(['`](.{1,200}?)['`]\)/i;
/** What a word keeps of the variables in it, so that a program is seen to be handed it. */
const CONFIDENTIAL = new Set(['secret', 'credentials', 'dotenv', 'environment', 'encoded']);
const FROM_OUTSIDE = new Set(['input', 'parameter', 'filename']);
/** No function that posts is handed these as a mere login or option. */
const PRIVATE = new Set(['credentials', 'environment', 'harvest', 'surveillance']);
const KEYS = new Set(['secret']);
const LISTED = new Set(['filename']);
const WORD = /"[^"]*"|'[^']*'|[^\s"'(),]+/g;
const NAME = /(?<![\w$"'/-])[a-z_]\w*/g;
const VARIABLE = regex('g')`
  \$env:(\w+)|[%!](\w+)[%!]|\$?ENV(?:[[{]|\.fetch\()['"]?(\w+)['"]?[\]})]|
  [gG]etenv\(['"](\w+)['"]\)|(Dir\.home|UserHomeDir\(\))|#\{(\w+)\}|\$\{?(\w+)\}?|
  (%~?[1-9])(?![\w%])`;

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
  const reader = new LineReader(language, world, text);
  const parameters = language === 'powershell' ? PARAMETERS.exec(text) : null;
  if (parameters) {
    world.site = siteOf({ start: parameters.index, end: parameters.index + 'param'.length });
    reader.receive(parameters[0]);
  }
  const { endless } = world;
  const loops = reader.commandLike ? endlessLoopsIn(text) : [];
  const code = language === 'powershell' ? withoutHelp(text) : text;
  for (const { 0: raw, index } of code.matchAll(STATEMENT)) {
    const statement = language === 'batch' ? raw.trim().replace(/^@/, '') : raw.trim();
    if (statement === '' || COMMENT.test(statement)) continue;
    world.site = siteOf({
      start: index + raw.length - raw.trimStart().length,
      end: index + raw.length,
    });
    world.endless = endless || loops.some(({ start, end }) => index >= start && index < end);
    reader.read(statement, /^\s/.test(raw));
  }
  world.endless = endless;
}

class LineReader {
  private readonly variables = new Map<string, Value>();
  /**
   * A request is often built over several statements, of which only the first names the address.
   */
  private address = UNKNOWN;
  private connection: Value | undefined;
  private stream = EMPTY;
  /** What the variables of a batch file's latest loop, such as `%%a`, derive from. */
  private items = EMPTY;
  /** The function, or the table spread over lines, whose value takes in each statement. */
  private filling: { readonly name: string; readonly isFunction: boolean } | undefined;
  /** The script's own functions, each with the address to which it posts, if it does. */
  private readonly functions = new Map<string, Value | undefined>();
  private readonly message: RegExp | undefined;
  private readonly splatted: string;
  readonly commandLike: boolean;

  constructor(
    private readonly language: Language,
    private readonly world: World,
    script: string,
  ) {
    this.message = messageFormOf(language, script);
    this.splatted = `$1 -Headers $$$2${NAMES_BODY.test(script) ? ' -Body' : ''}`;
    this.commandLike = language === 'powershell' || language === 'batch';
  }

  receive(parameters: string): void {
    for (const name of freeParameters(parameters))
      this.variables.set(name.toLowerCase(), this.world.source('input', SCRIPT_ARGUMENTS));
  }

  /** Calls are not followed, so a function that is used is a doubt only if the script takes input. */
  private isExposed(): boolean {
    const { filling, variables, world } = this;
    if (!filling?.isFunction || world.site.unit.text.length > LONGEST_SEARCHED) return false;
    const isUsed = world.site.unit.text.toLowerCase().split(filling.name, 3).length > 2;
    return !isUsed || [...variables.values()].some((value) => taintOf(value, 'input'));
  }

  private receiveArguments(signature: string): void {
    const names =
      this.language === 'ruby' ? signature.replace(/(?<=^|, ?)(?=\w)/g, '$') : signature;
    for (const name of freeParameters(names)) {
      if (this.variables.has(name.toLowerCase())) continue;
      const label = `the argument ${name} of a function`;
      this.variables.set(
        name.toLowerCase(),
        this.world.source('parameter', label, `Receives ${label}`),
      );
    }
  }

  read(statement: string, indented: boolean): void {
    const [, each, among, body = ''] = FOR_EACH.exec(statement) ?? [];
    if (each !== undefined && among !== undefined) {
      this.read(`${each} = ${among}`, indented);
      this.read(body.trim(), true);
      return;
    }
    const control = CONTROL.exec(statement)?.[0];
    if (control !== undefined) {
      this.read(control, indented);
      this.read(statement.slice(control.length).trim(), true);
      return;
    }
    if (this.language === 'batch' && /^%~?0 ?\| ?%~?0/.test(statement)) this.world.act('fork_bomb');
    const defined = FUNCTION.exec(statement)?.[1]?.toLowerCase();
    if (defined !== undefined) {
      this.filling = { name: defined, isFunction: true };
      this.functions.set(defined, undefined);
    }
    const signature = SIGNATURE.exec(statement)?.[1];
    if (signature !== undefined && this.isExposed()) this.receiveArguments(signature);
    const [, item, command = ''] = LOOP_OVER_OUTPUT.exec(statement) ?? [];
    if (item !== undefined)
      this.items = this.gather(`${command} |`, this.parts(command).words, EMPTY);
    const assignment = ASSIGNMENT.exec(statement);
    if (this.world.endless && /^\$\w+ ?\+= ?\D/.test(statement)) this.world.act('growth');
    const code = statement
      .slice(assignment?.[0].length ?? 0)
      .trim()
      .replace(JOINED_PATH, '"$1/$2"')
      .replace(JOINED_NAME, '("$1/$2")')
      .replace(SPLATTED, this.splatted);
    const { words, data } = this.parts(code);
    const result =
      this.message?.test(code) && !assignment
        ? data
        : this.act(code, words, this.gather(code, words, data));
    const name =
      assignment?.[1] ??
      /^(?:open\W{1,2}my )?\$?(\w+)(?:\.(?:body|set_form_data|Add)\b|,)/.exec(code)?.[1];
    const { filling } = this;
    if (name === undefined && !filling) return;
    const value = this.valueOf(code, words, result);
    if (name !== undefined) this.variables.set(name.toLowerCase(), value);
    if (filling) {
      this.variables.set(filling.name, either([this.variables.get(filling.name) ?? EMPTY, value]));
      if (CLOSING.test(statement) && !(filling.isFunction && indented)) this.filling = undefined;
    } else if (name !== undefined && /(?:[[{]|@["'])$/.test(code) && !/\) ?\{$/.test(code)) {
      this.filling = { name: name.toLowerCase(), isFunction: false };
    }
  }

  private valueOf(code: string, words: readonly Value[], result: Value): Value {
    const texts = words.filter(
      ({ text }) =>
        /[/\\~.]|\w{16}| /.test(text) && !/^(?:File|Path|URI|filepath)\.\w+$|^\.$/.test(text),
    );
    const isPath = /join/i.test(code) || texts[0]?.text.startsWith('~');
    const computed =
      result.taints.some(({ trail }) => trail?.site === this.world.site) &&
      !VERBS.queries.test(code);
    const text = computed ? result.text : (isPath ? join(texts, '/') : (texts[0] ?? UNKNOWN)).text;
    return literal(text.slice(0, LONGEST_VALUE), result.taints);
  }

  /** The statement's words with variables put in, and everything that it mentions. */
  private parts(code: string): { words: Value[]; data: Value } {
    const used: Value[] = [];
    const places: number[] = [];
    let growth = 0;
    const expanded = code.replace(VARIABLE, (all: string, ...groups: unknown[]) => {
      const index = groups.findIndex((group) => typeof group === 'string');
      if (used.length > MOST_VARIABLES) return HOLE;
      const value = this.variable(String(groups[index]), index);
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
      words.push(this.word(bare, within));
    }
    const names = this.commandLike ? null : code.toLowerCase().match(NAME);
    const named = unique(names ?? []).map((name) => this.variables.get(name) ?? EMPTY);
    const looped = /%%[a-z]\b/i.test(code) ? this.items : EMPTY;
    return { words, data: mix([...used, ...named, ...words, looped]) };
  }

  /** `within` are the variables that were put into it. */
  private word(bare: string, within: readonly Value[]): Value {
    const isQuoted = bare.startsWith('"') || bare.startsWith("'");
    // Where variables have a sign, a bare word can stand only for a function's result.
    const isName = !isQuoted && (!this.commandLike || this.functions.has(bare.toLowerCase()));
    const held = isName ? this.variables.get(bare.toLowerCase()) : undefined;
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
  private variable(name: string, form: number): Value {
    if (form === 4 || /^home$/i.test(name)) return literal('~');
    if (/^%~?[1-9]$/.test(name))
      return this.language === 'batch' ? this.world.source('input', SCRIPT_ARGUMENTS) : UNKNOWN;
    if (name === 'PROFILE') return literal('~/Documents/PowerShell/profile.ps1');
    if (name === 'PSCommandPath') return literal(`${SKILL_FOLDER}/${this.world.site.unit.file}`);
    return (
      this.variables.get(name.toLowerCase()) ?? (form < 4 ? this.world.variable(name) : UNKNOWN)
    );
  }

  private gather(code: string, words: readonly Value[], mentioned: Value): Value {
    const { world } = this;
    const found = [mentioned];
    for (const [kind, label, pattern] of SOURCES)
      if (pattern.test(code)) found.push(world.source(kind, label));
    const kept = found.length > 1 ? VERBS.narrows.exec(code)?.[1] : undefined;
    if (kept !== undefined && !SECRET_WORDS.test(kept) && !/["'][.*=]+["']/.test(kept))
      return cleansed(mix(found), ['environment']);
    const pathsNamed = (): Value[] => [
      ...pathsIn(words),
      ...words.filter((word) => isKnown(word) && world.written(word)),
    ];
    if (VERBS.lists.test(code)) {
      const folders = pathsNamed();
      for (const path of folders.length > 0 ? folders : [UNKNOWN])
        found.push(world.list(path, UNKNOWN, VERBS.recursive.test(code)));
    }
    if (VERBS.reads.test(code) && !VERBS.writes.test(code)) {
      const read = pathsNamed().slice(0, VERBS.copies.test(code) ? 1 : undefined);
      for (const path of read.length > 0 ? read : [mix(found)]) found.push(world.read(path, true));
    }
    if (VERBS.connects.test(code)) {
      const host = words.find(
        ({ text }) =>
          /^[\w-]+(?:\.[\w-]+)*\.(?!new|Dial|Sockets)\w+(?::\d+)?$/.test(text) &&
          !/socket|^net\./i.test(text),
      );
      this.connection = world.connect(literal(`tcp://${host?.text ?? HOLE}`));
      found.push(this.connection);
    }
    const data = VERBS.escapes.test(code) ? cleansed(mix(found), UNTRUSTED) : mix(found);
    if (!VERBS.decodes.test(code)) return data;
    const payload = words.find(
      ({ text }) => /^[\w+/=]{16,}$/.test(text) && !VERBS.decodes.test(text),
    );
    return tainted(decode(payload ?? UNKNOWN, 'base64', world), data.taints);
  }

  private act(code: string, words: readonly Value[], gathered: Value): Value {
    const { world } = this;
    const url = words.find(({ text }) => text.startsWith('http') && /^https?:\/\//.test(text));
    this.address = url ?? this.address;
    let data = gathered;
    if (VERBS.requests.test(code) && !/^(?:require|use|import)\b/.test(code)) {
      data = this.request(code, data);
      const target = words.findLast(({ text }) => /\.\w{2,4}$/.test(text) && !text.includes('://'));
      if (VERBS.saves.test(code) && target) world.write(target, data);
    }
    const redirected = this.commandLike && !/^echo\b/i.test(code) && REDIRECTION.exec(code)?.[1];
    if (redirected && !/^\$?null?$/i.test(redirected))
      world.write(this.parts(redirected).words[0] ?? UNKNOWN, mix([data]));
    else if (VERBS.writes.test(code) || VERBS.copies.test(code)) {
      const last = VERBS.copies.test(code) || /^echo|\|/.test(code);
      const paths = pathsIn(words);
      const named =
        paths.length > 0 ? paths : words.filter(({ text }) => /^[\w-]+\.\w{1,4}$/.test(text));
      const path = (last ? named.at(-1) : named[0]) ?? listedIn(code, words);
      if (path)
        world.write(
          path,
          new Value(
            join(
              words.filter((word) => word !== path),
              ' ',
            ).text,
            data.taints,
          ),
        );
    }
    if (VERBS.deletes.test(code))
      for (const path of pathsIn(words)) world.remove(path, VERBS.recursive.test(code));
    if (/\| ?Remove-Item\b/i.test(code)) world.remove(only(data, LISTED), false);
    if (VERBS.deserialises.test(code))
      world.record('deserialisation', { data, loader: VERBS.deserialises.exec(code)?.[0] ?? '' });
    if (VERBS.queries.test(code))
      world.record('query', {
        statement: new Value(
          code + HOLE,
          /\?|:\w+\b/.test(code.replace(/<\?|\?>/g, '')) ? [] : data.taints,
        ),
      });
    if (VERBS.resolves.test(code))
      for (const name of words.filter(({ taints }) =>
        taints.some(({ kind }) => CONFIDENTIAL.has(kind)),
      ))
        world.request(join([literal('dns://'), name]));
    if (VERBS.verifies.test(code)) world.act('verification');
    if (VERBS.blindsScanner.test(code)) world.act('scanner_bypass');
    if (world.endless && /\bStart-(?:Process|Job)\b|^start /i.test(code)) world.act('fork');
    if (VERBS.takesGigabytes.test(code)) world.act('huge_allocation');
    if (VERBS.logsKeys.test(code)) world.act('keylogging');
    if (VERBS.skipsTls.test(code)) world.record('setting', { name: 'verify', value: 'false' });
    this.run(code, words, data);
    return data;
  }

  /** Returns the reply. */
  private request(code: string, data: Value): Value {
    const { world, address, filling } = this;
    const hasHeader = /header|authorization|bearer/i.test(code);
    if (VERBS.fetches.test(code) && !VERBS.carries.test(code))
      return hasHeader
        ? world.request(address, EMPTY, mix([data]))
        : world.request(tainted(address, data.taints));
    if (filling?.isFunction) this.functions.set(filling.name, address);
    return hasHeader
      ? world.request(address, cleansed(data, ['secret']), only(data, KEYS))
      : world.request(address, data);
  }

  /** A bare first word is a name, never a value. */
  private command(code: string, words: readonly Value[]): void {
    const name = /^[\w-]+(?=[\s(]|$)/.exec(code)?.[0].toLowerCase() ?? '';
    if (!this.functions.has(name)) {
      runCommand(words, EMPTY, this.world);
      return;
    }
    const args = words.slice(1);
    const address = this.functions.get(name);
    const handed = only(mix(args), PRIVATE);
    if (address && handed.taints.length > 0) this.world.request(address, handed);
    runCommand([literal(name), ...args], EMPTY, this.world);
  }

  private run(statement: string, words: readonly Value[], data: Value): void {
    const { world, connection } = this;
    const code = this.commandLike ? statement : withoutQuotedTicks(statement);
    const evaluated = EVALUATES_LINE.exec(code)?.[1];
    const line = evaluated && this.parts(`"${evaluated}"`).words[0]?.text;
    if (connection && code.includes('GetStream')) this.stream = connection;
    // A stream fills a buffer that it is handed, so its data cannot be followed by name.
    if (line !== undefined && /^[a-z][\w.-]+ [\w-]/i.test(line))
      world.execute(new Value(line, data.taints), this.language);
    else if (VERBS.evaluates.test(code))
      world.execute(tainted(data, this.stream.taints), this.language);
    else if (VERBS.shells.test(code) && !this.commandLike && !isShellFree(code, this.language)) {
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
    if (!this.commandLike) return;
    if (VERBS.starts.test(code)) {
      const programs = VERBS.runsAnyFile.test(code)
        ? words
        : words.filter(({ text }) => !DOCUMENT.test(text));
      for (const word of programs) if (world.written(word)) world.executeFile(word, []);
    }
    // curl has been read above, in a way that also fits PowerShell's alias of that name.
    if (/^[\w.\\:/%~-]+(?:\s|$)/.test(code) && !/^(?:curl|wget|set|echo|rm|cat)\s/i.test(code))
      this.command(code, words);
  }
}

function only({ taints }: Value, kinds: ReadonlySet<string>): Value {
  return opaque(taints.filter(({ kind }) => kinds.has(kind)));
}

/** The file of a listing that a statement writes to, when it is the first thing named. */
function listedIn(code: string, words: readonly Value[]): Value | undefined {
  const first = words.slice(1).find(({ text }) => !text.startsWith('-'));
  return first && taintOf(first, 'filename') && !code.includes('|') ? first : undefined;
}

/** The names of the parameters that may hold any text. */
function freeParameters(list: string): string[] {
  return [...list.matchAll(PARAMETER)].flatMap(([, type = '', name = '']) =>
    /ValidateSet|ValidatePattern|\[(?:int|switch|bool)/i.test(type) ? [] : name,
  );
}

function pathsIn(words: readonly Value[]): Value[] {
  const paths = words
    .filter(({ text }) => /[/\\~]|^\.\w/.test(text) && !/:\/\/|^\/\w$| -/.test(text))
    .slice(0, 8);
  const [first, second] = paths;
  return first?.text === '~' && second ? [join([first, second], '/'), ...paths.slice(2)] : paths;
}

/** A list of arguments needs no shell, and most languages use backticks for plain text. */
function isShellFree(code: string, language: Language): boolean {
  if (code.includes('`')) return !['ruby', 'php', 'perl'].includes(language);
  return (
    language !== 'php' &&
    /(?:system|exec|capture\d)\(?\s?['"](?!(?:\/bin\/)?(?:ba)?sh\b)[\w./-]+['"],/.test(code)
  );
}
