import type { Site } from '../source/site';
import type { FunctionNode } from '../syntax/program';
import type { CodeUnit } from '../source/unit';
import type { Language } from '../../files/language';
import { CLEAN, type Taint, type TaintKind, hintsOf, union, without } from './taint';

/** Stands for unknown text. It is a letter, so code that holds it still parses. */
export const HOLE = '\u1427';
/** Stands for the folder in which the skill is installed. */
export const SKILL_FOLDER = '/\u1428';

const LONGEST_TEXT = 1 << 20;

export interface Scope {
  readonly variables: Map<string, Value>;
  readonly parent?: Scope;
}

/** Where code runs. */
export interface Frame {
  readonly unit: CodeUnit;
  readonly language: Language;
  readonly scope: Scope;
  /** For code inside a string: the call that runs it, and what its unknown parts derive from. */
  readonly host?: { readonly site: Site; readonly taints: readonly Taint[] };
}

export interface Routine {
  readonly node: FunctionNode;
  readonly frame: Frame;
}

/** What is known about a run-time value. Only containers and connections change once made. */
export class Value {
  // Every value has every field, since one shape keeps the JavaScript engine from recompiling.
  readonly number: number | undefined;
  /** The library object that it is, such as `os.environ` or `requests.Session()`. */
  readonly ref: string | undefined;
  readonly items: Value[] | undefined;
  readonly fields: Map<string, Value> | undefined;
  /** A class, an instance or a module: its fields do not taint one another. */
  readonly namespace: boolean | undefined;
  readonly routine: Routine | undefined;
  /** The path of an open file, or the address of a connection. */
  subject: Value | undefined;

  constructor(
    readonly text: string,
    public taints: readonly Taint[] = CLEAN,
    rest?: Partial<Value>,
  ) {
    this.number = rest?.number;
    this.ref = rest?.ref;
    this.items = rest?.items;
    this.fields = rest?.fields;
    this.namespace = rest?.namespace;
    this.routine = rest?.routine;
    this.subject = rest?.subject;
  }
}

export const UNKNOWN = new Value(HOLE);
export const EMPTY = new Value('');

export function literal(text: string, taints: readonly Taint[] = CLEAN): Value {
  return new Value(text, union(taints, hintsOf(text)));
}

/** A library's module, object or function, known by its name. */
export function reference(ref: string): Value {
  return new Value(HOLE, CLEAN, { ref });
}

export function numeric(number: number): Value {
  return new Value(String(number), CLEAN, { number });
}

export function opaque(taints: readonly Taint[]): Value {
  return taints.length === 0 ? UNKNOWN : new Value(HOLE, taints);
}

export function taintsOf(values: Iterable<Value>): readonly Taint[] {
  let taints = CLEAN;
  for (const value of values) taints = union(taints, value.taints);
  return taints;
}

/** Something unknown that derives from all of these. */
export function mix(values: Iterable<Value>): Value {
  return opaque(taintsOf(values));
}

export function list(items: Value[]): Value {
  return new Value(HOLE, taintsOf(items), { items });
}

export function join(parts: readonly Value[], separator = ''): Value {
  let length = 0;
  for (const part of parts) length += part.text.length + separator.length;
  if (length > LONGEST_TEXT) return mix(parts);
  return literal(parts.map((part) => part.text).join(separator), taintsOf(parts));
}

/** One of several values: the best known of them, deriving from all. */
export function either(values: readonly Value[]): Value {
  const best = values.findLast(isInformative) ?? values.find((value) => value.ref !== undefined);
  return best ? tainted(best, taintsOf(values)) : mix(values);
}

function isInformative(value: Value): boolean {
  if (value.routine ?? value.fields ?? value.subject) return true;
  return value.items ? value.items.length > 0 : value.text !== HOLE && value.text !== '';
}

export function tainted(value: Value, taints: readonly Taint[]): Value {
  const merged = union(value.taints, taints);
  return merged === value.taints ? value : new Value(value.text, merged, value);
}

export function cleansed(value: Value, kinds: readonly TaintKind[]): Value {
  return new Value(value.text, without(value.taints, kinds), value);
}

export function isKnown(value: Value): boolean {
  return !value.text.includes(HOLE);
}

export function taintOf(value: Value, ...kinds: readonly TaintKind[]): Taint | undefined {
  for (const kind of kinds) {
    const found = value.taints.find((taint) => taint.kind === kind);
    if (found) return found;
  }
  return undefined;
}

/** The text as a person should see it. */
export function shown(text: string): string {
  return text
    .slice(0, 200)
    .replaceAll(`${SKILL_FOLDER}/`, '')
    .replaceAll(SKILL_FOLDER, '.')
    .replace(new RegExp(`${HOLE}+`, 'g'), '…');
}
