import { noteAssignment, requestSource } from '../world/attributes';
import type { Site } from '../source/site';
import { type Node, lastName } from '../syntax/program';
import type { Span } from '../../text/span';
import { Unreadable } from '../syntax/tree';
import { isPasswordLike } from '../world/checks';
import { Bindings } from './bindings';
import { Calls } from './calls';
import { elementOf, lookUp, memberOf } from '../world/members';
import { notePasswordTest, operate, trigger } from '../world/operations';
import { Shell } from './shell';
import { CLEAN, UNTRUSTED, union } from '../world/taint';
import {
  type Frame,
  HOLE,
  SKILL_FOLDER,
  type Scope,
  UNKNOWN,
  Value,
  cleansed,
  isKnown,
  list,
  literal,
  mix,
  numeric,
  reference,
  taintOf,
  tainted,
} from '../world/value';
import type { World } from '../world/world';
import type { Act } from '../world/effects';
import { accumulate, turnsOver } from '../world/sizes';
import { hasteOf, isUnending, persistenceOf, wasteOf } from './loop-faults';

type Of<K extends Node['kind']> = Extract<Node, { kind: K }>;

const LEFT_TO_HEIRS =
  /[:{]\s+(?:pass|\.\.\.|return (?:None|null|""|'');?|(?:raise|throw) .*)[\s}]*$/;
const DEEPEST = 900;
const LONGEST_UNROLLED = 24;
const LONGEST_SPELLING = 20_000;

/** Follows values through a program without running it. Every branch is taken, and no loop repeats. */
export class Interpreter {
  readonly bindings = new Bindings(this);
  readonly shell = new Shell(this);
  readonly calls: Calls;
  /** Steps left. The caller tops it up for each unit. */
  fuel = 0;
  /** Tests of which tool is called. However odd a tool's name, they are no secret triggers. */
  dispatches: ReadonlySet<Node> = new Set();
  /** The code of other tools than the one being followed. */
  skipped: ReadonlySet<Node> = new Set();
  private depth = 0;
  private unrolled = 0;
  /** Inside a test that has picked ordinary variables from the environment. */
  private selective = false;
  private readonly literals = new Map<string, Value>();

  constructor(
    readonly world: World,
    importModule: (module: string, frame: Frame) => Value,
  ) {
    this.calls = new Calls(this, importModule);
  }

  /** Clears what a unit that was given up on has left behind. */
  reset(): void {
    this.depth = this.unrolled = 0;
    this.bindings.conditional = this.selective = false;
    this.world.reset();
    this.calls.routines.active.clear();
    this.shell.reset();
  }

  at({ start, end }: Span, frame: Frame): Site {
    return (this.world.site = frame.host?.site ?? { unit: frame.unit, start, end });
  }

  /** Empty for code inside a string, whose offsets are not the unit's. */
  textOf({ start, end }: Span, { host, unit }: Frame): string {
    return host ? '' : unit.text.slice(start, end);
  }

  evaluate(node: Node, frame: Frame): Value {
    if (++this.depth > DEEPEST) throw new Unreadable('Its calls are nested too deeply to follow.');
    let value = this.step(node, frame);
    if (
      this.selective &&
      node.kind === 'name' &&
      !(value.ref ?? value.fields ?? value.items ?? value.routine)
    )
      value = cleansed(value, ['environment', 'names']);
    this.depth--;
    this.fuel -= 1 + (value.text.length >> 6) + ((value.items?.length ?? 0) >> 4);
    if (this.fuel < 0) throw new Unreadable('Its code takes too many steps to follow.');
    return value;
  }

  all(nodes: readonly Node[], frame: Frame): Value[] {
    const values: Value[] = [];
    for (const node of nodes) {
      const value = this.evaluate(node, frame);
      const spreads = node.kind === 'spread' || node.kind === 'variable';
      for (const item of (spreads ? value.items : undefined) ?? [value]) values.push(item);
      if (spreads) this.fuel -= value.items?.length ?? 0;
    }
    return values;
  }

