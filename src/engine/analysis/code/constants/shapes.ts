import { HOLE } from '../world/value';
import type { FunctionNode, Node } from '../syntax/program';
import type { Scope } from './outline';

/** A value that is worked out only when asked for, under whatever is assumed by then. */
export type Term = () => Shape;

export interface Arguments {
  readonly args: readonly Term[];
  readonly named: ReadonlyMap<string, Term>;
  /** The call that gives them. */
  readonly from?: Node;
}

/** What the functions, loops and classes around an expression were given, innermost first. */
export interface Context extends Arguments {
  readonly scope: Scope;
  readonly self?: Instance | undefined;
  readonly outer?: Context | undefined;
}

export interface Text {
  readonly kind: 'text';
  /** With a `HOLE` for each unknown part. */
  readonly text: string;
  /** Where its longest part is written. */
  readonly origin?: { readonly file: string; readonly start: number } | undefined;
  /** What it, or a part of it, may be instead. */
  readonly others?: readonly Text[];
}

export interface Routine {
  readonly kind: 'function';
  readonly node: FunctionNode;
  readonly scope: Scope;
  readonly context: Context | undefined;
  readonly self?: Instance | undefined;
}

/** A class, or with arguments an instance of it. */
export interface Instance extends Arguments {
  readonly kind: 'class';
  readonly scope: Scope;
  readonly context: Context | undefined;
}

/** Something that the package does not define, with what was handed to it. */
export interface Foreign extends Arguments {
  readonly kind: 'foreign';
  /** The last name in `z.string().describe`. */
  readonly name: string;
  readonly receiver?: Shape | undefined;
  readonly called?: boolean;
}

export interface Entry {
  /** Undefined while the key depends on a caller. */
  readonly name: string | undefined;
  readonly key: Term;
  readonly value: Term;
}

/** What a constant is known to be. */
export type Shape =
  | Text
  | Routine
  | Instance
  | Foreign
  /** An `open` list has further items that cannot be told. */
  | { readonly kind: 'list'; readonly items: readonly Term[]; readonly open?: boolean }
  | { readonly kind: 'record'; readonly entries: readonly Entry[] }
  | { readonly kind: 'module'; readonly scopes: readonly Scope[] }
  | { readonly kind: 'unknown' };

export const UNTOLD: Shape = { kind: 'unknown' };
export const NO_ARGUMENTS: Arguments = { args: [], named: new Map() };
const LONGEST_TEXT = 100_000;
const MOST_OTHERS = 20;
const MOST_WRAPPERS = 8;

export function plainText(text: string): Text {
  return { kind: 'text', text };
}

export function entry(name: string, value: Term): Entry {
  return { name, key: () => plainText(name), value };
}

export function foreign(name: string, receiver?: Shape): Foreign {
  return { kind: 'foreign', name, receiver, ...NO_ARGUMENTS };
}

export function joinTexts(parts: readonly Shape[], separator = ''): Shape {
  const texts = parts.map(asText);
  const known = texts.filter((part) => part !== undefined);
  if (known.length === 0) return UNTOLD;
  const longest = known.reduce((a, b) => (b.text.length > a.text.length && b.origin ? b : a));
  return {
    kind: 'text',
    text: texts
      .map((part) => part?.text ?? HOLE)
      .join(separator)
      .slice(0, LONGEST_TEXT),
    origin: longest.origin,
    others: known.flatMap(({ others = [] }) => others).slice(0, MOST_OTHERS),
  };
}

/** Unknown functions of a text, such as `dedent` or a translation, are taken to return it. */
export function asText(shape: Shape): Text | undefined {
  return textWithin(shape, 0);
}

function textWithin(shape: Shape, depth: number): Text | undefined {
  if (shape.kind === 'text') return shape;
  if (shape.kind !== 'foreign' || !shape.called || depth > MOST_WRAPPERS) return undefined;
  if (shape.receiver?.kind === 'text') return shape.receiver;
  if (shape.args.length === 1 && /^(?:get|getenv|Getenv|read\w*)$/.test(shape.name))
    return undefined;
  const last = shape.args.at(-1)?.();
  return last && textWithin(last, depth + 1);
}

/** The best known of several possibilities, and of equals the first. Lists are put together. */
export function oneOf(shapes: readonly Shape[]): Shape {
  const known = shapes.filter(
    (shape) => shape.kind !== 'unknown' && (shape.kind !== 'text' || shape.text !== ''),
  );
  const best = known.find(({ kind }) => kind !== 'foreign') ?? known[0] ?? UNTOLD;
  if (known.length < 2) return best;
  if (best.kind === 'list') {
    const lists = known.filter((shape) => shape.kind === 'list');
    const open = lists.length < known.length || lists.some((list) => list.open);
    return { kind: 'list', items: lists.flatMap(({ items }) => items), open };
  }
  if (best.kind !== 'text') return best;
  const others = known
    .filter((shape) => shape.kind === 'text')
    .flatMap((text) => [...(text === best ? [] : [text]), ...(text.others ?? [])]);
  return { ...best, others: others.slice(0, MOST_OTHERS) };
}

const TEXTS_SOUGHT = 3000;

/** Every text in a structure, such as a schema or a reply. `fieldsOf` opens a class. */
export function textsIn(root: Shape, fieldsOf: (instance: Instance) => readonly Term[]): Text[] {
  const texts: Text[] = [];
  const opened = new Set<Scope>();
  const queue: Term[] = [() => root];
  for (const term of queue) {
    const shape = term();
    if (shape.kind === 'text') texts.push(shape, ...(shape.others ?? []));
    if (queue.length > TEXTS_SOUGHT) continue;
    if (shape.kind === 'list') queue.push(...shape.items.slice(0, TEXTS_SOUGHT));
    if (shape.kind === 'record')
      queue.push(...shape.entries.slice(0, TEXTS_SOUGHT).map(({ value }) => value));
    if (shape.kind === 'foreign' || shape.kind === 'class')
      queue.push(...shape.args, ...shape.named.values());
    if (shape.kind === 'foreign') queue.push(() => shape.receiver ?? UNTOLD);
    if (shape.kind === 'class' && !opened.has(shape.scope)) {
      opened.add(shape.scope);
      queue.push(...fieldsOf(shape));
    }
  }
  return texts;
}
