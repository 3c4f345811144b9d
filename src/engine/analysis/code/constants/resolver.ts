import { getOrCreate, groupBy } from '../../../base/collections';
import { Modules } from '../source/modules';
import { lastName, type Node } from '../syntax/program';
import { HOLE } from '../world/value';
import { callBuiltIn } from './built-ins';
import { Classes } from './classes';
import { GIVEN, type Of, type Outline, propertyKey, type Scope, type Written } from './outline';
import {
  type Arguments,
  type Context,
  type Entry,
  NO_ARGUMENTS,
  type Shape,
  type Term,
  UNTOLD,
  asText,
  entry,
  foreign,
  joinTexts,
  oneOf,
  plainText,
} from './shapes';
import { folderOf } from '../../../base/paths';

const DEEPEST = 80;
const MOST_BINDINGS = 6;
const LONGEST_LIST = 5000;

/**
 * Works out constants backwards, from where they are used. Unlike the flow, which runs forwards
 * and keeps one value for each variable, it can read one line of a wrapper once for every caller.
 */
export class Resolver {
  readonly classes = new Classes(this);
  /** Steps left. Once they run out, everything is unknown. */
  fuel = 0;
  /** What functions, loops and classes are supposed to have been given. */
  assumed: Context | undefined;
  /** The first function, loop or class about which an assumption was needed and missing. */
  wanted: Scope | undefined;
  private depth = 0;
  private readonly modules: Modules;
  private readonly imported = new Map<string, Shape>();
  /** In Go, the files of a folder share their names. */
  private readonly packages: ReadonlyMap<string, Scope[]>;

  constructor(readonly outline: Outline) {
    this.modules = new Modules(outline.files.keys());
    const go = [...outline.files.values()].filter(({ file }) => file.endsWith('.go'));
    this.packages = groupBy(go, ({ file }) => folderOf(file));
  }

  resolve(written: Written, context?: Context): Shape {
    if (this.fuel-- < 0 || this.depth > DEEPEST) return UNTOLD;
    this.depth++;
    const shape = this.step(written, context);
    this.depth--;
    this.fuel -=
      shape.kind === 'text'
        ? shape.text.length >> 9
        : shape.kind === 'list'
          ? shape.items.length >> 5
          : 0;
    return shape;
  }

  /** Lets something that may lead anywhere, such as a handler's reply, use only so many steps. */
  within<T>(steps: number, read: () => T): T {
    const spare = Math.max(0, this.fuel - steps);
    this.fuel -= spare;
    const result = read();
    this.fuel = spare > 0 ? spare + Math.max(0, this.fuel) : this.fuel;
    return result;
  }

  private step(written: Written, context: Context | undefined): Shape {
    const { node, scope } = written;
    const part = (inner: Node): Shape =>
      this.resolve({ node: inner, scope, at: written.at }, context);
    const inner = this.outline.scopes.get(node);
    switch (node.kind) {
      case 'text':
        return {
          kind: 'text',
          text: node.text,
          origin: node.start === undefined ? undefined : { file: scope.file, start: node.start },
        };
      case 'number':
        return plainText(String(node.number));
      case 'name':
        return this.name(node.name, written, context);
      case 'member':
        return this.access(node, scope, part);
      case 'call':
        return this.call({ ...written, node }, context, part);
      case 'operation':
        return this.operation(node, part);
      case 'list':
        return { kind: 'list', ...this.spread(node.items, part) };
      case 'record':
        return {
          kind: 'record',
          entries: node.entries.flatMap(([key, value]) => this.entries(key, value, part)),
        };
      case 'function': {
        // `@wraps(f)` gives a wrapper the name, text and parameters of what it wraps.
        const wraps = node.decorators?.find(
          (each) => each.kind === 'call' && lastName(each.callee) === 'wraps',
        );
        if (wraps?.kind === 'call' && wraps.args[0]) return part(wraps.args[0]);
        return inner ? { kind: 'function', node, scope: inner, context } : UNTOLD;
      }
      case 'class':
        return inner ? { kind: 'class', scope: inner, context, ...NO_ARGUMENTS } : UNTOLD;
      case 'import':
        return this.import(node.module, scope.file);
      case 'assign':
      case 'spread':
        return part(node.value);
      case 'block':
        return node.steps.slice(-1).map(part)[0] ?? UNTOLD;
      case 'branch':
        return part(node.body);
      case 'loop': {
        if (!inner) return UNTOLD;
        const { items, open } = this.itemsOf(part(node.over));
        const body = { node: node.body, scope: inner, at: written.at };
        const each =
          (item: Term): Term =>
          () =>
            this.resolve(body, { ...NO_ARGUMENTS, scope: inner, args: [item], outer: context });
        return { kind: 'list', items: items.map(each), open };
      }
      default:
        return UNTOLD;
    }
  }

