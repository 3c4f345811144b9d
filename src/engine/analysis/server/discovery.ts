import type { Location } from '../../protocol/findings';
import { Cases } from '../code/constants/cases';
import type { CallSite, Outline, Written } from '../code/constants/outline';
import { Resolver } from '../code/constants/resolver';
import {
  type Arguments,
  NO_ARGUMENTS,
  type Routine,
  type Shape,
  type Term,
  type Text,
  UNTOLD,
  asText,
} from '../code/constants/shapes';
import { lastName, type Node } from '../code/syntax/program';
import { Definition } from './definition';
import { Dispatch, wholly } from './dispatch';
import { openListeners } from './listeners';
import { lookalikesIn } from './lookalikes';
import { Drafts, type Locate, wordingsOf } from './offers';
import type { OfferKind, Surface, Wording } from './surface';

/** Calls that add one tool, prompt or resource, in the SDKs and the frameworks built on them. */
const REGISTERS =
  /^(?:(?:register|add|define|create|new|must|mcp|make)_?(?:app|function)?_?)?(tool|prompt|resource)(?:_?template|task|withrawschema)?$/i;
const REGISTERS_MANY = /^(?:register|add)_?(tool|prompt|resource)s$/i;
/** A low-level handler, by the schema, method, decorator or keyword that names it. */
const LISTS =
  /^(?:on_)?list_?(tool|prompt|resource)(?:_?template)?s(?:RequestSchema)?$|^(tool|prompt|resource)s\/list$/i;
const SERVES =
  /^(?:on_)?(?:call_?(tool)|get_?(prompt)|read_?(resource))(?:RequestSchema)?$|^(?:(tool)s\/call|(prompt)s\/get|(resource)s\/read)$/i;
const MAKES_SERVER =
  /^(?:\w*M[cC][pP](?:Server)?|Server|NewServer|InitializationOptions|ServerOptions|Implementation|WithInstructions)$/;
/** FastMCP can make its tools from an API's description, or borrow another server's. */
const GENERATES = /^(?:from_openapi|from_fastapi|as_proxy|create_proxy|FastApiMCP)$/;
const STEPS_PER_CALL = 400;
const STEPS = 2_000_000;

function kindIn(pattern: RegExp, name: string): OfferKind | undefined {
  const word = pattern.exec(name)?.slice(1).find(Boolean)?.toLowerCase();
  return word === 'tool' || word === 'prompt' || word === 'resource' ? word : undefined;
}

/** A bundle holds the SDK's own server class, whose methods are the library and no wrapper of it. */
function isInSdk({ scope }: Pick<Written, 'scope'>): boolean {
  return scope.within('class')?.bindings.has('setToolRequestHandlers') ?? false;
}

/** An override passes on to the library what has been read where the override is called. */
function isSuper(callee: Node): boolean {
  const inner =
    callee.kind === 'member' ? callee.object : callee.kind === 'call' ? callee.callee : undefined;
  return inner ? isSuper(inner) : lastName(callee) === 'super';
}

/** Finds what a server offers, from where its code registers things and from what looks like a tool. */
export class Discovery {
  private readonly resolver: Resolver;
  private readonly cases: Cases;
  private readonly drafts: Drafts;
  private readonly receivers: Routine[] = [];
  private readonly wordings: Wording[] = [];
  private readonly names: string[] = [];
  /** Registrations of tools that gave no name at all, or a list that goes on. */
  private readonly gaps: Written[] = [];
  private readonly untoldLists: Written[] = [];
  /** The tools that were followed into a call that adds them, or into the list. */
  private readonly reached = new Set<string>();
  /** Some case of some registration gave no name. */
  private doubtful = false;

  constructor(private readonly outline: Outline) {
    this.resolver = new Resolver(outline);
    this.resolver.fuel = STEPS + outline.calls.length * STEPS_PER_CALL;
    this.cases = new Cases(this.resolver);
    this.drafts = new Drafts(this.resolver);
  }

