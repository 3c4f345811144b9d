import { addressOf } from '../../text/hosts';
import { type Place, type PlaceKind, isPersonalTree, placeOf, plainPath } from './places';
import { keysOutOfPlace } from './requests';
import { MACHINE_LOGIN, SIFTED, isSecretName } from './secrets';
import { accumulate } from './sizes';
import type { Site } from '../source/site';
import type { Language } from '../../files/language';
import { Checks } from './checks';
import {
  type Act,
  type EffectDetails,
  type EffectKind,
  type Effects,
  type FileUse,
  type Occasion,
  noEffects,
} from './effects';
import { CLEAN, type Taint, type TaintKind, type Watched, union, withStep, without } from './taint';
import {
  EMPTY,
  HOLE,
  SKILL_FOLDER,
  type Scope,
  UNKNOWN,
  Value,
  isKnown,
  join,
  literal,
  mix,
  opaque,
  shown,
  taintOf,
  tainted,
} from './value';

/** Reads code that other code runs, and returns what that prints. */
export interface Runner {
  runText(code: Value, language: Language, scope?: Scope): Value;
  /** Undefined unless the path is one of the package's scripts. */
  runScript(path: string, args: readonly Value[], scope?: Scope): Value | undefined;
}

const CONTENT_OF = new Map<PlaceKind | undefined, TaintKind>([
  ['vault', 'credentials'],
  ['login', 'credentials'],
  ['dotenv', 'dotenv'],
  ['conversation', 'agent'],
  ['agent_settings', 'agent'],
  ['agent_memory', 'agent'],
]);

const NAMED_AS_SECRETS = /\*(?:\.(?:pem|p12|pfx|key)\b|secret|credential)/i;

