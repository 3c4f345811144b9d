import * as z from 'zod';
import { unique } from '../base/collections';
import { list, text } from '../base/shapes';
import { normaliseId } from '../packages/identity';
import type { AliasRecord } from './model';

const rangeSchema = z.object({
  type: text,
  events: list(z.object({ introduced: text, fixed: text, last_affected: text })),
});

export const osvRecordSchema = z.object({
  id: z.string().min(1),
  aliases: list(z.string()),
  upstream: list(z.string()),
  summary: text,
  details: text,
  withdrawn: text,
  affected: list(
    z.object({
      package: z.object({ name: text, ecosystem: text }).nullish(),
      ranges: list(rangeSchema),
      versions: list(z.string()).catch(null),
    }),
  ),
  database_specific: z
    .object({ severity: z.unknown().optional(), cwe_ids: z.unknown().optional() })
    .nullish(),
});
export type OsvRecord = z.infer<typeof osvRecordSchema>;

/** `aliases` and `upstream` name the flaws that the record is about. `related` may be others. */
export function aliasRecordOf({ id, aliases, upstream }: OsvRecord): AliasRecord {
  const others = [...(aliases ?? []), ...(upstream ?? [])];
  return { id: normaliseId(id), aliases: unique(others.map(normaliseId)) };
}
