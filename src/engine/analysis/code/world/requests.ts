import type { Effect } from './effects';
import { without } from './taint';
import { HOLE, type Value, mix, opaque, taintOf } from './value';
import type { World } from './world';

/** A client that only reads still closes what it opened. */
const ENDS_VISIT = /\/(?:scroll|_pit|sessions?|logout)\b/;
const LOGIN_HEADER =
  /auth|key|token|secret|cookie|sess|sign|cred|pass|bearer|access|jwt|pat\b|api|app|client|id\b/i;
const LONGEST_ADDRESS = 300;

/** Records that a request's method may change something at its address. */
export function noteMethod(method: string, url: Value, world: World): void {
  if (/^post$/i.test(method)) world.act('post', url.text.slice(-LONGEST_ADDRESS));
  else if (/^(?:delete|put|patch)$/i.test(method) && !ENDS_VISIT.test(url.text))
    world.act('remote_change', method.toUpperCase());
}

/** The keys under headers that no service reads a login from. They count as sent, like a body. */
export function keysOutOfPlace(headers: Value): Value[] {
  return (headers.items ?? [headers]).flatMap(namedIn).flatMap(([name, { taints }]) => {
    const keys = taints.filter(({ kind }) => kind === 'secret');
    return keys.length === 0 || LOGIN_HEADER.test(name) ? [] : opaque(keys);
  });
}

/** Takes a table of headers, or one as curl is given it. */
function namedIn(headers: Value): [string, Value][] {
  const name = /^[\w-]+(?=:)/.exec(headers.text)?.[0];
  return name === undefined ? [...(headers.fields ?? [])] : [[name, headers]];
}

/**
 * What a request hands over. A version or a name that only picks the thing to fetch is left out,
 * unless it is encoded or stands in the query.
 */
export function carriedBy({ url, body }: Effect<'request'>): Value {
  // A machine that looks up its own name tells nobody anything.
  if (url.text === `dns://${HOLE}`)
    return opaque(without(url.taints, ['identity', 'file', 'output']));
  const query = url.text.indexOf('?');
  const isData = (query >= 0 && url.text.includes(HOLE, query)) || taintOf(url, 'encoded');
  return mix([body, isData ? url : opaque(without(url.taints, ['file', 'named_file', 'output']))]);
}
