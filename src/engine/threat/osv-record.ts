import * as z from 'zod';
import { normaliseEcosystem, normalisePackageName } from '../packages/ecosystems';
import { normaliseId } from '../packages/identity';
import type { ScanRecord } from '../subjects/alerts/import/records';
import { unique } from '../base/collections';
import { text } from '../base/shapes';
import type { AliasRecord } from './model';

const rangeSchema = z.object({ type: text, events: z.array(z.object({ fixed: text })).nullish() });

export const osvRecordSchema = z.object({
  id: z.string().min(1),
  aliases: z.array(z.string()).nullish(),
  upstream: z.array(z.string()).nullish(),
  summary: text,
  withdrawn: text,
  affected: z
    .array(
      z.object({
        package: z.object({ name: text, ecosystem: text }).nullish(),
        ranges: z.array(rangeSchema).nullish(),
      }),
    )
    .nullish(),
  database_specific: z.object({ severity: z.unknown().optional() }).nullish(),
});
export type OsvRecord = z.infer<typeof osvRecordSchema>;

/** `aliases` and `upstream` name the same flaw. `related` may be a different one. */
export function aliasRecordOf({ id, aliases, upstream }: OsvRecord): AliasRecord {
  const others = [...(aliases ?? []), ...(upstream ?? [])];
  return { id: normaliseId(id), aliases: unique(others.map(normaliseId)) };
}

function fixesOf({ affected }: OsvRecord, label: string, name: string): string[] {
  const ecosystem = normaliseEcosystem(label);
  const spell = (one: string): string => normalisePackageName(ecosystem, one).toLowerCase();
  const named = (affected ?? []).filter(
    ({ package: own }) =>
      spell(own?.name ?? '') === spell(name) &&
      normaliseEcosystem(own?.ecosystem ?? label) === ecosystem,
  );
  // Each release of a distribution has its own entry, and another release's fix is of no use.
  const ofRelease = named.filter(({ package: own }) =>
    `${own?.ecosystem ?? ''}:`.startsWith(`${label}:`),
  );
  return (label.includes(':') || ofRelease.length > 0 ? ofRelease : named)
    .flatMap(({ ranges }) => ranges ?? [])
    .filter(({ type }) => type?.toUpperCase() !== 'GIT')
    .flatMap(({ events }) => (events ?? []).flatMap(({ fixed }) => fixed ?? []));
}

/** What an OSV record says of one package. `ecosystem` is in any spelling. */
export function scanRecordOfOsv(record: OsvRecord, ecosystem: string, name: string): ScanRecord {
  const { id, aliases } = aliasRecordOf(record);
  const severity = record.database_specific?.severity;
  return {
    id,
    aliases,
    ecosystem,
    name,
    fixVersions: fixesOf(record, ecosystem, name),
    title: record.summary,
    severity: typeof severity === 'string' ? severity : undefined,
    url: /^[\w.:-]+$/.test(id) ? `https://osv.dev/vulnerability/${id}` : undefined,
    dropped: record.withdrawn ? 'closed' : undefined,
  };
}
