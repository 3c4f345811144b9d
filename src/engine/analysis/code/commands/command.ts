import { type Scope, type Value, literal } from '../world/value';
import type { World } from '../world/world';

export interface Command {
  readonly program: string;
  readonly args: readonly Value[];
  readonly input: Value;
  readonly world: World;
  /** The variables of the shell that runs it, if one does. */
  readonly scope: Scope | undefined;
}

/** What some programs do. `run` returns what they print. */
export interface Program {
  readonly names: readonly string[];
  readonly run: (command: Command) => Value | undefined;
}

export function program(names: string, run: Program['run']): Program {
  return { names: names.trim().split(/\s+/), run };
}

export interface Arguments {
  readonly operands: readonly Value[];
  has(...flags: readonly string[]): boolean;
  valuesOf(...flags: readonly string[]): Value[];
}

/** Splits options from operands. `valued` lists the options that take a value, as `-o --output`. */
export function parseArguments(args: readonly Value[], valued = ''): Arguments {
  const takesValue = (flag: string): boolean => ` ${valued} `.includes(` ${flag} `);
  const options: [string, Value | undefined][] = [];
  const operands: Value[] = [];
  const words = args.values();
  for (const word of words) {
    const { text, taints } = word;
    const rest = (from: number): Value | undefined =>
      from < text.length ? literal(text.slice(from), taints) : words.next().value;
    if (text.startsWith('--')) {
      const sign = text.indexOf('=');
      if (sign > 0) options.push([text.slice(0, sign), rest(sign + 1)]);
      else options.push([text, takesValue(text) ? rest(text.length) : undefined]);
    } else if (/^-\w/.test(text)) {
      for (let index = 1; index < Math.min(text.length, 12); index++) {
        const flag = `-${text.charAt(index)}`;
        options.push([flag, takesValue(flag) ? rest(index + 1) : undefined]);
        if (takesValue(flag)) break;
      }
    } else operands.push(word);
  }
  return {
    operands,
    has: (...flags) => options.some(([flag]) => flags.includes(flag)),
    valuesOf: (...flags) =>
      options.flatMap(([flag, value]) => (value && flags.includes(flag) ? [value] : [])),
  };
}
