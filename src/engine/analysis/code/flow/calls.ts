import { noteAssignment } from '../world/attributes';
import { callLibrary } from '../library/call';
import { type Node, lastName, name as nameNode } from '../syntax/program';
import type { Interpreter } from './interpreter';
import { isCheckable } from '../world/checks';
import { noteMagicUser } from './logins';
import { noteResult } from './results';
import { Routines } from './routines';
import { CLEAN, union, without } from '../world/taint';
import {
  EMPTY,
  type Frame,
  HOLE,
  type Routine,
  type Scope,
  UNKNOWN,
  Value,
  either,
  list,
  literal,
  mix,
  tainted,
  taintsOf,
} from '../world/value';
import { alwaysRecurs } from '../syntax/loops';

const NO_NAMES: ReadonlyMap<string, Value> = new Map();
const ADDS_TO_RECEIVER =
  /^(?:append|push|read|add|extend|update|insert|unshift|set|setdefault|write|writestr|attach|set_content|add_attachment)$/;
/** The languages' own objects have these, so the name alone points to no method of the package. */
const COMMON_METHOD =
  /^(?:get|set|has|add|pop|push|append|update|items|keys|values|map|filter|find|join|split|replace|format|parse|read|write|open|close|send|json|text|log|debug|info|warn|warning|error|toString|then|catch)$/;
const MOST_NAMESAKES = 3;

/** The part of the interpreter that calls the package's functions, and the models of libraries. */
export class Calls {
  routines = new Routines();
  /** While a handler is followed: where to seek a method whose object is unknown. */
  namesakes: Routines | undefined;
  /** Modules from which everything was imported. */
  readonly wildcards = new Set<string>();
  /** What the function being read may return. */
  returned: Value[] = [];

  constructor(
    private readonly interpreter: Interpreter,
    readonly importModule: (module: string, frame: Frame) => Value,
  ) {}

  call(node: Extract<Node, { kind: 'call' }>, frame: Frame): Value {
    const { callee: target } = node;
    const method = target.kind === 'member' ? target : undefined;
    const receiver = method ? this.interpreter.evaluate(method.object, frame) : EMPTY;
    const key = method ? this.interpreter.evaluate(method.key, frame) : EMPTY;
    const callee = method
      ? this.interpreter.member(method, receiver, key, frame)
      : this.interpreter.evaluate(target, frame);
    const args = this.interpreter.all(node.args, frame);
    const named =
      node.named.length === 0
        ? NO_NAMES
        : new Map(
            node.named.map(([name, value]) => [name, this.interpreter.evaluate(value, frame)]),
          );
    this.interpreter.at(node.span, frame);
    for (const [name, value] of named) noteAssignment(name, value, this.interpreter.world);
    if (callee.routine && !method) this.noteRecursion(callee.routine);
    if (callee.routine ?? callee.namespace) return this.apply(callee, args, named, frame);
    const lost = method && callee.ref === undefined && receiver.text === HOLE && !receiver.items;
    const namesakes =
      lost && !COMMON_METHOD.test(key.text) && this.namesakes?.methodsNamed(key.text);
    if (namesakes && namesakes.length > 0 && namesakes.length <= MOST_NAMESAKES)
      return either(namesakes.map((routine) => this.invoke(routine, args, named)));
    const { checks } = this.interpreter.world;
    checks.call(lastName(target), receiver, args, lastName(method?.object));
    const piece = checks.pieceOf(key.text, args[0] && !isCheckable(receiver) ? args[0] : receiver);
    const answer = callLibrary({
      callee,
      method: key.text,
      receiver,
      args,
      named,
      world: this.interpreter.world,
      frame,
      language: frame.language,
      host: this,
    });
    const result = piece ? tainted(answer, [piece]) : answer;
    if (method && ADDS_TO_RECEIVER.test(key.text)) {
      this.interpreter.bindings.absorb(
        method.object,
        receiver,
        mix([result, ...args, ...named.values()]),
        frame,
      );
    }
    return result;
  }