  private name(name: string, { scope, at }: Written, context: Context | undefined): Shape {
    if (name.startsWith(GIVEN)) return this.given(scope, Number(name.slice(1)), context);
    const holder = scope.holderOf(name);
    if (!holder)
      return /^(?:self|cls)$/.test(name) ? this.self(scope, context) : this.unbound(name, scope);
    const all = holder.bindings.get(name) ?? [];
    // Within one function, a name means what was last assigned to it.
    const local = holder.within('function') === scope.within('function');
    const earlier = local ? all.filter((binding) => binding.at < at) : all;
    const [last, ...rest] = (earlier.length > 0 ? earlier : all).slice(-MOST_BINDINGS).reverse();
    const shape = last ? this.resolve(last, context) : UNTOLD;
    // `a = a + b` has taken in the earlier values, and going through them again would be exponential.
    const replaces =
      shape.kind === 'unknown' || (shape.kind === 'text' && last?.node.kind !== 'operation');
    const others = replaces ? rest.map((binding) => this.resolve(binding, context)) : [];
    return this.withAdditions(
      others.length > 0 ? oneOf([shape, ...others]) : shape,
      name,
      holder,
      context,
    );
  }

  private unbound(name: string, scope: Scope): Shape {
    const top = this.outline.files.get(scope.file);
    const scopes =
      (scope.file.endsWith('.go') ? this.packages.get(folderOf(scope.file)) : top && [top]) ?? [];
    const found = this.exported(scopes, name);
    return found.kind === 'unknown' ? foreign(name) : found;
  }

  lookUp(scope: Scope, context?: Context): Context | undefined {
    for (let held of [context, this.assumed])
      for (; held; held = held.outer) if (held.scope === scope) return held;
    return undefined;
  }

  private given(scope: Scope, index: number, context: Context | undefined): Shape {
    const held = this.lookUp(scope, context);
    if (!held) this.wanted ??= scope;
    if (scope.owner?.kind !== 'function') return held?.args[0]?.() ?? UNTOLD;
    const { target, fallback, rest, keywords } = scope.owner.parameters[index] ?? {};
    if (held && keywords)
      return {
        kind: 'record',
        entries: [...held.named].map(([name, value]) => entry(name, value)),
      };
    if (held && rest) return { kind: 'list', items: held.args.slice(index) };
    const passed = held?.named.get(lastName(target)) ?? held?.args[index];
    if (passed) return passed();
    return fallback
      ? this.resolve({ node: fallback, scope: scope.parent ?? scope, at: Infinity }, context)
      : UNTOLD;
  }

  private self(scope: Scope, context: Context | undefined): Shape {
    const selfOf = (each: Scope): Shape | undefined => this.lookUp(each, context)?.self;
    const holder = scope.closest(
      (each) => each.owner?.kind === 'class' || selfOf(each) !== undefined,
    );
    const self = holder && selfOf(holder);
    if (!self) this.wanted ??= holder;
    return self ?? UNTOLD;
  }

