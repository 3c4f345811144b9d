import { getOrCreate } from '../../base/collections';
import type { CallSite, Scope } from '../code/constants/outline';
import type { Resolver } from '../code/constants/resolver';
import { type Routine, asText } from '../code/constants/shapes';
import { lastName, type Node, partsOf } from '../code/syntax/program';

/** A function that serves a tool, less the parts of it that serve others. */
export interface Served {
  readonly routine: Routine;
  readonly skipped: ReadonlySet<Node>;
}

export const wholly = (routine: Routine): Served => ({ routine, skipped: new Set() });

const STEPS = 200;

const bare = (name: string): string =>
  name
    .replace(/^_*(?:handle|tool)|_?(?:handler|tool)$/gi, '')
    .replace(/[\W_]/g, '')
    .toLowerCase();

/** Finds the code of tools that are listed in one place and served in another. */
export class Dispatch {
  /** The branches that pick a tool by its name. */
  readonly branches = new Set<Node>();
  /** For each function, what each of those branches guards and the names that it tests for. */
  private readonly guarded = new Map<Routine, Map<Node, string[]>>();
  private readonly tables = new Map<string, Routine>();
  private readonly namesakes = new Map<string, Routine>();

  constructor(
    private readonly resolver: Resolver,
    private readonly names: ReadonlySet<string>,
    /** The functions that receive every call. */
    private readonly receivers: readonly Routine[],
  ) {
    const { outline } = resolver;
    for (const [node, scope] of outline.scopes) {
      if (node.kind !== 'function' || scope.file.endsWith('.go')) continue;
      const routine: Routine = { kind: 'function', node, scope, context: undefined };
      this.findBranches(node.body, routine);
      this.namesakes.set(bare(scope.label), routine);
    }
    for (const { node, scope } of outline.records) {
      for (const [key, value] of node.entries) {
        const name = key && this.constant(key, scope);
        if (name === undefined || !names.has(name)) continue;
        const routine = resolver.within(STEPS, () =>
          resolver.resolve({ node: value, scope, at: Infinity }),
        );
        if (routine.kind === 'function') this.tables.set(name, routine);
      }
    }
  }

  /** A tool's name is written out, or is a constant of a file or a class. */
  private constant(node: Node, scope: Scope): string {
    if (node.kind === 'text') return node.text;
    const root = rootOf(node);
    if (root.kind !== 'name' || root.name === 'self' || scope.holderOf(root.name)?.parent)
      return '';
    const { resolver } = this;
    return (
      resolver.within(STEPS, () => asText(resolver.resolve({ node, scope, at: Infinity })))?.text ??
      ''
    );
  }

  private findBranches(node: Node, routine: Routine): void {
    if (node.kind === 'function') return;
    const guarded =
      node.kind === 'branch' && node.body.kind === 'block' ? node.body.steps[0] : undefined;
    if (node.kind === 'branch' && guarded) {
      const tested = labelsOf(node.test, node.test.kind === 'list')
        .map((label) => this.constant(label, routine.scope))
        .filter((name) => this.names.has(name));
      if (tested.length > 0) {
        this.branches.add(node);
        getOrCreate(this.guarded, routine, () => new Map<Node, string[]>()).set(guarded, tested);
      }
    }
    for (const part of partsOf(node)) this.findBranches(part, routine);
  }

  servedBy(name: string): Served[] {
    const skipped = new Set(
      [...this.guarded.values()].flatMap((own) =>
        [...own].flatMap(([node, names]) => (names.includes(name) ? [] : [node])),
      ),
    );
    const branching = [...this.guarded].flatMap(([routine, own]) =>
      [...own.values()].some((names) => names.includes(name)) ? [routine] : [],
    );
    const own =
      this.tables.get(name) ??
      (branching.length === 0 ? this.namesakes.get(bare(name)) : undefined);
    if (own) return [wholly(own)];
    return (branching.length > 0 ? branching : this.receivers).map((routine) => ({
      routine,
      skipped,
    }));
  }
}

/** The constants with which a test compares something. */
function labelsOf(test: Node, compared: boolean): Node[] {
  if (test.kind === 'list')
    return compared ? test.items.flatMap((item) => labelsOf(item, true)) : [];
  if (test.kind !== 'operation') return compared && test.kind !== 'call' ? [test] : [];
  return test.operands.flatMap((operand) =>
    labelsOf(operand, compared || test.operator === 'compare'),
  );
}

/** The functions to which a wrapper passes its arguments on, or else the function itself. */
export function behind(routine: Routine, resolver: Resolver, depth = 0): Routine[] {
  const { scope, context, self } = routine;
  const isOwn = (node: Node): boolean =>
    scope.bindings.has(lastName(node.kind === 'spread' ? node.value : node));
  const passesOn = ({ node, scope: inner }: CallSite): boolean => {
    const root = lastName(rootOf(node.callee));
    const holder = inner.holderOf(root);
    // Only a function that the wrapper was given, or a subclass's, differs from one tool to the next.
    return (
      node.args.some(isOwn) &&
      (root === 'self' || (holder?.owner !== undefined && holder !== scope))
    );
  };
  const wrapped = scope.calls
    .filter(passesOn)
    .map((site) =>
      resolver.resolve(
        { ...site, node: site.node.callee },
        { scope, self, args: [], named: new Map(), outer: context },
      ),
    )
    .filter((shape) => shape.kind === 'function')
    .filter(
      (inner) =>
        inner.scope.parent !== scope.parent &&
        (!inner.self || inner.scope.parent !== scope.within('class')),
    );
  return wrapped.length > 0 && depth < 3
    ? wrapped.flatMap((inner) => behind(inner, resolver, depth + 1))
    : [routine];
}

function rootOf(node: Node): Node {
  return node.kind === 'member' ? rootOf(node.object) : node;
}