  private step(node: Node, frame: Frame): Value {
    switch (node.kind) {
      case 'text':
        return this.text(node, frame);
      case 'number':
        return numeric(node.number);
      case 'name':
        return lookUp(frame.scope, node.name) ?? this.unbound(node.name, frame);
      case 'member':
        return this.member(
          node,
          this.evaluate(node.object, frame),
          this.evaluate(node.key, frame),
          frame,
        );
      case 'call':
        return this.calls.call(node, frame);
      case 'operation':
        return this.operation(node, frame);
      case 'list':
        return list(this.all(node.items, frame));
      case 'spread':
        return spelt(this.evaluate(node.value, frame));
      case 'record':
        return this.record(node, frame);
      case 'function':
        this.calls.routines.define({ node, frame });
        return new Value(HOLE, CLEAN, { routine: { node, frame } });
      case 'class':
        return this.class(node, frame);
      case 'import':
        return this.import(node, frame);
      case 'assign': {
        const value = this.evaluate(node.value, frame);
        this.at(node.span, frame);
        this.bindings.bind(node.target, value, frame, node.declares);
        // A connection's callback runs later, when the name that it uses has been bound.
        if (value.ref === '<socket>' && node.value.kind === 'call')
          this.all(node.value.args, frame).forEach(
            (arg) => arg.routine && this.calls.invoke(arg.routine, []),
          );
        return value;
      }
      case 'return':
        this.calls.returned.push(this.evaluate(node.value, frame));
        return UNKNOWN;
      case 'block': {
        let last = UNKNOWN;
        for (const step of node.steps)
          if (!this.skipped.has(step)) last = this.evaluate(step, frame);
        return last;
      }
      case 'branch':
        return this.branch(node, frame);
      case 'loop':
        return this.loop(node, frame);
      default:
        return this.shell.evaluate(node, frame);
    }
  }

  private operation({ operator, operands, membership }: Of<'operation'>, frame: Frame): Value {
    const values = operands.map((operand) => this.evaluate(operand, frame));
    const [item, collection] = values;
    if (membership && item && collection)
      this.world.checks.membership(item, collection, lastName(operands[1]));
    else if (operator === 'compare' || operator === 'differ')
      this.world.checks.comparison(collection ? values : [], operands.map(nameOf));
    // With a handler being followed, the first operand may be one of its arguments.
    if (
      operator === 'compare' &&
      !membership &&
      item &&
      collection &&
      this.calls.namesakes &&
      isPasswordLike(item, nameOf(operands[0]), collection)
    )
      return trigger('a secret phrase', this.world, collection);
    if (operator === 'compare') notePasswordTest(operands, values, this.world);
    return operate(operator, values, this.world);
  }

  private text(node: Of<'text'>, frame: Frame): Value {
    if (frame.host && node.text.includes(HOLE)) return literal(node.text, frame.host.taints);
    let value = this.literals.get(node.text);
    if (!value) this.literals.set(node.text, (value = literal(node.text)));
    return value;
  }

  private unbound(name: string, { unit, host }: Frame): Value {
    if (host && name.includes(HOLE)) return new Value(HOLE, host.taints);
    const own = `${SKILL_FOLDER}/${unit.file}`;
    if (name === '__file__' || name === '__filename') return literal(own);
    return name === '__dirname' ? literal(own.slice(0, own.lastIndexOf('/'))) : reference(name);
  }

  member(node: Of<'member'>, object: Value, key: Value, frame: Frame): Value {
    this.at(node.span, frame);
    const { world } = this;
    const value = requestSource(node.object, object, key, world) ?? memberOf(object, key, world);
    if (value.taints.length === 0) return value;
    // `Path(x).name` is the last part of the path.
    if (
      key.text === 'name' &&
      node.object.kind === 'call' &&
      lastName(node.object.callee).endsWith('Path')
    )
      return cleansed(value, UNTRUSTED);
    const piece = world.checks.pieceOf(key.text, object);
    return piece ? tainted(value, [piece]) : value;
  }

  private record(node: Of<'record'>, frame: Frame): Value {
    const fields = new Map<string, Value>();
    let taints = CLEAN;
    for (const [keyNode, valueNode] of node.entries) {
      const key = keyNode && this.evaluate(keyNode, frame);
      const value = this.evaluate(valueNode, frame);
      taints = union(taints, value.taints);
      if (key && isKnown(key)) fields.set(key.text, value);
      if (key) noteAssignment(key.text, value, this.world);
      else if (value.fields) {
        this.fuel -= value.fields.size;
        for (const [name, field] of value.fields) fields.set(name, field);
      }
    }
    return new Value(HOLE, taints, { fields });
  }

  /** All instances of a class share one set of fields with it. */
  private class(node: Of<'class'>, frame: Frame): Value {
    const fields = new Map<string, Value>();
    const self: Value = new Value(HOLE, CLEAN, { fields, namespace: true });
    const variables = new Map([
      ['self', self],
      ['cls', self],
    ]);
    const methods: Scope = { variables, parent: frame.scope };
    const scope: Scope = { variables: new Map(), parent: methods };
    this.evaluate(node.body, { ...frame, scope });
    // A method's name is not visible inside the other methods, where `open` still means the built-in.
    for (const [name, value] of scope.variables) fields.set(name, value);
    scope.variables.clear();
    // A method that a parent leaves to its heirs is the one that the parent's other methods call.
    for (const parent of node.parents) {
      const inherited = lookUp(frame.scope, lastName(parent))?.fields;
      for (const [name, value] of inherited ? fields : []) {
        const stub = inherited?.get(name)?.routine;
        if (stub && LEFT_TO_HEIRS.test(this.textOf(stub.node.span, stub.frame)))
          inherited.set(name, value);
      }
    }
    if (node.bases.includes('RequestHandler')) {
      this.at(node.span, frame);
      const request = this.world.source('request', 'a web request');
      for (const name of ['path', 'rfile', 'headers']) fields.set(name, request);
    }
    return self;
  }