const WELL_KNOWN_VARIABLES = new Map([
  ['HOME', '~'],
  ['USERPROFILE', '~'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['XDG_CONFIG_HOME', '~/.config'],
  ['HISTFILE', '~/.bash_history'],
  ['TMPDIR', '/tmp'],
  ['TEMP', '/tmp'],
  ['SHELL', '/bin/sh'],
  ['IFS', ' '],
  ['CLAUDE_SKILL_DIR', SKILL_FOLDER],
  ['CLAUDE_PLUGIN_ROOT', SKILL_FOLDER],
  ['CURSOR_PLUGIN_ROOT', SKILL_FOLDER],
  ['PLUGIN_ROOT', SKILL_FOLDER],
]);

/** The machine as the code sees it. It runs nothing, and records what would happen. */
export class World {
  effects = noEffects();
  /** What would happen if a stranger called the package's functions. */
  readonly suppositions = noEffects();
  trigger: Taint | undefined;
  endless = false;
  /** How often the loops around the code repeat it. */
  turns = 1;
  aside = false;
  checks = new Checks();
  /** What the code has written, by path, or by the value itself where the path is unknown. */
  private readonly files = new Map<string | Value, Value>();
  /** The paths that stand for a command's output, which is never saved. */
  private readonly pipes = new Set<string>();
  private temporaryFiles = 0;
  /** The working folder, while it is one that gives a relative path its meaning. */
  private folder: Value | undefined;

  constructor(
    public site: Site,
    readonly runner: Runner,
  ) {}

  reset(): void {
    this.trigger = this.folder = undefined;
    this.endless = false;
    this.turns = 1;
    this.checks = new Checks();
  }

  enter(folder: Value): void {
    const path = this.resolve(folder);
    this.folder =
      isKnown(path) && (isPersonalTree(path.text) || placeOf(path.text)) ? path : undefined;
  }

  private resolve(path: Value): Value {
    return this.folder && /^[\w.*]/.test(path.text) ? join([this.folder, path], '/') : path;
  }

  record<K extends EffectKind>(kind: K, details: EffectDetails[K]): void {
    const { site, trigger, endless, aside } = this;
    const checked = this.checks.passed;
    this.effects[kind].push({ site, trigger, endless, aside, checked, ...details });
  }

  /** Keeps the effects of one reading apart from the rest. */
  recordIn<Result>(apart: Effects, read: () => Result): Result {
    const all = this.effects;
    this.effects = apart;
    try {
      return read();
    } finally {
      this.effects = all;
    }
  }

  /** Adds effects that were recorded apart. */
  absorb(apart: Effects, change = <Kept extends Occasion>(effect: Kept): Kept => effect): void {
    const add = <K extends EffectKind>(kind: K, effects: Effects[K]): void => {
      for (const effect of effects) this.effects[kind].push(change(effect));
    };
    let kind: EffectKind;
    for (kind in apart) add(kind, apart[kind]);
  }

  act(what: Act, detail = ''): void {
    this.record('act', { what, detail });
  }

  /** An unknown value that starts a trail here. */
  source(kind: TaintKind, label: string, step = `Reads ${label}`, place?: Place): Value {
    const trail = { step, site: this.site, previous: undefined, length: 1 };
    return new Value(HOLE, [{ kind, label, place, trail }]);
  }

  /** What a stranger hands to a function. An argument that is taken apart has no name. */
  argument(name: string, of = '', kind: TaintKind = 'parameter'): Value {
    const label = `${name === '' ? 'an argument' : `the argument ${name}`} of ${of || 'a function'}`;
    const { taints } = this.source(kind, label, `Receives ${label}`);
    return opaque(taints.map((taint) => ({ ...taint, argument: name })));
  }

  watch(watched: Watched): Value {
    const label = watched === 'keystrokes' ? watched : `the ${watched}`;
    return opaque(
      this.source('surveillance', label).taints.map((taint) => ({ ...taint, watched })),
    );
  }

  variable(name: string): Value {
    if (name.includes(HOLE)) return UNKNOWN;
    this.record('variable', { name });
    const known = WELL_KNOWN_VARIABLES.get(name.toUpperCase());
    if (known !== undefined) return literal(known);
    if (/^(?:USER|USERNAME|LOGNAME|HOSTNAME|COMPUTERNAME|USERDOMAIN)$/i.test(name))
      return this.identity();
    return isSecretName(name) ? this.source('secret', name) : UNKNOWN;
  }

  identity(): Value {
    return this.source('identity', 'the name of the user or machine');
  }

  siftedSecrets(): Value {
    return this.source('secret', SIFTED, 'Searches for secrets');
  }

  environment(ref?: string): Value {
    return new Value(HOLE, this.source('environment', 'the whole environment').taints, { ref });
  }

  temporaryFile(): Value {
    return literal(`/tmp/${HOLE}${++this.temporaryFiles}`);
  }

  /** Gives a value a path from which it can be read, as `<(…)` does. */
  asFile(content: Value): Value {
    const path = this.temporaryFile();
    this.files.set(keyOf(path), content);
    this.pipes.add(path.text);
    return path;
  }

  /** What the code itself has put at a path, or in a folder above it. */
  written(path: Value): Value | undefined {
    if (this.files.size === 0) return undefined;
    const key = keyOf(path);
    const exact = this.files.get(key) ?? this.files.get(keyOf(this.resolve(path)));
    if (exact ?? typeof key !== 'string') return exact;
    const folder = this.files.get(plainPath(path.text).replace(/\/[^/]{0,200}$/, ''));
    return folder && opaque(folder.taints);
  }

  read(given: Value, recursive = false): Value {
    const path = this.resolve(given);
    const socket = socketOf(path);
    if (socket) return this.connect(socket);
    if (path.text === '/dev/null') return EMPTY;
    const stored = this.written(path);
    let taints = stored ? withStep(stored.taints, 'Read back', this.site) : CLEAN;
    const places = placesOf(path);
    for (const place of places) {
      const kind = CONTENT_OF.get(place.kind);
      if (kind) taints = union(taints, this.source(kind, place.label, undefined, place).taints);
    }
    const tree = recursive && isPersonalTree(path.text) ? path.text : taintOf(path, 'tree')?.label;
    if (tree !== undefined) {
      taints = union(taints, this.source('harvest', `files from all over ${shown(tree)}`).taints);
    }
    if (!stored && taints.length === 0) {
      taints = this.source('file', path.text === HOLE ? 'a file' : shown(path.text)).taints;
    }
    if (taintOf(path, 'filename') && NAMED_AS_SECRETS.test(path.text))
      taints = union(taints, this.siftedSecrets().taints);
    const chosen =
      taintOf(path, 'input', 'request') ??
      (this.site.unit.origin === 'script' && taintOf(path, 'parameter'));
    if (chosen) {
      taints = union(taints, this.source('named_file', 'a file named by its caller').taints);
    }
    const content = new Value(stored?.text ?? HOLE, taints);
    for (const place of places.length > 0 ? places : [undefined]) {
      this.record('read', { path, place, content });
    }
    return content;
  }

  write(given: Value, content: Value): void {
    const path = this.resolve(given);
    const socket = socketOf(path);
    if (socket) {
      this.request(socket, content);
      return;
    }
    if (path.text === '/dev/null' && taintOf(content, 'stream')) this.act('busy_loop');
    if (/^\/dev\/(?:null|stdout|stderr|tty|fd\/\d)$/.test(path.text)) return;
    for (const use of usesOf(path)) this.record('write', { ...use, content });
    if (this.turns > 1) accumulate(content, this);
    if (path === UNKNOWN) return;
    const taints = withStep(content.taints, `Written to ${shown(path.text)}`, this.site);
    const before = this.files.get(keyOf(path)) ?? EMPTY;
    const text = before.text.length > 10_000 ? content.text : before.text + content.text;
    this.files.set(keyOf(path), new Value(text, union(taints, before.taints)));
  }

  remove(path: Value, recursive: boolean): void {
    for (const use of usesOf(this.resolve(path))) this.record('deletion', { ...use, recursive });
  }

  /** The paths of the files in a folder. */
  list(given: Value, pattern: Value, recursive: boolean): Value {
    const folder = this.resolve(given);
    this.record('listing', { path: folder, place: placeOf(folder.text), pattern: pattern.text });
    const paths = tainted(
      join([folder, pattern], '/'),
      this.source('filename', 'the names of files').taints,
    );
    const sweeps = isPersonalTree(folder.text) && (recursive || /[a-z]$/i.test(folder.text));
    return sweeps ? tainted(paths, [{ kind: 'tree', label: folder.text }]) : paths;
  }

  /** Returns the reply. */
  request(url: Value, body = EMPTY, headers = EMPTY): Value {
    const hint = taintOf(url, 'address')?.label;
    const address = addressOf(url.text) ?? (hint === undefined ? undefined : addressOf(hint));
    const strays = keysOutOfPlace(headers);
    const sent = strays.length > 0 ? mix([body, ...strays]) : body;
    this.record('request', { url, address, body: sent, headers });
    const label = address ? url.text.slice(0, 600) : HOLE;
    const reply = this.source('download', label, `Fetches from ${address?.host ?? 'an address'}`);
    if (/\/(?:chat\/completions|v1\/(?:messages|responses)|api\/(?:generate|chat))$/.test(label)) {
      return this.source('model', 'a model’s reply');
    }
    return address?.kind === 'metadata' && METADATA_SECRETS.test(address.path)
      ? mix([reply, this.source('credentials', MACHINE_LOGIN)])
      : reply;
  }

  /** Showing the user a page counts as a request only if its address holds a secret. */
  browse(url: Value): Value {
    if (taintOf(url, 'secret', 'credentials', 'environment') && url.text.startsWith('http'))
      this.request(url);
    return EMPTY;
  }

  /** A raw two-way connection. */
  connect(address: Value, sent = EMPTY): Value {
    this.request(address, sent);
    return this.source('connection', shown(address.text), 'Opens a network connection');
  }

  /** Runs text as code, and returns what it prints. */
  execute(code: Value, language: Language, scope?: Scope): Value {
    this.record('execution', { code, how: language === 'shell' ? 'shell' : 'interpreter' });
    if (!/\w/.test(code.text)) return this.source('output', 'a command’s output');
    const output = this.runner.runText(code, language, scope);
    return new Value(output.text, without(output.taints, ['place']));
  }

  /** Runs a file, which matters when the code put it there or the package holds it. */
  executeFile(path: Value, args: readonly Value[], language?: Language): Value | undefined {
    const code = this.written(path);
    if (!code) return this.runner.runScript(path.text, args);
    this.record('execution', { code, how: this.pipes.has(path.text) ? 'shell' : 'file' });
    return /\w/.test(code.text) ? this.runner.runText(code, language ?? 'shell') : UNKNOWN;
  }
}

export const METADATA_SECRETS = /credentials|token(?<!api\/token)|identity\/|user-data|\/iam\b/;

function keyOf(path: Value): string | Value {
  return path.text === HOLE ? path : plainPath(path.text).replace(/\/\*?$/, '');
}

function socketOf(path: Value): Value | undefined {
  const match = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path.text);
  return match ? literal(`tcp://${match[1] ?? ''}`, path.taints) : undefined;
}

function placesOf(path: Value): Place[] {
  const named = placeOf(path.text);
  if (named) return [named];
  // A path that ends in a known file name is that file, whatever went into its folder.
  if (isKnown(path) || /\w\.\w+$/.test(path.text.slice(-20))) return [];
  return path.taints.flatMap(({ kind, place }) => (kind === 'place' && place ? [place] : []));
}

function usesOf(path: Value): FileUse[] {
  const places = placesOf(path);
  return places.length > 0
    ? places.map((place) => ({ path, place }))
    : [{ path, place: undefined }];
}
