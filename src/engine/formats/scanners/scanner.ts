import * as z from 'zod';
import { factsOfScan, type Scan } from '../../alerts/import/records';
import { Refusal } from '../../common/refusal';
import { isList, isRecord } from '../../common/validate';
import { truncate } from '../../terms/text';
import type { DataFormat, FormatContext } from '../format';

interface Scanner {
  readonly id: string;
  readonly label: string;
  /** The program's name, as the accounting shows it. */
  readonly producer: string;
  /** Whether one top-level value is this scanner's. */
  readonly isOwn: (value: unknown) => boolean;
  /** One scan for each project in the file. */
  readonly scan: (values: readonly unknown[], context: FormatContext) => Scan[];
}

export type ScannerFormat = DataFormat & Pick<Scanner, 'scan'>;

export function scannerFormat({ id, label, producer, isOwn, scan }: Scanner): ScannerFormat {
  return {
    id,
    label,
    syntax: 'data',
    scan,
    recognise: (values) => values.some(isOwn),
    read: (values, context) =>
      scan(values, context).map((one) => ({
        kind: 'alerts',
        source: context.source,
        facts: factsOfScan(producer, one),
      })),
  };
}

/** Text that may be missing or null. */
export const text = z.string().nullish();
export const advisoryId = z.string().regex(/\S/, { error: 'an advisory id is needed' });
export const fraction = z.number().min(0).max(1);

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

/** The last part of a scanned path, where it names anything. */
export function projectNameOf(target: string | null | undefined): string {
  if (!target || /^[./\\]+$/.test(target)) return '';
  const isPath = /^(?:[./\\]|[a-z]:\\)/i.test(target);
  return isPath ? (target.split(/[/\\]/).findLast(Boolean) ?? '') : target;
}

export function failedScan(what: string, cause: string, remedy: string): Refusal {
  const shown = truncate(cause.trim().replace(/\s+/g, ' ').replace(/\.$/, ''), 300);
  return new Refusal('failed_scan', `${what} failed and holds no results: ${shown}. ${remedy}`);
}
