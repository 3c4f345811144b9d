import { getOrCreate, unique } from '../../../base/collections';
import { lastName } from '../syntax/program';
import type { CallSite, Scope } from './outline';
import type { Resolver } from './resolver';
import { type Context, type Instance, NO_ARGUMENTS, type Shape, UNTOLD } from './shapes';

const MOST_ASSUMPTIONS = 6;
const EACH = /^(?:forEach|map|flatMap)$/;

/** Reads a place in the code once for each caller, item or subclass on which it depends. */
export class Cases {
  private readonly descendants = new Map<Scope, Instance[]>();
  private ancestry: Map<Scope, Scope[]> | undefined;
  /** A loop ran over something that could not be told in full. */
  open = false;

  constructor(private readonly resolver: Resolver) {}

  /** `probe` reads what tells the cases apart. `read` then runs under the assumptions of each. */
  each(probe: () => unknown, read: () => void, depth = 0): void {
    const { resolver } = this;
    const { assumed } = resolver;
    let scope = this.wantedBy(probe);
    let choices: Context[] = [];
    // What a loop runs over may itself depend on a caller, who is then chosen first.
    for (let tries = 0; scope && depth < MOST_ASSUMPTIONS && tries < MOST_ASSUMPTIONS; tries++) {
      const current: Scope = scope;
      const outer = this.wantedBy(() => (choices = this.choicesFor(current)));
      scope = choices.length === 0 && outer !== current ? outer : undefined;
    }
    if (choices.length === 0) read();
    for (const choice of choices) {
      if (resolver.fuel < 0) break;
      resolver.assumed = before(choice, assumed);
      this.each(probe, read, depth + 1);
    }
    resolver.assumed = assumed;
  }

  private wantedBy(read: () => unknown): Scope | undefined {
    this.resolver.wanted = undefined;
    read();
    return this.resolver.wanted;
  }

  private choicesFor(scope: Scope): Context[] {
    const { owner, parent } = scope;
    if (!owner || !parent) return [];
    if (owner.kind === 'class')
      return getOrCreate(this.descendants, scope, () => this.instancesOf(scope)).map((self) => ({
        scope,
        self,
        ...NO_ARGUMENTS,
      }));
    if (owner.kind === 'loop')
      return this.items(
        scope,
        this.resolver.resolve({ node: owner.over, scope: parent, at: owner.span.start }),
      );
    const handed = this.resolver.outline.handedTo.get(owner);
    const isMaker =
      /^(?:constructor|__init__)$/.test(scope.label) && parent.owner?.kind === 'class';
    if (isMaker) {
      return this.choicesFor(parent).flatMap(({ self }) =>
        self
          ? this.resolver.classes
              .ancestryOf(self)
              .flatMap(({ maker, context }) => (maker === scope ? [context] : []))
          : [],
      );
    }
    return (handed ? [handed] : this.callsNamed(scope)).flatMap((site) =>
      this.callerAt(site, scope),
    );
  }

  private items(scope: Scope, collection: Shape): Context[] {
    const { items, open } = this.resolver.itemsOf(collection);
    this.open ||= open && !this.resolver.wanted;
    return items.map((item) => ({ ...NO_ARGUMENTS, scope, args: [item] }));
  }

  /** The calls that may be of a function, or of the factory that returns it. */
  private callsNamed(scope: Scope): CallSite[] {
    const { aliases, callsByName, files } = this.resolver.outline;
    const labels = [scope.label, scope.parent?.within('function')?.label ?? ''].filter(Boolean);
    const isDefault = files.get(scope.file)?.bindings.has('default');
    const names = [...labels, ...(isDefault ? ['default'] : [])].flatMap((label) => [
      label,
      ...(aliases.get(label) ?? []),
    ]);
    return unique(names).flatMap((name) => callsByName.get(name) ?? []);
  }

  private callerAt(site: CallSite, scope: Scope): Context[] {
    const { resolver } = this;
    const { callee, args } = site.node;
    const looped =
      callee.kind === 'member' && EACH.test(lastName(callee)) ? callee.object : undefined;
    const { wanted } = resolver;
    const called = resolver.resolve({ ...site, node: (looped && args[0]) ?? callee });
    resolver.wanted = wanted;
    if (site.scope.closest((each) => each === scope)) return [];
    if (called.kind === 'function' && called.scope === scope) {
      // A closure from one call of a factory does not go with another call that is already assumed.
      const made = called.context;
      if (made?.from && (resolver.lookUp(made.scope)?.from ?? made.from) !== made.from) return [];
      if (looped) return this.items(scope, resolver.resolve({ ...site, node: looped }));
      return [{ ...resolver.argumentsOf(site), scope, self: called.self, outer: called.context }];
    }
    // With the receiver unknown, a method is taken to be the one of its name.
    const isNamesake =
      (called.kind === UNTOLD.kind || (called.kind === 'foreign' && scope.file.endsWith('.go'))) &&
      callee.kind === 'member' &&
      lastName(callee) === scope.label;
    return isNamesake ? [{ ...resolver.argumentsOf(site), scope }] : [];
  }

  /** Each place where a class or a subclass is made. A class that nothing names stands for itself. */
  private instancesOf(base: Scope): Instance[] {
    const { outline, classes } = this.resolver;
    const bare = (scope: Scope): Instance => ({
      kind: 'class',
      scope,
      context: undefined,
      ...NO_ARGUMENTS,
    });
    const ancestry = (this.ancestry ??= new Map(
      outline.classes.map((scope) => [
        scope,
        classes.ancestryOf(bare(scope)).map((each) => each.scope),
      ]),
    ));
    const family = outline.classes.filter((scope) => ancestry.get(scope)?.includes(base));
    const extended = new Set(family.flatMap((scope) => ancestry.get(scope)?.slice(1) ?? []));
    return family.flatMap((scope) => {
      const made = this.callsNamed(scope)
        .map((site) => this.resolver.resolve(site))
        .filter((shape): shape is Instance => shape.kind === 'class' && shape.scope === scope);
      return made.length > 0 || extended.has(scope) ? made : [bare(scope)];
    });
  }
}

function before(context: Context | undefined, rest: Context | undefined): Context | undefined {
  return context ? { ...context, outer: before(context.outer, rest) } : rest;
}