  /** A list or table, with what other statements put into it. */
  withAdditions(shape: Shape, name: string, holder: Scope | undefined, context?: Context): Shape {
    if (shape.kind !== 'list' && shape.kind !== 'record') return shape;
    const all = this.outline.additions.get(name) ?? [];
    this.fuel -= all.length;
    const added = all.flatMap(({ container, key, value }) => {
      const home = container.node.kind === 'name' ? container.scope.holderOf(name) : undefined;
      const shared =
        home &&
        holder &&
        !home.parent &&
        !holder.parent &&
        home.bindings.get(name)?.[0]?.node.kind === 'member';
      if (home !== holder && !shared) return [];
      const part = (node: Node): Shape => this.resolve({ ...container, node }, context);
      return { key, value, part };
    });
    if (shape.kind === 'record')
      return {
        ...shape,
        entries: [
          ...shape.entries,
          ...added.flatMap(({ key, value, part }) =>
            key ? this.entries(key, value, part, true) : [],
          ),
        ],
      };
    const parts = [shape, ...added.map(({ value, part }) => this.spread([value], part))];
    return {
      kind: 'list',
      items: parts.flatMap(({ items }) => items).slice(0, LONGEST_LIST),
      open: parts.some(({ open }) => open),
    };
  }

  private entries(
    key: Node | undefined,
    value: Node,
    part: (node: Node) => Shape,
    late = false,
  ): readonly Entry[] {
    if (!key) return (this.entriesOf(part(value)) ?? []).slice(0, LONGEST_LIST);
    const name = key.kind === 'text' ? key.text : late ? undefined : asText(part(key))?.text;
    return [{ name, key: () => part(key), value: () => part(value) }];
  }

  private spread(
    nodes: readonly Node[],
    part: (node: Node) => Shape,
  ): { items: Term[]; open: boolean } {
    const parts = nodes.map((node) =>
      node.kind === 'spread'
        ? this.itemsOf(part(node))
        : { items: [() => part(node)], open: false },
    );
    return {
      items: parts.flatMap(({ items }) => items).slice(0, LONGEST_LIST),
      open: parts.some(({ open }) => open),
    };
  }

  itemsOf(shape: Shape): { readonly items: readonly Term[]; readonly open: boolean } {
    if (shape.kind === 'list') return { items: shape.items, open: shape.open ?? false };
    const entries = this.entriesOf(shape);
    // Looping over a table gives its keys, and over an enumeration its members.
    const items = entries?.map(({ key, value }) => (shape.kind === 'record' ? key : value));
    return { items: items ?? [], open: !items };
  }

  entriesOf(shape: Shape): readonly Entry[] | undefined {
    if (shape.kind === 'record') return shape.entries;
    if (shape.kind === 'class')
      return this.classes.declarationsOf(shape).map(({ name, value }) => entry(name, value));
    if (shape.kind !== 'module') return undefined;
    const names = new Set<string>();
    const scopes = new Set(shape.scopes);
    for (const scope of scopes) {
      for (const name of scope.bindings.keys()) names.add(name);
      for (const { container, key } of this.outline.additions.get('exports') ?? [])
        if (container.scope === scope && key?.kind === 'text') names.add(key.text);
      for (const inner of this.wildcardsOf(scope)) scopes.add(inner);
    }
    return [...names].map((name) => entry(name, () => this.member(shape, name)));
  }

  private operation({ operator, operands }: Of<'operation'>, part: (node: Node) => Shape): Shape {
    if (!/^(?:\+|concat|either|escaped|%)$/.test(operator)) return UNTOLD;
    const shapes = operands.map(part);
    if (operator === 'either') return oneOf(shapes);
    if (!shapes.some(({ kind }) => kind === 'list') || operator !== '+') return joinTexts(shapes);
    const lists = shapes.map((shape) => this.itemsOf(shape));
    return {
      kind: 'list',
      items: lists.flatMap(({ items }) => items).slice(0, LONGEST_LIST),
      open: lists.some(({ open }) => open),
    };
  }