  private noteRecursion({ node, frame }: Routine): void {
    const { active } = this.routines;
    if (!active.has(node) || frame.host) return;
    const code = this.interpreter.textOf(node.span, frame);
    // A promise's handler of errors is a part of the function that holds it.
    const isDirect = [...active].at(-1) === node || code.includes('.catch(');
    if (isDirect && alwaysRecurs(code)) this.interpreter.world.act('endless_recursion');
  }

  callBack(callee: Value, args: readonly Value[], frame: Frame): Value {
    const { site } = this.interpreter.world;
    const result = this.apply(callee, args, NO_NAMES, frame);
    this.interpreter.world.site = site;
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
        ? new Value(HOLE, taintsOf([...args, ...named.values()]), { fields: callee.fields })
        : new Value(callee.text, taintsOf(named.values()), callee);
    }
    const scope: Scope = {
      variables: new Map([callee, ...args].map((value, index) => [`${index}`, value])),
    };
    const call: Node = {
      kind: 'call',
      callee: nameNode('0'),
      args: args.map((_, index) => nameNode(`${index + 1}`)),
      named: [],
      span: this.interpreter.world.site,
    };
    return this.interpreter.evaluate(call, { ...frame, scope });
  }

  invoke({ node, frame: home }: Routine, args: readonly Value[], named = NO_NAMES): Value {
    const { routines, returned } = this;
    const { world, bindings } = this.interpreter;
    const { conditional } = bindings;
    const history = routines.historyOf(node);
    const given = [...args, ...named.values()];
    if (routines.active.has(node) || !routines.admits(node, given)) {
      return new Value(
        HOLE,
        union(
          without(history.result?.taints ?? CLEAN, ['place', 'address']),
          history.result ? CLEAN : taintsOf(given),
        ),
      );
    }
    if (history.runs === 1) noteMagicUser({ node, frame: home }, this.interpreter);
    const frame: Frame = { ...home, scope: { variables: new Map(), parent: home.scope } };
    const { trigger } = world;
    routines.active.add(node);
    this.returned = [];
    bindings.conditional = false;
    if (home.language === 'shell') frame.scope.variables.set('@', list([...args]));
    node.parameters.forEach(({ target, fallback, rest, keywords }, index) => {
      const fields = keywords && named.size > 0 ? new Map(named) : undefined;
      const value = rest
        ? new Value(HOLE, taintsOf(given.slice(index)), { items: args.slice(index), fields })
        : (args[index] ?? (target.kind === 'name' ? named.get(target.name) : undefined));
      const bound = value ?? (fallback ? this.interpreter.evaluate(fallback, frame) : UNKNOWN);
      bindings.bind(target, bound, frame, true, `Passed to ${node.name || 'a function'}`);
    });
    const output = this.interpreter.evaluate(node.body, frame);
    history.result = home.language === 'shell' ? output : either(this.returned);
    routines.active.delete(node);
    this.returned = returned;
    bindings.conditional = conditional;
    world.trigger = trigger;
    return history.result;
  }

  /** Reads a function with a stranger's arguments, since the agent or a framework may call it. */
  invokeFromOutside(routine: Routine): void {
    const { node, frame } = routine;
    this.interpreter.at({ start: node.span.start, end: node.span.start }, frame);
    const { world } = this.interpreter;
    const argument = (name = ''): Value =>
      node.caller === 'request'
        ? world.source('request', 'a web request', 'Receives a web request')
        : world.argument(name, node.name, node.caller);
    const args = node.parameters.map(({ target, fallback }) => {
      const given = argument(lastName(target));
      return fallback?.kind === 'text' ? literal(fallback.text, given.taints) : given;
    });
    const result = this.invoke(routine, frame.language === 'shell' ? [argument()] : args);
    if (result.taints.length > 0)
      noteResult(result, this.interpreter.textOf(node.span, frame), this.interpreter.world);
  }
}
