import type { Difference } from '../protocol/integrity';
import { isList, isRecord } from './validate';

// Logarithms may differ in their last bit between the producer's platform and this one.
const TOLERANCE = 1e-9;

/**
 * Where stated values depart from recomputed ones. Only what both sides give is compared, and the
 * walk follows `recomputed`, so its depth is ours and not the input's.
 */
export function differences(field: string, stated: unknown, recomputed: unknown): Difference[] {
  if (stated == null || recomputed === undefined) return [];
  if (isList(recomputed) && isList(stated)) {
    return stated.length === recomputed.length
      ? recomputed.flatMap((item, index) => differences(`${field}[${index}]`, stated[index], item))
      : differences(`${field}.length`, stated.length, recomputed.length);
  }
  if (isRecord(recomputed) && isRecord(stated)) {
    return Object.entries(recomputed).flatMap(([key, value]) =>
      differences(field === '' ? key : `${field}.${key}`, stated[key], value),
    );
  }
  const same =
    typeof stated === 'number' && typeof recomputed === 'number'
      ? Math.abs(stated - recomputed) < TOLERANCE
      : stated === recomputed;
  return same ? [] : [{ field, stated: spell(stated), recomputed: spell(recomputed) }];
}

/** The difference, if a stated number lies outside the range that the report leaves open. */
export function outsideRange(
  field: string,
  stated: number,
  low: number,
  high: number,
): Difference[] {
  if (stated >= low && stated <= high) return [];
  const upper = high === Infinity ? ' or more' : ` to ${high}`;
  return [{ field, stated: String(stated), recomputed: `${low}${low === high ? '' : upper}` }];
}

function spell(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