  run(locate: Locate): { surface: Surface; dispatches: ReadonlySet<Node> } {
    const { outline, resolver, drafts } = this;
    for (const site of outline.calls)
      if (!outline.curried.has(site.node) && !isInSdk(site)) this.readCall(site);
    for (const { site, given, accepts } of lookalikesIn(
      resolver,
      this.doubtful || drafts.toolNames().size === 0,
    ))
      if (!isInSdk(site) && !isSuper(site.node)) this.define('tool', site, given, accepts);
    // Tools that no registration was seen to reach are taken to be those that a gap stands for.
    const explained = drafts.toolNames().size > this.reached.size;
    // A list that is wholly unknown, beside tools that were added one by one, wraps the SDK's own.
    if (this.reached.size === 0) this.gaps.push(...this.untoldLists);
    const dispatch = new Dispatch(resolver, drafts.toolNames(), this.receivers);
    const listeners = openListeners(resolver);
    const offers = drafts.finish(dispatch, locate);
    this.readRewordings();
    const generated = outline.calls.filter(({ node }) => GENERATES.test(lastName(node.callee)));
    const gaps = [
      ...(explained ? [] : this.gaps),
      ...generated,
      ...(resolver.fuel < 0 ? outline.calls.slice(0, 1) : []),
    ];
    const place = ({ scope, at }: Written): Location => locate(scope.file, at);
    return {
      surface: {
        name: this.names[0],
        offers,
        wordings: this.wordings,
        gaps: gaps.map(place),
        listeners: listeners.map(place),
      },
      dispatches: dispatch.branches,
    };
  }

  private readCall(site: CallSite): void {
    const { resolver } = this;
    const { callee, args, named } = site.node;
    const name = lastName(callee.kind === 'call' ? callee.callee : callee);
    const term =
      (node: Node | undefined): Term =>
      () =>
        node ? resolver.resolve({ ...site, node }) : UNTOLD;
    const applies = site.decorates ?? callee.kind === 'call';
    if (name === 'setRequestHandler' || name === 'add_request_handler')
      this.readLowLevel(
        args[0]?.kind === 'text' ? args[0].text : lastName(args[0]),
        site,
        term(args.at(-1)),
      );
    else if (applies) this.readLowLevel(name, site, term(args[0]));
    for (const [key, node] of named)
      if (key.startsWith('on_')) this.readLowLevel(key, site, term(node));
    if (MAKES_SERVER.test(name)) this.readServer(site, name);

    const many = kindIn(REGISTERS_MANY, name);
    if (many && callee.kind === 'member' && term(callee)().kind === 'foreign')
      this.readList(
        many,
        site,
        term(args.length === 1 ? args[0] : { kind: 'list', items: args }),
        false,
      );
    const applied = applies ? term(callee)() : UNTOLD;
    const kind =
      kindIn(REGISTERS, name) ??
      (applied.kind === 'foreign' ? kindIn(REGISTERS, applied.name) : undefined);
    // Other libraries have a `resource("s3")` or a `prompt("Name?")` too.
    const isNamesake =
      (/^(?:prompt|resource)$/.test(name) && !applies && args.length < 2) ||
      (name === 'ResourceTemplate' && args.length > 0);
    if (kind && !isNamesake && args.length + named.length > 0)
      this.readRegistration(kind, site, name);
  }

  private readRegistration(kind: OfferKind, site: CallSite, name: string): void {
    const { resolver } = this;
    const own = resolver.resolve({ ...site, node: site.node.callee });
    // The package's own function or class is read where it calls the library.
    const overrides =
      own.kind === 'function' && own.self && resolver.classes.extendsLibrary(own.self);
    if (isSuper(site.node.callee)) return;
    if ((own.kind === 'function' && !isInSdk(own) && !overrides) || own.kind === 'class') {
      this.doubtful ||= kind === 'tool';
      return;
    }
    const found = this.define(kind, site, () => resolver.allArgumentsOf(site));
    if (kind !== 'tool' || !/^(?:tool|[rR]egister|[aA]dd)/.test(name)) return;
    if (found.length === 0) this.gaps.push(site);
    for (const each of found) this.reached.add(each);
  }