  private access({ object, key }: Of<'member'>, scope: Scope, part: (node: Node) => Shape): Shape {
    const holder = part(object);
    const name =
      key.kind === 'text' ? key.text : key.kind === 'list' ? undefined : asText(part(key))?.text;
    // A type with parameters, such as `Annotated[str, Field()]`.
    if (
      holder.kind === 'foreign' &&
      !holder.called &&
      (key.kind !== 'text' || key.start !== undefined) &&
      /^(?:[A-Z][a-z]|list|dict)/.test(holder.name)
    )
      return { ...holder, args: this.spread(key.kind === 'list' ? key.items : [key], part).items };
    if (name === undefined) return UNTOLD;
    // In Python, a package's modules are its members.
    const inner =
      object.kind === 'import' &&
      scope.file.endsWith('.py') &&
      this.import(`${object.module.replace(/(?<=\w)$/, '.')}${name}`, scope.file);
    const own = this.member(holder, name);
    const isOwn = own.kind !== 'unknown' && (own.kind !== 'foreign' || own.called);
    const found = inner && inner.kind === 'module' && !isOwn ? inner : own;
    if (found.kind !== 'unknown' && found.kind !== 'foreign') return found;
    const stored = this.outline.properties.get(propertyKey(object, name)) ?? [];
    const near = stored.filter(
      (each) => each.scope.file === scope.file || /^[A-Z]/.test(lastName(object)),
    );
    return oneOf([
      ...near
        .slice(-MOST_BINDINGS)
        .reverse()
        .map((each) => this.resolve(each)),
      found,
    ]);
  }

  member(shape: Shape, name: string): Shape {
    switch (shape.kind) {
      case 'record':
        return shape.entries.findLast((each) => each.name === name)?.value() ?? UNTOLD;
      case 'list':
        return shape.items[Number(name)]?.() ?? UNTOLD;
      case 'class':
        return name === '__doc__'
          ? this.documentationOf(shape.scope)
          : this.classes.fieldOf(shape, name);
      case 'module':
        return this.exported(shape.scopes, name);
      case 'function':
        if (name === '__doc__') return this.documentationOf(shape.scope);
        return name === '__name__' ? plainText(shape.node.name) : UNTOLD;
      case 'text':
        return name === 'value' ? shape : UNTOLD;
      case 'foreign':
        return shape.named.get(name)?.() ?? foreign(name, shape);
      default:
        return UNTOLD;
    }
  }

  /** A docstring, or what is later put in its place. */
  private documentationOf(scope: Scope): Shape {
    const body = scope.owner?.body;
    const first = body?.kind === 'block' ? body.steps[0] : undefined;
    const own =
      first?.kind === 'text' || first?.kind === 'operation' ? [{ node: first, scope, at: 0 }] : [];
    return oneOf(
      [...own, ...(this.outline.properties.get(`${scope.label}.__doc__`) ?? [])].map((each) =>
        this.resolve(each),
      ),
    );
  }

  private exported(roots: readonly Scope[], name: string): Shape {
    const scopes = new Set(roots);
    for (const scope of scopes) {
      this.fuel--;
      const stored = (key: string): Shape =>
        oneOf(
          (this.outline.properties.get(key) ?? [])
            .filter((each) => each.scope.file === scope.file)
            .reverse()
            .map((each) => this.resolve(each)),
        );
      let found = scope.bindings.has(name)
        ? this.resolve({ node: { kind: 'name', name }, scope, at: Infinity })
        : stored(`exports.${name}`);
      if (
        found.kind === 'unknown' &&
        this.depth < DEEPEST / 2 &&
        /\.[cm]?js$/.test(scope.file) &&
        name !== 'module'
      ) {
        const whole = stored('module.exports');
        if (whole.kind === 'module') for (const inner of whole.scopes) scopes.add(inner);
        else found = name === 'default' ? whole : this.member(whole, name);
      }
      if (found.kind !== 'unknown') return found;
      for (const inner of this.wildcardsOf(scope)) scopes.add(inner);
    }
    return UNTOLD;
  }

