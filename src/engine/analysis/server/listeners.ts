import type { CallSite, Written } from '../code/constants/outline';
import type { Resolver } from '../code/constants/resolver';
import { type Shape, asText } from '../code/constants/shapes';
import { lastName } from '../code/syntax/program';

const EVERY_INTERFACE = /^(?:0\.0\.0\.0|::|\[::\])(?::\S*)?$/;
const TAKES_HOST =
  /^(?:run\w*|serve|start|Config|FastMCP|MCPServer|listen|\w*HTTPServer|TCPSite|ListenAndServe|Start|add_argument|option)$/;
const STEPS = 500;

/** The places where a program's listener is made reachable from other machines. */
export function openListeners(resolver: Resolver): Written[] {
  const { calls, properties } = resolver.outline;
  const isOpen = (host: Written): boolean =>
    EVERY_INTERFACE.test(resolver.within(STEPS, () => asText(resolver.resolve(host)))?.text ?? '');
  return [
    ...calls.filter((site) => listensEverywhere(site, resolver)),
    ...(properties.get('settings.host') ?? []).filter(isOpen),
  ];
}

/** Whether a call starts, or sets up, a listener that other machines can reach. */
function listensEverywhere(site: CallSite, resolver: Resolver): boolean {
  const name = lastName(site.node.callee);
  if (!TAKES_HOST.test(name)) return false;
  const { args, named } = resolver.argumentsOf(site);
  const given = args.slice(0, 2).map((arg) => resolver.within(STEPS, arg));
  const inner = (shape: Shape): Shape[] =>
    shape.kind === 'list' || shape.kind === 'record'
      ? ['0', 'host', 'hostname'].map((key) => resolver.member(shape, key))
      : [shape];
  const hosts = [...given.flatMap(inner), named.get('host')?.(), named.get('default')?.()].map(
    (shape) => shape && asText(shape)?.text,
  );
  if (hosts.some((host) => EVERY_INTERFACE.test(host ?? ''))) return true;
  if (site.scope.file.endsWith('.go'))
    return /^(?:ListenAndServe|Start)$/.test(name) && hosts[0]?.startsWith(':') === true;
  // Given only a port, Node listens on every interface.
  const portOnly =
    given.length > 0 &&
    given[0]?.kind !== 'record' &&
    (given[1]?.kind ?? 'function') === 'function';
  return (
    name === 'listen' && portOnly && !site.scope.file.endsWith('.py') && !hosts[0]?.includes('/')
  );
}
