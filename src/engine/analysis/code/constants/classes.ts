import { lastName } from '../syntax/program';
import type { Scope, Written } from './outline';
import type { Resolver } from './resolver';
import {
  type Arguments,
  type Context,
  type Instance,
  NO_ARGUMENTS,
  type Shape,
  type Term,
  UNTOLD,
  oneOf,
} from './shapes';

/** One class of an instance's ancestry, with what its constructor is given. */
interface Ancestor {
  readonly scope: Scope;
  readonly context: Context;
  readonly maker: Scope | undefined;
}

const MOST_ANCESTORS = 16;

/** The part of the resolver that knows about inheritance, constructors and fields. */
export class Classes {
  constructor(private readonly resolver: Resolver) {}

  /** The class itself comes first. */
  ancestryOf(self: Instance): Ancestor[] {
    const queue: Instance[] = [self];
    const ancestry: Ancestor[] = [];
    for (const { scope, context: outer, args, named } of queue) {
      const own: Context = { scope, self, outer, ...NO_ARGUMENTS };
      const [made] = scope.bindings.get('constructor') ?? scope.bindings.get('__init__') ?? [];
      const maker = made && this.resolver.outline.scopes.get(made.node);
      const context: Context = maker ? { scope: maker, self, args, named, outer: own } : own;
      if (ancestry.push({ scope, context, maker }) === MOST_ANCESTORS) break;
      const up = maker?.calls.find(
        ({ node }) =>
          /^(?:super|__init__)$/.test(lastName(node.callee)) &&
          node.args.length + node.named.length > 0,
      );
      const passed: Arguments = up ? this.resolver.argumentsOf(up, context) : { args, named };
      for (const parent of this.parentsOf(scope, outer))
        if (parent.kind === 'class') queue.push({ ...parent, ...passed });
    }
    return ancestry;
  }

  extendsLibrary(self: Instance): boolean {
    return this.ancestryOf(self).some(({ scope }) =>
      this.parentsOf(scope).some(
        (parent) => parent.kind === 'foreign' && /MCP|Server/i.test(parent.name),
      ),
    );
  }

  private parentsOf({ owner, parent }: Scope, context?: Context): Shape[] {
    if (owner?.kind !== 'class' || !parent) return [];
    return owner.parents.map((node) =>
      // `Base[T]` is `Base`.
      this.resolver.resolve(
        {
          node: node.kind === 'member' && node.key.kind !== 'text' ? node.object : node,
          scope: parent,
          at: owner.span.start,
        },
        context,
      ),
    );
  }

  fieldOf(self: Instance, name: string): Shape {
    const ancestry = this.ancestryOf(self);
    if (name === 'constructor' || name === '__class__') return self;
    // A data class has no constructor of its own, and takes its fields in their order.
    if (ancestry.every(({ maker }) => !maker)) {
      const given =
        self.named.get(name) ?? self.args[[...self.scope.bindings.keys()].indexOf(name)];
      if (given) return given();
    }
    for (const { scope, context, maker } of ancestry) {
      const written: Written[] = [
        ...(scope.fields.get(name) ?? []),
        ...(scope.bindings.get(name) ?? []),
        // Compilers set static fields after the class, and TypeScript makes fields of parameters.
        ...(this.resolver.outline.properties.get(`${scope.label}.${name}`) ?? []),
        ...(/\.[cm]?tsx?$/.test(scope.file) ? (maker?.bindings.get(name) ?? []) : []),
      ];
      const found = oneOf(written.slice(0, 8).map((each) => this.resolver.resolve(each, context)));
      if (found.kind === 'function') return { ...found, self };
      if (found.kind !== 'unknown') return this.resolver.withAdditions(found, name, undefined);
    }
    return UNTOLD;
  }

  /** What the bodies of a class and its ancestors declare, as a data model does. */
  declarationsOf(self: Instance): { name: string; value: Term; annotation: Term }[] {
    return this.ancestryOf(self).flatMap(({ scope, context }) =>
      [...scope.bindings].flatMap(([name, [written]]) => {
        if (!written || written.node.kind === 'function') return [];
        const { annotation: node } = written;
        return {
          name,
          value: () => this.resolver.resolve(written, context),
          annotation: () => (node ? this.resolver.resolve({ ...written, node }, context) : UNTOLD),
        };
      }),
    );
  }
}
