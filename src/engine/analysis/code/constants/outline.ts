import { getOrCreate } from '../../../base/collections';
import type { Span } from '../../text/span';
import {
  type ClassNode,
  type FunctionNode,
  type Node,
  name as nameNode,
  partsOf,
  lastName,
} from '../syntax/program';

export type Of<K extends Node['kind']> = Extract<Node, { kind: K }>;

/** An expression where it stands. `at` tells which assignments came before it. */
export interface Written<N extends Node = Node> {
  readonly node: N;
  readonly scope: Scope;
  readonly at: number;
  readonly annotation?: Node | undefined;
}

export interface CallSite extends Written<Of<'call'>> {
  /** It stands for a decorator being applied to its function. */
  readonly decorates?: boolean;
}

/** Something put into a list or a table after that was made. */
export interface Addition {
  readonly container: Written;
  readonly key?: Node | undefined;
  readonly value: Node;
}

/** A file, or the inside of a function, class or loop. */
export class Scope {
  readonly bindings = new Map<string, Written[]>();
  /** Of a class: what its methods store on the instance. */
  readonly fields = new Map<string, Written[]>();
  readonly returns: Written[] = [];
  readonly calls: CallSite[] = [];
  /** Modules from which everything is imported. */
  readonly wildcards: string[] = [];

  constructor(
    readonly file: string,
    readonly parent?: Scope,
    readonly owner?: FunctionNode | ClassNode | Of<'loop'>,
    /** The name under which its function or class is stored. */
    readonly label = '',
  ) {}

  /** This scope or the nearest around it that passes a test. */
  closest(test: (scope: Scope) => boolean): Scope | undefined {
    return test(this) ? this : this.parent?.closest(test);
  }

  within(kind: Node['kind']): Scope | undefined {
    return this.closest(({ owner }) => owner?.kind === kind);
  }

  /** Methods do not see the names in their class's body. */
  holderOf(name: string): Scope | undefined {
    return this.closest(
      (scope) => scope.bindings.has(name) && (scope === this || scope.owner?.kind !== 'class'),
    );
  }
}

/** The names that stand for a loop's item and, followed by a number, for a function's arguments. */
export const GIVEN = '#';
const ADDS = /^(?:append|push|add|unshift|set|extend)$/;
const NOWHERE: Span = { start: 0, end: 0 };

/** A bundler numbers the names that it has to tell apart. */
export function propertyKey(object: Node, key: string): string {
  return `${lastName(object).replace(/\d$/, '')}.${key}`;
}

function add<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  getOrCreate(map, key, (): V[] => []).push(value);
}

/** Where everything in a program is defined, stored and called. Nothing is evaluated here. */
export class Outline {
  readonly files = new Map<string, Scope>();
  readonly scopes = new Map<Node, Scope>();
  readonly calls: CallSite[] = [];
  readonly records: Written<Of<'record'>>[] = [];
  readonly classes: Scope[] = [];
  /** By the callee's last name. `f()(x)` is filed under `f`, and so is `items.map(f)`. */
  readonly callsByName = new Map<string, CallSite[]>();
  /** Other names under which a function, or what it returns, is stored. */
  readonly aliases = new Map<string, string[]>();
  /** `a.b = c`, by `propertyKey`. */
  readonly properties = new Map<string, Written[]>();
  /** By the container's last name. */
  readonly additions = new Map<string, Addition[]>();
  /** The call to which a function is handed where it is written. */
  readonly handedTo = new Map<Node, CallSite>();
  /** Calls whose result is called at once. */
  readonly curried = new Set<Node>();

  addFile(file: string, program: Node): void {
    const scope = new Scope(file);
    this.files.set(file, scope);
    this.visit(program, scope, 0);
  }

  private visit(node: Node, scope: Scope, at: number, label = ''): void {
    switch (node.kind) {
      case 'assign':
        this.assignment(node, scope);
        return;
      case 'function':
        this.function(node, scope, label || node.name);
        return;
      case 'class': {
        const inner = this.open(node, scope, label);
        this.classes.push(inner);
        this.visit(node.body, inner, node.span.start);
        return;
      }
      case 'loop': {
        this.visit(node.over, scope, node.span.start);
        const inner = node.target ? this.open(node, scope) : scope;
        if (node.target) this.bind(node.target, { node: nameNode(GIVEN), scope: inner, at: 0 });
        this.visit(node.body, inner, node.span.start);
        return;
      }
      case 'record':
        this.records.push({ node, scope, at: node.span.start });
        for (const [key, value] of node.entries)
          this.visit(value, scope, node.span.start, key?.kind === 'text' ? key.text : '');
        return;
      case 'call':
        this.call({ node, scope, at: (at = node.span.start) });
        break;
      case 'return':
        scope.within('function')?.returns.push({ node: node.value, scope, at: Infinity });
        break;
      case 'import':
        if (node.everything) scope.wildcards.push(node.module);
        break;
      default:
    }
    for (const part of partsOf(node)) this.visit(part, scope, at);
  }

