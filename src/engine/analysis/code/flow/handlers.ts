import type { Parsed } from '../syntax/parsers';
import type { FunctionNode, Node } from '../syntax/program';
import { type Effects, noEffects } from '../world/effects';
import { HOLE, type Routine, UNKNOWN, Value, mix } from '../world/value';
import type { Interpreter } from './interpreter';
import { Routines } from './routines';

/** A function that a framework calls with a stranger's arguments. */
export interface Handler {
  readonly node: FunctionNode;
  /** Parameters, or fields of one, that a schema limits to numbers or a few words. */
  readonly limited: ReadonlySet<string>;
  /** In a function that serves several tools, the code of the others. */
  readonly skipped: ReadonlySet<Node>;
}

export interface Handled {
  readonly effects: Effects;
  readonly reply: Value;
}

/** Where outsiders enter a package's code. */
export interface Entries {
  readonly handlers: readonly Handler[];
  /** The branches that pick a tool by its name. */
  readonly dispatches: ReadonlySet<Node>;
  /** The programs that hold these nodes, by language and text with a space between. */
  readonly parsed: ReadonlyMap<string, Parsed>;
}

export const NO_ENTRIES: Entries = { handlers: [], dispatches: new Set(), parsed: new Map() };
export const ARGUMENT = 'a tool’s argument';

/** What the framework passes along with the arguments. */
const PLUMBING = /^_?(?:ctx|context|extra|server|session|deps)$/;

/** Reads one handler afresh, so that what its helpers do counts for it even if they were read before. */
export function follow(
  interpreter: Interpreter,
  routine: Routine,
  { node, limited, skipped }: Handler,
  known: Routines,
): Handled {
  const { calls, world } = interpreter;
  const all = world.effects;
  const effects = (world.effects = noEffects());
  calls.routines = new Routines();
  calls.namesakes = known;
  interpreter.skipped = skipped;
  interpreter.at({ start: node.span.start, end: node.span.start }, routine.frame);
  const { taints } = world.source('input', ARGUMENT, `Receives ${ARGUMENT}`);
  const fields = (): Map<string, Value> => new Map([...limited].map((name) => [name, UNKNOWN]));
  const args = node.parameters.map(({ target }) => {
    const name = target.kind === 'name' ? target.name : 'args';
    if (limited.has(name) || PLUMBING.test(name)) return UNKNOWN;
    const isRecord = limited.size > 0 && /^(?:args|arguments|params|input|options)$/.test(name);
    return new Value(HOLE, taints, isRecord ? { fields: fields() } : undefined);
  });
  try {
    const replies = [calls.invoke(routine, args)];
    // A compiler may have turned the handler's body into a generator that a helper drives.
    for (const inner of calls.routines.uncalled()) replies.push(calls.invoke(inner, []));
    return { effects, reply: mix(replies) };
  } finally {
    world.effects = all;
    world.absorb(effects);
  }
}
