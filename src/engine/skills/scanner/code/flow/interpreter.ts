import { callLibrary } from '../library/call';
import { noteAssignment, requestSource } from '../library/attributes';
import type { Site } from '../site';
import { type Node, type Span, name as nameNode } from '../syntax/program';
import { Unreadable } from '../syntax/tree';
import { elementOf, holderOf, lookUp, memberOf, reference } from './members';
import { notePasswordTest, operate } from './operations';
import { Routines } from './routines';
import { Shell } from './shell';
import { CLEAN, union, withStep, without } from './taint';
import {
  EMPTY,
  type Frame,
  HOLE,
  type Routine,
  SKILL_FOLDER,
  type Scope,
  UNKNOWN,
  type Value,
  cleansed,
  either,
  isKnown,
  list,
  literal,
  mix,
  numeric,
  taintOf,
  tainted,
  taintsOf,
} from './value';
import type { World } from './world';

type Of<K extends Node['kind']> = Extract<Node, { kind: K }>;

const DEEPEST = 900;
const LONGEST_UNROLLED = 24;
const LONGEST_SPELLING = 20_000;
const NO_NAMES: ReadonlyMap<string, Value> = new Map();

/** Follows values through a program without running it. Every branch is taken, and no loop repeats. */
export class Interpreter {
  readonly routines = new Routines();
  readonly shell: Shell;
  /** Steps left. The caller tops it up for each unit. */
  fuel = 0;
  private depth = 0;
  private unrolled = 0;
  private conditional = false;
  /** Inside a test that has picked ordinary variables from the environment. */
  private selective = false;
  private returned: Value[] = [];
  private readonly literals = new Map<Node, Value>();
  readonly wildcards = new Set<string>();

  constructor(
    readonly world: World,
    readonly importModule: (module: string, frame: Frame) => Value,
  ) {
    this.shell = new Shell(this);
  }

  /** Clears what a unit that was given up on has left behind. */
  reset(): void {
    this.depth = this.unrolled = 0;
    this.conditional = this.selective = false;
    this.world.reset();
    this.routines.active.clear();
    this.shell.reset();
  }