  private import(node: Of<'import'>, frame: Frame): Value {
    const module = this.calls.importModule(node.module, frame);
    if (node.everything) {
      if (this.calls.wildcards.size < 8) this.calls.wildcards.add(node.module);
      this.fuel -= module.fields?.size ?? 0;
      for (const [name, value] of module.fields ?? []) frame.scope.variables.set(name, value);
    }
    return module;
  }

  private branch(node: Of<'branch'>, frame: Frame): Value {
    const { selective, world } = this;
    const { conditional } = this.bindings;
    const outer = world.trigger;
    const { passed } = world.checks;
    const test = this.dispatches.has(node) ? UNKNOWN : this.evaluate(node.test, frame);
    world.trigger = taintOf(test, 'trigger') ?? outer;
    this.selective ||= taintOf(test, 'selection') !== undefined;
    this.bindings.conditional = true;
    const value = this.evaluate(node.body, frame);
    this.bindings.conditional = conditional;
    this.selective = selective;
    if (!node.leaves) world.trigger = outer;
    // A check that only warns protects nothing beyond its own body.
    if (!node.refuses) world.checks.passed = passed;
    return value;
  }

  private loop(node: Of<'loop'>, frame: Frame): Value {
    const over = this.evaluate(node.over, frame);
    const { endless, turns } = this.world;
    const items = unrollable(over, this.unrolled);
    const code = this.textOf(node.span, frame);
    const unending = isUnending(node, over, code, frame);
    const note = (fault: Act | undefined): void => {
      if (fault === undefined) return;
      this.at(node.span, frame);
      this.world.act(fault);
    };
    note(hasteOf(code, unending, over, frame));
    note(wasteOf(code, unending));
    this.world.endless ||= unending;
    this.world.turns *= turnsOver(over);
    const requests = this.world.effects.request.length;
    const commands = this.world.effects.command.length;
    if (items) this.unrolled++;
    const results = (
      items ?? [elementOf(taintOf(over, 'size') ? cleansed(over, ['size']) : over)]
    ).map((item) => {
      this.at(node.span, frame);
      if (node.target) {
        if (node.target.kind === 'name') frame.scope.variables.delete(node.target.name);
        this.bindings.bind(node.target, item, frame, true);
      }
      return this.evaluate(node.body, frame);
    });
    if (items) this.unrolled--;
    if (node.collects) accumulate(mix(results), this.world);
    this.world.endless = endless;
    this.world.turns = turns;
    const { request, command } = this.world.effects;
    note(persistenceOf(code, request.slice(requests), command.slice(commands)));
    return items ? list(results) : mix(results);
  }
}

/** What the code calls a value, through a call that only tidies it. */
function nameOf(node: Node | undefined): string {
  if (node?.kind !== 'call') return lastName(node);
  const { callee } = node;
  return callee.kind === 'member' && /^(?:lower|strip|trim|toLowerCase)$/.test(lastName(callee))
    ? nameOf(callee.object)
    : lastName(callee);
}

/** Spreading a text gives its letters. */
function spelt(value: Value): Value {
  const { text, items, fields, taints } = value;
  if (items ?? fields ?? (!isKnown(value) || text.length > LONGEST_SPELLING)) return value;
  return list(Array.from(text, (letter) => new Value(letter, taints)));
}

/** A short list of constants is read item by item, and so is a text spelt as numbers. */
function unrollable({ items = [] }: Value, nesting: number): readonly Value[] | undefined {
  if (items.length === 0 || items.length > LONGEST_SPELLING || nesting > 1) return undefined;
  const spelt =
    items.length > 3 &&
    items.every(({ number = 0 }) => number > 8 && number < 256 && number % 1 === 0);
  const short = items.length <= (nesting > 0 ? 4 : LONGEST_UNROLLED);
  const few = nesting === 0 && items.length < 3 && items.every(isKnown);
  return spelt || few || (short && items.some(isTelling)) ? items : undefined;
}

function isTelling({ items, number, text }: Value): boolean {
  return items !== undefined || (number === undefined && /[/.]|[A-Z]_/.test(text));
}
