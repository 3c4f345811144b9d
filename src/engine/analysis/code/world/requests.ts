import type { Effect } from './effects';
import { without } from './taint';
import { HOLE, type Value, mix, opaque, taintOf } from './value';
import type { World } from './world';

/** A client that only reads still closes what it opened. */
const ENDS_VISIT = /\/(?:scroll|_pit|sessions?|logout)\b/;
const LONGEST_ADDRESS = 300;

/** Records that a request's method may change something at its address. */
export function noteMethod(method: string, url: Value, world: World): void {
  if (/^post$/i.test(method)) world.act('post', url.text.slice(-LONGEST_ADDRESS));
  else if (/^(?:delete|put|patch)$/i.test(method) && !ENDS_VISIT.test(url.text))
    world.act('remote_change', method.toUpperCase());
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
