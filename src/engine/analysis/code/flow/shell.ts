import { runCommand } from '../commands/run';
import type { Node, ShellNode } from '../syntax/program';
import type { Interpreter } from './interpreter';
import { lookUp } from '../world/members';
import {
  EMPTY,
  type Frame,
  HOLE,
  SKILL_FOLDER,
  UNKNOWN,
  Value,
  isKnown,
  literal,
  mix,
  tainted,
} from '../world/value';
import { SCRIPT_ARGUMENTS } from '../world/taint';

type Of<K extends ShellNode['kind']> = Extract<ShellNode, { kind: K }>;

/** The part of the interpreter that knows about standard input and output. */
export class Shell {
  private input = EMPTY;
  /** Output goes to a pipe, a file or a variable, rather than to whoever ran the script. */
  private captured = false;

  constructor(private readonly interpreter: Interpreter) {}

  reset(): void {
    this.input = EMPTY;
    this.captured = false;
  }

  evaluate(node: ShellNode, frame: Frame): Value {
    switch (node.kind) {
      case 'variable':
        return this.variable(node, frame);
      case 'command':
        return this.command(node, frame);
      case 'pipeline':
        return this.pipeline(node, frame);
      case 'redirect':
        return this.redirect(node, frame);
      case 'substitution': {
        const output = this.capture(node.body, frame);
        return node.asFile
          ? this.interpreter.world.asFile(output)
          : literal(output.text.trimEnd(), output.taints);
      }
    }
  }

  capture(node: Node, frame: Frame): Value {
    return this.connected(node, frame, this.input, true);
  }

  private connected(node: Node, frame: Frame, input: Value, captured: boolean): Value {
    const outer = { input: this.input, captured: this.captured };
    this.input = input;
    this.captured = captured;
    const output = this.interpreter.evaluate(node, frame);
    this.input = outer.input;
    this.captured = outer.captured;
    return output;
  }

  private variable({ name, span }: Of<'variable'>, frame: Frame): Value {
    const { world } = this.interpreter;
    this.interpreter.at(span, frame);
    if (name === '0' || name === 'BASH_SOURCE')
      return literal(`${SKILL_FOLDER}/${frame.unit.file}`);
    if (/^(?:\d+|[@*]|ARGUMENTS)$/.test(name)) {
      const args = lookUp(frame.scope, '@');
      if (!args) return world.source('input', SCRIPT_ARGUMENTS);
      return /\d/.test(name) ? (args.items?.[Number(name) - 1] ?? mix([args])) : args;
    }
    if (name === 'QUERY_STRING') return world.source('request', 'a web request');
    const held = lookUp(frame.scope, name);
    // A key that the instructions show being set is still that key.
    if (held && !(isKnown(held) && /KEY|TOKEN|SECRET/.test(name) && !held.text.includes('/')))
      return held;
    return /^[A-Z][A-Z\d_]*$/.test(name) ? world.variable(name) : UNKNOWN;
  }

  private command(node: Of<'command'>, frame: Frame): Value {
    const { interpreter } = this;
    const { world } = interpreter;
    const words = this.words(node.words, frame);
    interpreter.at(node.span, frame);
    const [first = EMPTY, ...args] = words;
    const routine = lookUp(frame.scope, `${first.text}()`)?.routine;
    if (routine) return interpreter.calls.invoke(routine, args);
    if (first.text === 'read') {
      const line =
        this.input === EMPTY ? world.source('input', 'standard input') : mix([this.input]);
      for (const { text } of args) frame.scope.variables.set(text, line);
      return EMPTY;
    }
    const listens = this.input === EMPTY && readsStandardInput(words);
    const input = listens ? world.source('input', 'standard input') : this.input;
    const output = runCommand(words, input, world, frame.scope);
    if (!this.captured && output.taints.length > 0) world.record('print', { data: output });
    return output;
  }

  /** The program's name, and what expands outside quotes, may split into several words. */
  private words(nodes: readonly Node[], frame: Frame): Value[] {
    const words: Value[] = [];
    for (const word of nodes) {
      const leads = word === nodes[0];
      if (word.kind === 'text' && !leads) {
        words.push(this.interpreter.evaluate(word, frame));
        continue;
      }
      const values = this.interpreter.all([word], frame);
      const splits = (word.kind === 'variable' && !word.quoted) || word.kind === 'substitution';
      const only = (splits || leads) && values.length === 1 ? values[0] : undefined;
      if (only?.text.includes(' ') && only.text.length < 2000) {
        for (const text of only.text.trim().split(/ +/))
          words.push(new Value(text, text.includes(HOLE) || leads ? only.taints : EMPTY.taints));
      } else for (const value of values) words.push(value);
    }
    return words;
  }

  private pipeline({ stages }: Of<'pipeline'>, frame: Frame): Value {
    const {
      world,
      calls: { routines },
    } = this.interpreter;
    const recursions = stages.filter((stage) => {
      const command = stage.kind === 'block' ? stage.steps.at(-1) : stage;
      const word = command?.kind === 'command' ? command.words[0] : undefined;
      const routine =
        word?.kind === 'text' ? lookUp(frame.scope, `${word.text}()`)?.routine : undefined;
      return routine && routines.active.has(routine.node);
    });
    if (recursions.length > 1) world.act('fork_bomb');
    return stages.reduce(
      (input, stage, index) =>
        this.connected(stage, frame, input, this.captured || index < stages.length - 1),
      this.input,
    );
  }

  private redirect(node: Of<'redirect'>, frame: Frame): Value {
    const { interpreter } = this;
    const { world } = interpreter;
    let { input } = this;
    const outputs: Value[] = [];
    for (const { direction, target } of node.redirections) {
      const value = interpreter.evaluate(target, frame);
      interpreter.at(node.span, frame);
      const socket = /^\/dev\/(?:tcp|udp)\//.test(value.text);
      if (direction === 'text') input = value;
      else if (direction === 'in') input = world.read(value);
      else if (direction !== 'errors') outputs.push(value);
      // `exec 3<>/dev/tcp/…` opens a descriptor that later commands name by its number.
      if (socket) frame.scope.variables.set('&', value);
    }
    const socket = lookUp(frame.scope, '&');
    if (socket && node.redirections.length === 0) {
      input = tainted(input, world.read(socket).taints);
      outputs.push(socket);
    }
    const output = this.connected(node.body, frame, input, this.captured || outputs.length > 0);
    interpreter.at(node.span, frame);
    for (const path of outputs) world.write(path, output);
    return outputs.length > 0 ? EMPTY : output;
  }
}

/** How scripts, and hooks above all, take in what their caller sends. */
function readsStandardInput([program, ...args]: readonly Value[]): boolean {
  if (program?.text === 'cat' && args.length === 0) return true;
  if (program?.text === 'jq')
    return !args.some(({ text }) => /^(?:-\w?n\w?|--null-input)$/.test(text));
  return args.some(({ text }) => text.length < 40 && /(?:@-|\/dev\/stdin)$/.test(text));
}
