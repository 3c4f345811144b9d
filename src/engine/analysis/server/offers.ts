import { groupBy } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import type { Written } from '../code/constants/outline';
import type { Resolver } from '../code/constants/resolver';
import {
  NO_ARGUMENTS,
  type Shape,
  type Term,
  type Text,
  UNTOLD,
  asText,
} from '../code/constants/shapes';
import { type Node, partsOf } from '../code/syntax/program';
import { HOLE } from '../code/world/value';
import type { Definition } from './definition';
import { type Dispatch, type Served, behind, wholly } from './dispatch';
import { Schemas } from './schemas';
import { type Offer, type OfferKind, type Wording, isWorthReading } from './surface';

export type Locate = (file: string, offset: number) => Location;

/** An offer as one place in the code defines it. */
interface Draft extends Omit<Offer, 'location' | 'handlers'> {
  readonly file: string;
  readonly offset: number;
  /** Tells apart the servers of one program. */
  readonly server: string | undefined;
  readonly served: readonly Served[];
}

const MOST_DRAFTS = 5000;
const STEPS_PER_REPLY = 1500;

const readable = (text: string): string => text.replaceAll(HOLE, '…');

export function wordingsOf(texts: readonly Text[], role: Wording['role']): Wording[] {
  return texts
    .flatMap((text) => [text, ...(text.others ?? [])])
    .flatMap(({ text, origin }) =>
      origin && isWorthReading(text)
        ? [{ text: dedented(readable(text)), role, file: origin.file, offset: origin.start }]
        : [],
    );
}

/** A docstring without the indentation of its code. */
function dedented(text: string): string {
  const indents = Array.from(text.matchAll(/\n( *)(?=\S)/g), ({ 1: spaces = '' }) => spaces.length);
  return text
    .replace(new RegExp(`\\n {0,${Math.min(40, ...indents.slice(0, 500))}}`, 'g'), '\n')
    .trim();
}

/** Gathers definitions, and joins those that are of the same offer. */
export class Drafts {
  private readonly drafts: Draft[] = [];
  private readonly schemas: Schemas;

  constructor(private readonly resolver: Resolver) {
    this.schemas = new Schemas(resolver);
  }

  toolNames(): Set<string> {
    return new Set(this.drafts.filter(({ kind }) => kind === 'tool').map(({ name }) => name));
  }

  isServed(name: string): boolean {
    return this.drafts.some((draft) => draft.name === name && draft.served.length > 0);
  }

  add(kind: OfferKind, name: Text, definition: Definition, site: Written): void {
    if (this.drafts.length >= MOST_DRAFTS) this.resolver.fuel = -1;
    const { schemas } = this;
    const description = definition.description();
    const own = definition.ownRoutine();
    const handler = definition.handler();
    const shapes = [...definition.schemas(), ...(own ? [schemas.signatureOf(own)] : [])];
    const served =
      handler && !handler.scope.file.endsWith('.go')
        ? (own ? [own] : behind(handler, this.resolver)).map(wholly)
        : [];
    const texts = [...shapes, ...definition.extras()].flatMap((shape) => schemas.textsOf(shape));
    this.drafts.push({
      kind,
      name: readable(name.text),
      description: dedented(readable(description?.text ?? '')),
      file: name.origin?.file ?? site.scope.file,
      offset: name.origin?.start ?? site.at,
      server: this.serverAt(site),
      parameters: shapes.flatMap((shape) => schemas.parametersOf(shape)),
      hints: {
        readOnly: definition.hint('readOnly'),
        destructive: definition.hint('destructive'),
        openWorld: definition.hint('openWorld'),
      },
      wordings: [
        ...wordingsOf(description ? [description] : [], 'description'),
        ...wordingsOf(texts, 'schema'),
        ...served.flatMap((each) => this.repliesOf(each)),
      ],
      served,
    });
  }

  private serverAt({ node, scope, at }: Written): string | undefined {
    const callee = node.kind === 'call' ? node.callee : undefined;
    const method = callee?.kind === 'call' ? callee.callee : callee;
    return method?.kind === 'member' && scope.file.endsWith('.py')
      ? identityOf(this.resolver.resolve({ node: method.object, scope, at }))
      : undefined;
  }

