import { SQL } from '../world/operations';
import { HOLE, type Value, taintOf } from '../world/value';
import type { World } from '../world/world';

const QUOTED_GAP = new RegExp(`'%?${HOLE}%?'`);
const SECRET_WORD = /["'|(]_?(?:key|secret|token|password|credential)s?(?=["'|)])/gi;
const LEAVES_OUT = /\bnot\b|!|redact|mask|\*\*\*|\b(?:del|delete|pop)\b/i;

/** What a function hands back to a stranger is as good as used. `code` is the function's text. */
export function noteResult(result: Value, code: string, world: World): void {
  if (SQL.test(result.text) && QUOTED_GAP.test(result.text))
    world.record('query', { statement: result });
  const picksSecrets =
    taintOf(result, 'environment') &&
    (code.match(SECRET_WORD)?.length ?? 0) > 1 &&
    !LEAVES_OUT.test(code);
  if (picksSecrets) world.act('secrets_picked');
}
