import { type Frame, UNKNOWN, Value } from '../world/value';
import type { World } from '../world/world';
import type { Language } from '../../files/language';

/** A call of something that the package does not define. */
export interface Call {
  readonly callee: Value;
  /** The name after the dot, or empty. */
  readonly method: string;
  readonly receiver: Value;
  readonly args: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  readonly world: World;
  readonly language: Language;
  readonly frame: Frame;
  readonly host: {
    /** Modules from which everything was imported. */
    readonly wildcards: ReadonlySet<string>;
    callBack(callee: Value, args: readonly Value[], frame: Frame): Value;
    importModule(module: string, frame: Frame): Value;
  };
}

export function apply({ host, frame }: Call, callee: Value, args: readonly Value[]): Value {
  return host.callBack(callee, args, frame);
}

/** What some library functions do. */
export interface Model {
  /** Tested against what stands before the last dot: empty for a built-in, `?` when unknown. */
  readonly owner: RegExp;
  readonly names: readonly string[];
  /** Undefined leaves the call to the next model, and at last to the default. */
  readonly run: (call: Call, name: string) => Value | undefined;
}

export const ANY = /(?:)/;
export const METHOD = /./;
export const BUILT_IN = /^$/;

export function model(owner: RegExp, names: string, run: Model['run']): Model {
  return { owner, names: names.trim().split(/\s+/), run };
}

/** A named argument, or a field of an options object. */
export function option({ named, args }: Call, ...names: readonly string[]): Value | undefined {
  for (const name of names) {
    const value = named.get(name) ?? args.find((arg) => arg.fields?.has(name))?.fields?.get(name);
    if (value) return value;
  }
  return undefined;
}

export function argument(call: Call, index: number, ...names: readonly string[]): Value {
  return names.map((name) => call.named.get(name)).find(Boolean) ?? call.args[index] ?? UNKNOWN;
}

export function given({ args, named }: Call): readonly Value[] {
  return named.size === 0 ? args : [...args, ...named.values()];
}

/** An object with a role, such as an open file, which later calls recognise by its ref. */
export function handle(ref: string, subject: Value, content = UNKNOWN): Value {
  return new Value(content.text, content.taints, { ref, subject });
}
