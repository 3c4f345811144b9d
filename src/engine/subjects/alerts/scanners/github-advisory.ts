import * as z from 'zod';
import { isCve } from '../../../packages/identity';
import type { Scope, ScanRecord } from '../import/records';
import { Refusal } from '../../../base/refusal';
import { fraction, list, text } from '../../../base/shapes';
import type { EmbeddedThreat } from '../../../threat/model';

export const identifiersSchema = list(z.object({ value: text }));
export const packageSchema = z.object({ ecosystem: text, name: text }).nullish();
export const patchedSchema = z.object({ identifier: text }).nullish();

// Despite its name, `percentage` runs from 0 to 1.
const readingSchema = z.object({ percentage: fraction.nullish(), percentile: fraction.nullish() });
export const epssSchema = z.union([readingSchema, z.array(readingSchema)]).nullish();

/** GitHub gives one undated reading for the advisory, without saying of which CVE. */
export function embeddedEpss(
  epss: z.infer<typeof epssSchema>,
  id: string,
  aliases: readonly (string | null | undefined)[],
): EmbeddedThreat[] | undefined {
  const reading = Array.isArray(epss) ? epss[0] : epss;
  if (reading?.percentile == null) return undefined;
  const cve = aliases.find((alias) => alias && isCve(alias));
  const probability = reading.percentage ?? undefined;
  return [{ id: cve ?? id, probability, percentile: reading.percentile }];
}

/** An advisory that is classed as malware need not list the weakness too. */
export function cwesOf(advisory: { cwes?: unknown; classification?: string | null }): unknown {
  return advisory.classification?.toLowerCase() === 'malware' ? 'CWE-506' : advisory.cwes;
}

export function scopeOf(scope: string | null | undefined): Scope {
  const lower = scope?.toLowerCase();
  return lower === 'runtime' || lower === 'development' ? lower : 'unknown';
}

export function droppedFor(state: string, position: number): ScanRecord['dropped'] {
  const lower = state.trim().toLowerCase();
  if (lower === 'open') return undefined;
  if (lower === 'fixed' || lower === 'dismissed' || lower === 'auto_dismissed') return 'closed';
  throw new Refusal(
    'invalid',
    `Dependabot alert ${position + 1} in this file has the state "${state}". Use open, fixed, dismissed or auto_dismissed.`,
  );
}
