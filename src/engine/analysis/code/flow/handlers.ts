import { type FunctionNode, type Node, lastName } from '../syntax/program';
import type { ParsedCode } from '../syntax/programs';
import { ARGUMENT } from '../world/checks';
import { type Effects, noEffects } from '../world/effects';
import { HOLE, type Routine, UNKNOWN, Value, mix } from '../world/value';
import type { Interpreter } from './interpreter';
import { Routines } from './routines';

/** A function that a framework calls with a stranger's arguments. */
export interface Handler {
  readonly node: FunctionNode;
  /** A `limited` one admits only numbers, flags or a few words, and so is no outside input. */
  readonly parameters: readonly { readonly name: string; readonly limited: boolean }[];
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
  /** The programs that hold these nodes. */
  readonly parsed: readonly ParsedCode[];
  /** The files that no entry leads to, such as tests. */
  readonly aside?: ReadonlySet<string>;
}

export const NO_ENTRIES: Entries = { handlers: [], dispatches: new Set(), parsed: [] };

/** What the framework passes along with the arguments. */
const PLUMBING = /^_?(?:ctx|context|extra|server|session|deps)$/;

/** Reads one handler afresh, so that what its helpers do counts for it even if they were read before. */
export function follow(
  interpreter: Interpreter,
  routine: Routine,
  { node, parameters, skipped }: Handler,
  known: Routines,
): Handled {
  const { calls, world } = interpreter;
  const effects = noEffects();
  calls.routines = new Routines();
  calls.namesakes = known;
  interpreter.skipped = skipped;
  interpreter.at({ start: node.span.start, end: node.span.start }, routine.frame);
  const argument = (name?: string): Value => {
    const label = name === undefined ? ARGUMENT : `${ARGUMENT} ${name}`;
    return world.source('input', label, `Receives ${label}`);
  };
  const own = new Map(
    parameters.map(({ name, limited }) => [name, limited ? UNKNOWN : argument(name)]),
  );
  const record = (fields: Iterable<readonly [string, Value]>): Value =>
    new Value(HOLE, argument().taints, { fields: new Map(fields) });
  const args = node.parameters.map(({ target }) => {
    const name = lastName(target);
    if (PLUMBING.test(name) && !own.has(name)) return UNKNOWN;
    const whole = own.size > 0 ? record(own) : argument();
    return (
      own.get(name) ??
      (/^req(?:uest)?$/.test(name)
        ? record([...own, ['params', record([['arguments', whole]])]])
        : whole)
    );
  });
  try {
    return world.recordIn(effects, () => {
      const replies = [calls.invoke(routine, args)];
      // A compiler may have turned the handler's body into a generator that a helper drives.
      for (const inner of calls.routines.uncalled()) replies.push(calls.invoke(inner, []));
      return { effects, reply: mix(replies) };
    });
  } finally {
    world.absorb(effects);
  }
}