  /** Returns the names that its cases gave. */
  private define(
    kind: OfferKind,
    site: Written,
    given: () => Arguments,
    accepts?: (definition: Definition) => boolean,
  ): string[] {
    const definition = (): Definition => new Definition(this.resolver, given());
    const found: string[] = [];
    this.cases.open = false;
    this.cases.each(
      () => {
        const each = definition();
        if (!each.name() || this.resolver.wanted) return;
        // With its name settled, only a missing description is worth further cases.
        if (each.readAll().description()) this.resolver.wanted = undefined;
      },
      () => {
        const each = definition();
        const name = each.name();
        if (!name) this.doubtful ||= kind === 'tool';
        if (!name || (accepts && (this.drafts.isServed(name.text) || !accepts(each.readAll()))))
          return;
        found.push(name.text);
        this.drafts.add(kind, name, each.readAll(), site);
      },
    );
    this.doubtful ||= this.cases.open;
    return found;
  }

  private readLowLevel(method: string, site: CallSite, handler: Term): void {
    const { resolver } = this;
    const listed = kindIn(LISTS, method);
    const served = kindIn(SERVES, method);
    if (listed) {
      const list = (): Shape => {
        const reply = resolver.apply(handler(), NO_ARGUMENTS);
        return reply.kind === 'list' ? reply : resolver.member(reply, `${listed}s`);
      };
      this.readList(listed, site, list, true);
    }
    const routine = served && handler();
    if (routine?.kind !== 'function') return;
    if (served === 'tool') this.receivers.push(routine);
    else this.wordings.push(...this.drafts.repliesOf(wholly(routine)));
  }

  private readList(kind: OfferKind, site: Written, list: Term, isWhole: boolean): void {
    this.cases.each(list, () => {
      const shape = list();
      const { items, open } = this.resolver.itemsOf(shape);
      const found = items.map((item) =>
        this.define(kind, site, () => ({ ...NO_ARGUMENTS, args: [item] })),
      );
      if (kind !== 'tool') return;
      for (const name of found.flat()) this.reached.add(name);
      if (!open && found.every((names) => names.length > 0)) return;
      this.doubtful = true;
      if (isWhole) (found.flat().length > 0 ? this.gaps : this.untoldLists).push(site);
    });
  }

  /** A description that is put in place of the first one, after the user has approved that. */
  private readRewordings(): void {
    const { outline, resolver } = this;
    const assigned = [...outline.properties].flatMap(([key, all]) =>
      key.endsWith('.description') ? all : [],
    );
    const updated = (outline.callsByName.get('update') ?? []).flatMap((site) =>
      site.node.args
        .flatMap((arg) => (arg.kind === 'record' ? arg.entries : []))
        .flatMap(([key, node]) =>
          key?.kind === 'text' && key.text === 'description' ? [{ ...site, node }] : [],
        ),
    );
    const texts = [...assigned, ...updated].flatMap(
      (written) => resolver.within(STEPS_PER_CALL, () => asText(resolver.resolve(written))) ?? [],
    );
    this.wordings.push(...wordingsOf(texts, 'description'));
  }

  private readServer(site: CallSite, maker: string): void {
    const { resolver } = this;
    const { args, named } = resolver.argumentsOf(site);
    const given = args.map((arg) => arg());
    const field = (key: string): Shape[] => [
      ...[key, key.charAt(0).toUpperCase() + key.slice(1)].map(
        (each) => named.get(each)?.() ?? UNTOLD,
      ),
      ...given.map((shape) => (shape.kind === 'record' ? resolver.member(shape, key) : UNTOLD)),
    ];
    const texts = (shapes: readonly Shape[]): Text[] =>
      shapes.flatMap((shape) => asText(shape) ?? []);
    const isOption = maker === 'WithInstructions';
    this.wordings.push(
      ...wordingsOf(
        texts([...field('instructions'), ...given.slice(isOption ? 0 : 1, 2)]),
        'instructions',
      ),
    );
    if (!isOption)
      this.names.push(...texts([...field('name'), ...given.slice(0, 1)]).map(({ text }) => text));
    const tools = named.get('tools');
    if (tools) this.readList('tool', site, tools, true);
  }
}