  /** What a handler may answer: the texts that it returns, and any others that are written in it. */
  repliesOf({ routine, skipped }: Served): Wording[] {
    const textsOf = (term: Term): Text[] =>
      this.resolver.within(STEPS_PER_REPLY, () => this.schemas.textsOf(term(), false));
    const texts =
      skipped.size === 0 ? textsOf(() => this.resolver.apply(routine, NO_ARGUMENTS)) : [];
    const visit = (node: Node): void => {
      if (skipped.has(node)) return;
      const isText =
        node.kind === 'text' || (node.kind === 'operation' && node.operator === 'concat');
      if (isText || (node.kind === 'return' && skipped.size > 0)) {
        const written = {
          node: node.kind === 'return' ? node.value : node,
          scope: routine.scope,
          at: Infinity,
        };
        texts.push(...textsOf(() => this.resolver.resolve(written, routine.context)));
      }
      if (!isText) for (const part of partsOf(node)) visit(part);
    };
    visit(routine.node.body);
    return wordingsOf(texts, 'reply');
  }

  /** FastMCP puts a mounted server's prefix before the names of its tools. */
  private prefixes(): Map<string | undefined, string> {
    const sites = ['mount', 'import_server'].flatMap(
      (name) => this.resolver.outline.callsByName.get(name) ?? [],
    );
    return new Map(
      sites.flatMap((site) => {
        const { args, named } = this.resolver.argumentsOf(site);
        const given = [
          ...args,
          ...['server', 'prefix', 'namespace'].flatMap((key) => named.get(key) ?? []),
        ].map((term) => term());
        const prefix = given.find((shape) => shape.kind === 'text')?.text ?? '';
        const server = given.map(identityOf).find(Boolean);
        return /^[\w-]+$/.test(prefix) && server ? [[server, `${prefix}_`] as const] : [];
      }),
    );
  }

  finish(dispatch: Dispatch, locate: Locate): Offer[] {
    const prefixes = this.prefixes();
    const nameOf = ({ kind, server, name }: Draft): string =>
      kind === 'tool' ? (prefixes.get(server) ?? '') + name : name;
    // A second reading of a mounted tool, which does not know its server, is still that tool.
    const placeOf = ({ offset, file }: Draft): string => `${offset} ${file}`;
    const servers = new Map(
      this.drafts.filter(({ server }) => server).map((draft) => [placeOf(draft), draft.server]),
    );
    const groups = groupBy(
      this.drafts,
      (draft) =>
        `${draft.kind} ${nameOf({ ...draft, server: draft.server ?? servers.get(placeOf(draft)) })}`,
    );
    return [...groups.values()].flatMap((same): Offer[] => {
      const lead = same.find(({ description }) => description !== '') ?? same[0];
      if (!lead) return [];
      const direct = same.flatMap(({ served }) => served);
      const dispatched =
        direct.length === 0 && lead.kind === 'tool' ? dispatch.servedBy(lead.name) : [];
      const parameters = firstOfEach(
        same.flatMap((each) => each.parameters),
        ({ name }) => name,
      );
      const wordings = [
        ...same.flatMap((each) => each.wordings),
        ...dispatched.flatMap((each) => this.repliesOf(each)),
      ];
      return [
        {
          kind: lead.kind,
          name: nameOf(lead),
          description: lead.description,
          location: locate(lead.file, lead.offset),
          parameters,
          hints:
            same.find(({ hints }) => Object.values(hints).some((hint) => hint !== undefined))
              ?.hints ?? {},
          wordings: firstOfEach(wordings, ({ text }) => text),
          handlers: firstOfEach([...direct, ...dispatched], ({ routine }) => routine.node).map(
            ({ routine, skipped }) => ({ node: routine.node, skipped, parameters }),
          ),
        },
      ];
    });
  }
}

function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

/** A server is known by where its name is written. */
function identityOf(server: Shape): string | undefined {
  if (server.kind !== 'foreign' && server.kind !== 'class') return undefined;
  const origin = asText((server.named.get('name') ?? server.args[0])?.() ?? UNTOLD)?.origin;
  return origin && `${origin.start} ${origin.file}`;
}
