import * as z from 'zod';
import { isList, isRecord } from '../../base/validate';

const locationSchema = z.object({
  physicalLocation: z
    .object({
      artifactLocation: z.object({ uri: z.string().optional() }).optional(),
      region: z
        .object({ startLine: z.number().optional(), endLine: z.number().optional() })
        .optional(),
    })
    .optional(),
});

/** What every SARIF result has, whichever scanner wrote it. */
export const sarifResultSchema = z.object({
  ruleId: z.string(),
  message: z.object({ text: z.string().default('') }).prefault({}),
  locations: z.array(locationSchema).default([]),
});

export function placeOf(
  result: z.infer<typeof sarifResultSchema>,
): { file: string; line: number | null; endLine: number | null } | null {
  const { artifactLocation, region } = result.locations[0]?.physicalLocation ?? {};
  if (artifactLocation?.uri === undefined) return null;
  return {
    file: artifactLocation.uri,
    line: region?.startLine ?? null,
    endLine: region?.endLine ?? null,
  };
}

/** The tool of each run of a SARIF file; none for any other value. */
export function driversOf(value: unknown): string[] {
  if (!isRecord(value) || !isList(value.runs)) return [];
  return value.runs.map((run) => {
    const name =
      isRecord(run) && isRecord(run.tool) && isRecord(run.tool.driver) && run.tool.driver.name;
    return typeof name === 'string' ? name : 'an unnamed tool';
  });
}

/** Whether the value is a SARIF log whose runs all come from the named scanner. */
export function isSarifFrom(value: unknown, driver: string): boolean {
  const drivers = driversOf(value);
  return drivers.length > 0 && drivers.every((name) => name.toLowerCase() === driver);
}

export function runSource(source: string, index: number, runs: readonly unknown[]): string {
  return runs.length === 1 ? source : `${source}#${index + 1}`;
}
