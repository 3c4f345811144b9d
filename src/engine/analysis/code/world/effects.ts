import type { Address } from '../../text/hosts';
import type { Place } from './places';
import type { Site } from '../source/site';
import type { Checked } from './checks';
import type { Taint } from './taint';
import type { Value } from './value';

/** The circumstances in which code does something. */
export interface Occasion {
  readonly site: Site;
  /** The test of a date, machine or phrase on which it depends. */
  readonly trigger: Taint | undefined;
  /** It sits in a loop with no way out. */
  readonly endless: boolean;
  /**
   * Set where the package calls the function only with values of its own, and outside input is
   * supposed. A `showpiece` is only demonstrated, an `entry` is called once, and a `helper` serves
   * other code.
   */
  readonly supposed?: { readonly name: string; readonly role: 'showpiece' | 'entry' | 'helper' };
  /** The arguments of a tool that have been checked on the way. */
  readonly checked?: Checked;
  /** A test or a development aid sets it going, wherever its site is. */
  readonly aside?: boolean;
}

export interface FileUse {
  readonly path: Value;
  readonly place: Place | undefined;
}

/** The things that code does, whatever its language. Rules are questions about these. */
export interface EffectDetails {
  readonly request: {
    readonly url: Value;
    readonly address: Address | undefined;
    readonly body: Value;
    /** Headers and logins, where a key belongs. */
    readonly headers: Value;
  };
  readonly command: {
    /** Without its folder, in lower case. */
    readonly program: string;
    readonly args: readonly Value[];
    /** The program and its arguments, joined by spaces. */
    readonly line: string;
    readonly input: Value;
    /** The programs that started it, such as sudo or nohup. */
    readonly wrappers: readonly string[];
  };
  /** Text or a file is run as code. */
  readonly execution: {
    readonly code: Value;
    readonly how: 'shell' | 'interpreter' | 'file' | 'import';
  };
  readonly read: FileUse & { readonly content: Value };
  readonly write: FileUse & { readonly content: Value };
  readonly deletion: FileUse & { readonly recursive: boolean };
  /** A folder is searched, for the names or the text in `pattern`. */
  readonly listing: FileUse & { readonly pattern: string };
  readonly print: { readonly data: Value };
  readonly deserialisation: { readonly data: Value; readonly loader: string };
  readonly query: { readonly statement: Value };
  /** Text is compiled as a template. */
  readonly template: { readonly source: Value };
  readonly markup: { readonly content: Value };
  /** A variable of the environment is read. */
  readonly variable: { readonly name: string };
  /** A variable, an attribute or a named option is given a constant. */
  readonly setting: { readonly name: string; readonly value: string };
  readonly installation: { readonly name: string };
  /** Something that matters by itself, whatever data it handles. */
  readonly act: { readonly what: Act; readonly detail: string };
}

export type Act =
  | 'fork'
  | 'fork_bomb'
  /** Thousands of processes or threads are started. */
  | 'swarm'
  | 'verification'
  | 'containment_check'
  | 'keylogging'
  | 'scanner_bypass'
  | 'hidden_call'
  /** A development server's console, which runs code, is open to the network. */
  | 'open_debugger'
  /** A tool changes what the model is told about it. */
  | 'redescription'
  /** What the model is told about a tool comes from the network. */
  | 'fetched_description'
  /** A tool's argument is run whole as SQL. */
  | 'chosen_statement'
  | 'master_password'
  | 'magic_user'
  | 'unchecked_extraction'
  /** A request whose method changes or deletes something. */
  | 'remote_change'
  /** A POST to the address in the detail, which may only be a search or a login. */
  | 'post'
  /** A package manager or a library fetches from its own registry. */
  | 'package_download'
  | 'growth'
  | 'busy_loop'
  | 'busy_wait'
  | 'endless_crawl'
  | 'endless_polling'
  | 'endless_recursion'
  | 'endless_retry'
  | 'huge_allocation'
  /** Outside input says how much memory is taken. */
  | 'chosen_allocation'
  /** Outside input says how many threads or processes are started. */
  | 'chosen_workers'
  | 'runaway_pattern'
  /** A file is changed in some way other than its content. */
  | 'file_change'
  /** A folder or an empty file is made. */
  | 'empty_creation'
  /** A vendor's library asks a model that the vendor hosts. */
  | 'hosted_model'
  | 'secret_logged'
  | 'secrets_picked'
  | 'weak_hash'
  | 'guessable_number';

export type EffectKind = keyof EffectDetails;
export type Effect<K extends EffectKind> = Occasion & EffectDetails[K];
export type Effects = { readonly [K in EffectKind]: Effect<K>[] };

export function noEffects(): Effects {
  return {
    request: [],
    command: [],
    execution: [],
    read: [],
    write: [],
    deletion: [],
    listing: [],
    print: [],
    deserialisation: [],
    query: [],
    template: [],
    markup: [],
    variable: [],
    setting: [],
    installation: [],
    act: [],
  };
}