  private open(owner: NonNullable<Scope['owner']>, parent: Scope, label = ''): Scope {
    const scope = new Scope(parent.file, parent, owner, label);
    this.scopes.set(owner, scope);
    return scope;
  }

  private function(node: FunctionNode, outer: Scope, label: string): void {
    const scope = this.open(node, outer, label);
    const { span } = node;
    node.parameters.forEach(({ target }, index) => {
      this.bind(target, { node: nameNode(`${GIVEN}${index}`), scope, at: 0 });
    });
    for (const callee of node.decorators ?? []) {
      const applied: Of<'call'> = { kind: 'call', callee, args: [node], named: [], span };
      this.call({ node: applied, scope: outer, at: span.start, decorates: true });
    }
    this.visit(node.body, scope, span.start);
  }

  private call(site: CallSite): void {
    const { node, scope, at } = site;
    const { callee, args } = node;
    const [first, second] = args;
    const name = lastName(callee.kind === 'call' ? callee.callee : callee);
    this.calls.push(site);
    scope.within('function')?.calls.push(site);
    add(this.callsByName, name, site);
    if (callee.kind === 'call') this.curried.add(callee);
    for (const arg of args)
      if (arg.kind === 'function' && !site.decorates) this.handedTo.set(arg, site);
    if (!first) return;
    if (/^(?:forEach|map|flatMap)$/.test(name)) add(this.callsByName, lastName(first), site);
    if (callee.kind === 'member' && ADDS.test(name)) {
      const container = { node: callee.object, scope, at };
      const value: Node = name === 'extend' ? { kind: 'spread', value: first } : first;
      const values = name === 'push' ? args : [name === 'set' ? (second ?? first) : value];
      for (const each of values)
        add(this.additions, lastName(callee.object), {
          container,
          value: each,
          key: name === 'set' ? first : undefined,
        });
    }
    // The two ways in which compiled CommonJS passes on another file's exports.
    if (name === '__exportStar' && first.kind === 'call' && first.args[0]?.kind === 'text')
      scope.wildcards.push(first.args[0].text);
    if (name === 'defineProperty' && second?.kind === 'text' && args[2]) {
      const getter: Node = {
        kind: 'member',
        object: args[2],
        key: { kind: 'text', text: 'get' },
        span: node.span,
      };
      const value: Node = { kind: 'call', callee: getter, args: [], named: [], span: node.span };
      add(this.properties, propertyKey(first, second.text), { node: value, scope, at });
    }
  }

  private assignment(
    { target, value, declares, annotation, span }: Of<'assign'>,
    scope: Scope,
  ): void {
    const label = lastName(target);
    const origin = lastName(value.kind === 'call' ? value.callee : value);
    if (label !== '' && origin !== '' && origin !== label) add(this.aliases, origin, label);
    const holder = declares ? scope : (scope.holderOf(label) ?? scope);
    this.bind(target, { node: value, scope, at: span.start, annotation }, holder);
    this.visit(value, scope, span.start, label);
  }

  private bind(target: Node, value: Written, holder = value.scope): void {
    const part = (key: Node): Written => ({
      ...value,
      node: { kind: 'member', object: value.node, key, span: NOWHERE },
    });
    if (target.kind === 'name') add(holder.bindings, target.name, value);
    else if (target.kind === 'list')
      target.items.forEach((item, number) =>
        this.bind(item, part({ kind: 'number', number }), holder),
      );
    else if (target.kind === 'record')
      for (const [key, item] of target.entries) this.bind(item, key ? part(key) : value, holder);
    else if (target.kind === 'member') this.store(target, value);
  }

  private store({ object, key }: Of<'member'>, value: Written): void {
    const owner = lastName(object) === 'self' ? value.scope.within('class') : undefined;
    if (key.kind === 'text') {
      if (owner) add(owner.fields, key.text, value);
      else add(this.properties, propertyKey(object, key.text), value);
    }
    if (!owner)
      add(this.additions, lastName(object), {
        container: { ...value, node: object },
        key,
        value: value.node,
      });
  }
}
