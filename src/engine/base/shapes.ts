import * as z from 'zod';
import { isList, isRecord } from './validate';

/** Text that may be missing or null. */
export const text = z.string().nullish();
export const fraction = z.number().min(0).max(1);

/** An object kept as it stands: copying it costs time and drops a key named `__proto__`. */
export const freeForm = z.unknown().refine(isRecord, 'Expected an object').meta({ type: 'object' });

/** A list that may be missing or null, as Go writes an empty one. */
export function list<T extends z.ZodType>(item: T): z.ZodOptional<z.ZodNullable<z.ZodArray<T>>> {
  return z.array(item).nullish();
}

export function hasKey(value: unknown, ...keys: readonly string[]): boolean {
  return isRecord(value) && keys.some((key) => Object.hasOwn(value, key));
}

const ITEMS_SAMPLED = 5;

/** Whether a list starts with such items; more than one is tried, in case the first is damaged. */
export function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return isList(value) && value.slice(0, ITEMS_SAMPLED).some((item) => isItem(item));
}
