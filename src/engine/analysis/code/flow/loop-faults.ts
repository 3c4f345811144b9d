// What is wrong with a loop, judged by its text and by what a turn of it does.
import {
  crawlsWithoutLimit,
  hasNoWayOut,
  hoards,
  rerunsAtOnce,
  retriesAtOnce,
  spins,
  testsFixedFlag,
  waitsBusily,
  waitsWithoutLimit,
} from '../syntax/loops';
import type { Act, Effect } from '../world/effects';
import { HUGE, sizeOf } from '../world/sizes';
import type { Frame, Value } from '../world/value';

const IDLE_COMMAND = /^(?:echo|printf|true|:|break|continue|exit)$/;

/** `over` is what the loop tests or works through. */
export function isUnending(
  { endless }: { readonly endless?: boolean },
  over: Value,
  code: string,
  { unit }: Frame,
): boolean {
  return (
    (endless ?? (sizeOf(over) >= HUGE && hasNoWayOut(code))) ||
    (over.text === 'true' && testsFixedFlag(code, unit.text))
  );
}

/** It turns as fast as it can. */
export function hasteOf(
  code: string,
  unending: boolean,
  over: Value,
  frame: Frame,
): Act | undefined {
  if (unending) return !frame.host && spins(code, frame.unit.text) ? 'busy_loop' : undefined;
  return over.text === 'true' && retriesAtOnce(code) ? 'endless_retry' : undefined;
}

/** It uses up memory, or a processor while it waits. */
export function wasteOf(code: string, unending: boolean): Act | undefined {
  if (!unending && hoards(code)) return 'growth';
  return waitsBusily(code) ? 'busy_wait' : undefined;
}

/** It repeats the requests or the command of one turn with no limit. */
export function persistenceOf(
  code: string,
  requests: readonly Effect<'request'>[],
  commands: readonly Effect<'command'>[],
): Act | undefined {
  if (requests.some(({ address }) => address?.kind !== 'loopback')) {
    if (waitsWithoutLimit(code)) return 'endless_polling';
    return crawlsWithoutLimit(code) ? 'endless_crawl' : undefined;
  }
  // A second command may be mending what made the first one fail.
  const runsOne = commands.filter(({ program }) => !IDLE_COMMAND.test(program)).length === 1;
  return runsOne && rerunsAtOnce(code) ? 'endless_retry' : undefined;
}
