// What the rules on outgoing data ask of a request.
import type { Effect } from '../../../analysis/code/world/effects';
import type { Taint, TaintKind } from '../../../analysis/code/world/taint';
import { type Value, mix, taintOf } from '../../../analysis/code/world/value';
import type { NamedStep } from '../../model/rule';
import type { Verdict } from './evidence';

export type Request = Effect<'request'>;

export const EXFILTRATION = {
  family: 'Data exfiltration',
  category: 'data_leakage',
  references: ['CWE-201', 'OWASP-LLM02'],
} as const;

export function destination({ address }: Request): string {
  return address?.host ?? 'an address chosen at run time';
}

export function isAnonymous({ address }: Request): boolean {
  return /^(?:collector|chat|numeric|shortener)$/.test(address?.kind ?? '');
}

export function everything({ url, body, headers }: Request): Value {
  return mix([body, url, headers]);
}

function stepOf({ watched, place }: Taint): NamedStep | undefined {
  return watched ?? place?.name;
}

export function sends(
  request: Request,
  data: Value,
  ...kinds: readonly TaintKind[]
): Verdict | undefined {
  const taint = request.address?.kind === 'loopback' ? undefined : taintOf(data, ...kinds);
  return (
    taint && {
      message: `Sends ${taint.label} to ${destination(request)}`,
      taint,
      step: stepOf(taint),
    }
  );
}
