import type { Effect } from './effects';
import { without } from './taint';
import { HOLE, type Value, mix, opaque, taintOf } from './value';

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
