import type { Of, Written } from '../code/constants/outline';
import type { Resolver } from '../code/constants/resolver';
import { type Arguments, NO_ARGUMENTS } from '../code/constants/shapes';
import { lastName, type Node } from '../code/syntax/program';
import type { Definition } from './definition';

/** A place that may define a tool, with the test that its definition has to pass. */
export interface Lookalike {
  readonly site: Written;
  readonly given: () => Arguments;
  readonly accepts: (definition: Definition) => boolean;
}

const described = (each: Definition): boolean => each.description() !== undefined;
const served = (each: Definition): boolean => described(each) && each.handler() !== undefined;
const resembles = (each: Definition): boolean =>
  served(each) || (described(each) && each.hasSchema());

function keysOf(node: Node): Set<string> {
  const entries: Of<'record'>['entries'] = node.kind === 'record' ? node.entries : [];
  return new Set(entries.map(([key]) => (key?.kind === 'text' ? key.text : '')));
}

/**
 * Whatever has a name and an input schema is a tool, however it gets registered. What only
 * resembles one is sought `loosely`, when the registrations have left some tools untold.
 */
export function* lookalikesIn(resolver: Resolver, loosely: boolean): Generator<Lookalike> {
  const { records, classes, calls, curried } = resolver.outline;
  const from = (
    site: Written,
    nodes: readonly Node[],
    accepts: Lookalike['accepts'],
  ): Lookalike => ({
    site,
    given: () => ({
      ...NO_ARGUMENTS,
      args: nodes.map((node) => () => resolver.resolve({ ...site, node })),
    }),
    accepts,
  });
  for (const site of records) {
    const keys = keysOf(site.node);
    if (keys.has('name') && keys.has('inputSchema')) yield from(site, [site.node], () => true);
    if (!loosely || keys.has('inputSchema')) continue;
    const isOther = ['arguments', 'uri', 'uriTemplate', 'argsSchema', 'load'].some((key) =>
      keys.has(key),
    );
    if (keys.has('description') && !isOther)
      yield from(site, [site.node], keys.has('annotations') ? described : resembles);
    // A table whose keys are the tools' names.
    for (const [key, value] of site.node.entries) {
      const inner = keysOf(value);
      if (key && inner.has('description') && !inner.has('name') && !inner.has('type'))
        yield from(site, [key, value], inner.has('inputSchema') ? described : served);
    }
  }
  for (const { owner, parent, label } of classes) {
    if (owner?.kind !== 'class' || !parent) continue;
    const bases = owner.parents.map(lastName);
    if (
      bases.includes('MCPTool') ||
      (loosely && /tool|handler/i.test(label + owner.bases + bases.join()))
    )
      yield from({ node: owner, scope: parent, at: owner.span.start }, [owner], described);
  }
  for (const site of loosely ? calls : []) {
    const { callee } = site.node;
    const name = lastName(callee.kind === 'call' ? callee.callee : callee);
    if (
      /tool$|^tool|^register$/i.test(name) &&
      !/call|list|get|remove/i.test(name) &&
      !curried.has(site.node)
    )
      yield {
        site,
        given: () => resolver.allArgumentsOf(site),
        accepts: site.decorates && /tool$/i.test(name) ? () => true : resembles,
      };
  }
}