  private wildcardsOf({ wildcards, file }: Scope): Scope[] {
    return wildcards.flatMap((module) => {
      const found = this.import(module, file);
      return found.kind === 'module' ? found.scopes : [];
    });
  }

  private import(module: string, file: string): Shape {
    return getOrCreate(this.imported, `${file} ${module}`, (): Shape => {
      const found = this.outline.files.get(this.modules.find(module, file) ?? '');
      const scopes = file.endsWith('.go')
        ? [...this.packages].find(
            ([folder]) => folder !== '' && `${module}/`.endsWith(`/${folder}`),
          )?.[1]
        : found && [found];
      return scopes ? { kind: 'module', scopes } : foreign(module);
    });
  }

  argumentsOf({ node, scope, at }: Written<Of<'call'>>, context?: Context): Arguments {
    const part = (inner: Node): Shape => this.resolve({ node: inner, scope, at }, context);
    return {
      from: node,
      args: this.spread(node.args, part).items,
      named: new Map(node.named.map(([name, value]) => [name, () => part(value)])),
    };
  }

  /** With those of the call before it, as in `mcp.tool(name)(f)`. */
  allArgumentsOf(site: Written<Of<'call'>>): Arguments {
    const { callee } = site.node;
    const own = this.argumentsOf(site);
    if (callee.kind !== 'call') return own;
    const made = this.resolve({ ...site, node: callee });
    const earlier = made.kind === 'foreign' ? made : this.argumentsOf({ ...site, node: callee });
    return {
      args: [...earlier.args, ...own.args],
      named: new Map([...earlier.named, ...own.named]),
    };
  }

  private call(
    site: Written<Of<'call'>>,
    context: Context | undefined,
    part: (node: Node) => Shape,
  ): Shape {
    const { callee } = site.node;
    const given = this.argumentsOf(site, context);
    const name = lastName(callee);
    if (/^(?:require|import|import_module)$/.test(name))
      return this.import(asText(given.args[0]?.() ?? UNTOLD)?.text ?? HOLE, site.scope.file);
    if (callee.kind !== 'member') {
      // Names such as `__importDefault` are a compiler's helpers, which the built-ins know better.
      const called = name.startsWith('__') ? UNTOLD : part(callee);
      return this.apply(called.kind === 'unknown' && name !== '' ? foreign(name) : called, given);
    }
    const receiver = part(callee.object);
    const method = this.access(callee, site.scope, (node) =>
      node === callee.object ? receiver : part(node),
    );
    return this.apply(method.kind === 'unknown' ? foreign(name, receiver) : method, given);
  }

  apply(callee: Shape, given: Arguments): Shape {
    switch (callee.kind) {
      case 'function': {
        const context: Context = {
          ...given,
          scope: callee.scope,
          self: callee.self,
          outer: callee.context,
        };
        return oneOf(
          callee.scope.returns
            .slice(-MOST_BINDINGS)
            .reverse()
            .map((each) => this.resolve(each, context)),
        );
      }
      case 'class':
        return { ...callee, args: given.args, named: given.named };
      case 'module': {
        const main = this.exported(callee.scopes, 'default');
        return main.kind === 'module' ? UNTOLD : this.apply(main, given);
      }
      case 'foreign': {
        // The result of a call, called in its turn, keeps that call as its receiver.
        const call = callee.called ? foreign('', callee) : callee;
        return callBuiltIn({ ...call, args: given.args, named: given.named, called: true }, this);
      }
      default:
        return UNTOLD;
    }
  }
}