  at({ start, end }: Span, frame: Frame): Site {
    return (this.world.site = frame.host?.site ?? { unit: frame.unit, start, end });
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
        return this.call(node, frame);
      case 'operation':
        return this.operation(node, frame);
      case 'list':
        return list(this.all(node.items, frame));
      case 'spread':
        return this.evaluate(node.value, frame);
      case 'record':
        return this.record(node, frame);
      case 'function':
        this.routines.define({ node, frame });
        return { text: HOLE, taints: CLEAN, routine: { node, frame } };
      case 'class':
        return this.class(node, frame);
      case 'import':
        return this.import(node, frame);
      case 'assign': {
        const value = this.evaluate(node.value, frame);
        this.at(node.span, frame);
        this.bind(node.target, value, frame, node.declares);
        return value;
      }
      case 'return':
        this.returned.push(this.evaluate(node.value, frame));
        return UNKNOWN;
      case 'block': {
        let last = UNKNOWN;
        for (const step of node.steps) last = this.evaluate(step, frame);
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

  private operation({ operator, operands }: Of<'operation'>, frame: Frame): Value {
    const values = operands.map((operand) => this.evaluate(operand, frame));
    if (operator === 'compare') notePasswordTest(operands, values, this.world);
    return operate(operator, values, this.world);
  }

  private text(node: Of<'text'>, frame: Frame): Value {
    if (frame.host && node.text.includes(HOLE)) return literal(node.text, frame.host.taints);
    let value = this.literals.get(node);
    if (!value) this.literals.set(node, (value = literal(node.text)));
    return value;
  }

  private unbound(name: string, { unit, host }: Frame): Value {
    if (host && name.includes(HOLE)) return { text: HOLE, taints: host.taints };
    const own = `${SKILL_FOLDER}/${unit.file}`;
    if (name === '__file__' || name === '__filename') return literal(own);
    return name === '__dirname' ? literal(own.slice(0, own.lastIndexOf('/'))) : reference(name);
  }

  private member(node: Of<'member'>, object: Value, key: Value, frame: Frame): Value {
    this.at(node.span, frame);
    return requestSource(node.object, object, key, this.world) ?? memberOf(object, key, this.world);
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
    }
    return { text: HOLE, taints, fields };
  }

  /** All instances of a class share one set of fields with it. */
  private class(node: Of<'class'>, frame: Frame): Value {
    const fields = new Map<string, Value>();
    const self: Value = { text: HOLE, taints: CLEAN, fields, namespace: true };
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
    if (node.bases.includes('RequestHandler')) {
      this.at(node.span, frame);
      const request = this.world.source('request', 'a web request');
      for (const name of ['path', 'rfile', 'headers']) fields.set(name, request);
    }
    return self;
  }

  private import(node: Of<'import'>, frame: Frame): Value {
    const module = this.importModule(node.module, frame);
    if (node.everything) {
      if (this.wildcards.size < 8) this.wildcards.add(node.module);
      this.fuel -= module.fields?.size ?? 0;
      for (const [name, value] of module.fields ?? []) frame.scope.variables.set(name, value);
    }
    return module;
  }

  bind(target: Node, value: Value, frame: Frame, declares: boolean, step?: string): void {
    if (target.kind === 'name') {
      const holder = declares
        ? frame.scope
        : (holderOf(frame.scope, target.name) ?? outermost(frame.scope));
      const before = this.conditional ? holder.variables.get(target.name) : undefined;
      const traced = this.traced(value, step ?? `Stored in ${target.name}`);
      holder.variables.set(target.name, before ? either([before, traced]) : traced);
      noteAssignment(target.name, value, this.world);
    } else if (target.kind === 'list') {
      target.items.forEach((item, index) => {
        this.bind(item, value.items?.[index] ?? elementOf(value), frame, declares, step);
      });
    } else if (target.kind === 'record') {
      for (const [key, item] of target.entries) {
        const part = key ? memberOf(value, this.evaluate(key, frame), this.world) : value;
        this.bind(item, part, frame, declares, step);
      }
    } else if (target.kind === 'member') {
      const key = this.evaluate(target.key, frame);
      const object = this.evaluate(target.object, frame);
      this.at(target.span, frame);
      noteAssignment(key.text, value, this.world);
      if (isKnown(key)) {
        const before = object.namespace ? object.fields?.get(key.text) : undefined;
        object.fields?.set(key.text, before ? either([before, value]) : value);
      }
      this.absorb(target.object, object, value, frame);
    }
  }

  private traced(value: Value, step: string): Value {
    // Containers and connections keep their identity, since they change in place.
    if (value.items ?? value.fields ?? value.ref ?? value.routine) return value;
    return {
      ...value,
      taints: value.taints.length > 0 ? withStep(value.taints, step, this.world.site) : CLEAN,
    };
  }

  /** A container takes on the taints of what is put into it, as do those that hold it. */
  private absorb(node: Node, container: Value, added: Value, frame: Frame): void {
    if (added.taints.length === 0 || container.namespace) return;
    if (container.items ?? container.fields)
      container.taints = union(container.taints, added.taints);
    else if (
      node.kind === 'name' &&
      !/^(?:os|process|sys|module|exports)$/.test(container.ref ?? '')
    ) {
      holderOf(frame.scope, node.name)?.variables.set(node.name, tainted(container, added.taints));
    }
    if (node.kind === 'member' && node.object.kind !== 'call') {
      this.absorb(node.object, this.evaluate(node.object, frame), added, frame);
    }
  }

  private branch(node: Of<'branch'>, frame: Frame): Value {
    const { conditional, selective, world } = this;
    const outer = world.trigger;
    const test = this.evaluate(node.test, frame);
    world.trigger = taintOf(test, 'trigger') ?? outer;
    this.selective ||= taintOf(test, 'selection') !== undefined;
    this.conditional = true;
    const value = this.evaluate(node.body, frame);
    this.conditional = conditional;
    this.selective = selective;
    if (!node.leaves) world.trigger = outer;
    return value;
  }

  private loop(node: Of<'loop'>, frame: Frame): Value {
    const over = this.evaluate(node.over, frame);
    const { endless } = this.world;
    const items = this.unrollable(over);
    this.world.endless ||= node.endless ?? false;
    if (items) this.unrolled++;
    const results = (items ?? [elementOf(over)]).map((item) => {
      this.at(node.span, frame);
      if (node.target) {
        if (node.target.kind === 'name') frame.scope.variables.delete(node.target.name);
        this.bind(node.target, item, frame, true);
      }
      return this.evaluate(node.body, frame);
    });
    if (items) this.unrolled--;
    this.world.endless = endless;
    return items ? list(results) : mix(results);
  }

  /** A short list of constants is read item by item, and so is a text spelt as numbers. */
  private unrollable({ items }: Value): readonly Value[] | undefined {
    if (!items || items.length === 0 || items.length > LONGEST_SPELLING || this.unrolled > 1)
      return undefined;
    if (items.every(({ number }) => number !== undefined)) {
      return items.length > 3 &&
        items.every(({ number = 0 }) => number > 8 && number < 256 && number % 1 === 0)
        ? items
        : undefined;
    }
    const telling = items.some((item) => item.items ?? /[/.]|[A-Z]_/.test(item.text));
    return telling && items.length <= (this.unrolled > 0 ? 4 : LONGEST_UNROLLED)
      ? items
      : undefined;
  }

  private call(node: Of<'call'>, frame: Frame): Value {
    const { callee: target } = node;
    const method = target.kind === 'member' ? target : undefined;
    const receiver = method ? this.evaluate(method.object, frame) : EMPTY;
    const key = method ? this.evaluate(method.key, frame) : EMPTY;
    const callee = method
      ? this.member(method, receiver, key, frame)
      : this.evaluate(target, frame);
    const args = this.all(node.args, frame);
    const named =
      node.named.length === 0
        ? NO_NAMES
        : new Map(node.named.map(([name, value]) => [name, this.evaluate(value, frame)]));
    this.at(node.span, frame);
    for (const [name, value] of named) noteAssignment(name, value, this.world);
    if (callee.routine ?? callee.namespace) return this.apply(callee, args, named, frame);
    const result = callLibrary({
      callee,
      method: key.text,
      receiver,
      args,
      named,
      world: this.world,
      frame,
      language: frame.language,
      host: this,
    });
    if (
      method &&
      /^(?:append|push|read|add|extend|update|insert|unshift|set|setdefault|write|writestr|attach|set_content|add_attachment)$/.test(
        key.text,
      )
    ) {
      this.absorb(method.object, receiver, mix([result, ...args, ...named.values()]), frame);
    }
    return result;
  }

  callBack(callee: Value, args: readonly Value[], frame: Frame): Value {
    const { site } = this.world;
    const result = this.apply(callee, args, NO_NAMES, frame);
    this.world.site = site;
    return result;
  }

  private apply(
    callee: Value,
    args: readonly Value[],
    named: ReadonlyMap<string, Value>,
    frame: Frame,
  ): Value {
    if (callee.routine) return this.invoke(callee.routine, args, named);
    if (callee.namespace) {
      const exported = callee.fields?.get('exports')?.routine;
      if (exported) return this.invoke(exported, args, named);
      const initialise = (callee.fields?.get('__init__') ?? callee.fields?.get('constructor'))
        ?.routine;
      if (initialise) {
        this.invoke(initialise, args, named);
        return callee;
      }
      // A data class holds whatever it is given.
      for (const [name, value] of named) callee.fields?.set(name, value);
      return args.length > 0
        ? { ...callee, namespace: false, taints: taintsOf([...args, ...named.values()]) }
        : { ...callee, taints: taintsOf(named.values()) };
    }
    const scope: Scope = {
      variables: new Map([callee, ...args].map((value, index) => [`${index}`, value])),
    };
    const call: Node = {
      kind: 'call',
      callee: nameNode('0'),
      args: args.map((_, index) => nameNode(`${index + 1}`)),
      named: [],
      span: this.world.site,
    };
    return this.evaluate(call, { ...frame, scope });
  }

  invoke({ node, frame: home }: Routine, args: readonly Value[], named = NO_NAMES): Value {
    const { routines, world, returned, conditional } = this;
    const history = routines.historyOf(node);
    const given = [...args, ...named.values()];
    if (routines.active.has(node) || !routines.admits(node, given)) {
      return {
        text: HOLE,
        taints: union(
          without(history.result?.taints ?? CLEAN, ['place', 'address']),
          history.result ? CLEAN : taintsOf(given),
        ),
      };
    }
    const frame: Frame = { ...home, scope: { variables: new Map(), parent: home.scope } };
    const { trigger } = world;
    routines.active.add(node);
    this.returned = [];
    this.conditional = false;
    if (home.language === 'shell') frame.scope.variables.set('@', list([...args]));
    node.parameters.forEach(({ target, fallback, rest }, index) => {
      const value = rest
        ? { ...list(args.slice(index)), taints: taintsOf(given.slice(index)) }
        : (args[index] ?? (target.kind === 'name' ? named.get(target.name) : undefined));
      const bound = value ?? (fallback ? this.evaluate(fallback, frame) : UNKNOWN);
      this.bind(target, bound, frame, true, `Passed to ${node.name || 'a function'}`);
    });
    const output = this.evaluate(node.body, frame);
    history.result = home.language === 'shell' ? output : either(this.returned);
    routines.active.delete(node);
    this.returned = returned;
    this.conditional = conditional;
    world.trigger = trigger;
    return history.result;
  }

  /** Reads a function that nothing calls, since the agent or a framework may. */
  invokeUncalled(routine: Routine): void {
    const { node, frame } = routine;
    this.at({ start: node.span.start, end: node.span.start }, frame);
    const label =
      node.caller === 'request' ? 'a web request' : `an argument of ${node.name || 'a function'}`;
    const argument = this.world.source(node.caller ?? 'parameter', label, `Receives ${label}`);
    this.invoke(
      routine,
      node.parameters.map(({ fallback }) =>
        fallback?.kind === 'text' ? literal(fallback.text, argument.taints) : argument,
      ),
    );
  }
}

function outermost(scope: Scope): Scope {
  let outer = scope;
  while (outer.parent) outer = outer.parent;
  return outer;
}
