import * as z from 'zod';
import { compareText } from '../base/collections';
import { Refusal } from '../base/refusal';
import { isRecord, validate } from '../base/validate';
import type { DataFormat } from '../io/formats/format';
import { type LockEntry, lockedSchema } from '../protocol/lock';
import { foldSkills, unfoldSkills } from './approval/lock-folders';
import type { LockDocument } from './approval/model';
import { KIND_NAMES } from './table';

const HEAD = { format: 'riskdeck-lock', version: 1 } as const;
/** These are given to be judged, so one must not be able to pose as the judge. */
const SETTINGS_NAME = /(?:mcp|settings|config)\.json$/i;

const lockEntrySchema = z.object({ kind: z.enum(KIND_NAMES), ...lockedSchema.shape });

export const heldLockSchema = z.object({ source: z.string(), entries: z.array(lockEntrySchema) });

export const lockFileSchema = z.object({
  format: z.literal(HEAD.format),
  version: z.literal(HEAD.version),
  subjects: z.array(lockEntrySchema),
});

export const lockFormat: DataFormat<LockDocument> = {
  id: 'lock',
  label: 'Riskdeck lock file',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === HEAD.format,
  read([value, ...others], { source }) {
    if (isRecord(value) && typeof value.version === 'number' && value.version > HEAD.version)
      throw new Refusal(
        'unsupported',
        'This lock file was written by a newer Riskdeck. Upgrade to read it.',
      );
    if (others.length > 0)
      throw new Refusal('ambiguous', 'This lock file has more after its end. Keep only the lock.');
    if (SETTINGS_NAME.test(source))
      throw new Refusal(
        'not_allowed',
        'This is a lock file under the name of a settings file, so it was not applied. If you trust it, rename it.',
      );
    const { subjects } = validate(lockFileSchema, value, 'lock file');
    return [{ kind: 'lock', source, entries: unfoldSkills(subjects) }];
  },
};

/** The same entries give the same bytes, in whatever order they come. */
export function lockText(entries: readonly LockEntry[]): string {
  const keyOf = ({ kind, plugin = '', name, source, status, digest }: LockEntry): string =>
    [kind, plugin, name, source, status, digest].join('\n');
  // Parsing puts the fields in the schema's order.
  const distinct = new Map(entries.map((entry) => [keyOf(entry), lockEntrySchema.parse(entry)]));
  const subjects = [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
  return `${JSON.stringify({ ...HEAD, subjects: foldSkills(subjects) }, null, 2)}\n`;
}
