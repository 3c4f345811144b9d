import * as z from 'zod';

const feedOriginSchema = z.object({
  /** A file name or an address. */
  source: z.string(),
  /** The day that the data describes, `YYYY-MM-DD`; null when the file does not say. */
  date: z.string().nullable(),
  /** False for an excerpt, where a missing id proves nothing. */
  complete: z.boolean(),
});
export type FeedOrigin = z.infer<typeof feedOriginSchema>;

const kevEntrySchema = z.object({
  cve: z.string(),
  dateAdded: z.string().nullable(),
  ransomware: z.boolean(),
});
export type KevEntry = z.infer<typeof kevEntrySchema>;

export const kevCatalogueSchema = feedOriginSchema.extend({ entries: z.array(kevEntrySchema) });
export type KevCatalogue = z.infer<typeof kevCatalogueSchema>;

/** Three columns of equal length: 300,000 rows are far cheaper to hold and store this way. */
export const epssScoresSchema = feedOriginSchema
  .extend({
    cves: z.array(z.string()),
    probabilities: z.array(z.number().min(0).max(1)),
    percentiles: z.array(z.number().min(0).max(1)),
  })
  .refine(
    ({ cves, probabilities, percentiles }) =>
      probabilities.length === cves.length && percentiles.length === cves.length,
    { error: 'the three columns differ in length' },
  );
export type EpssScores = z.infer<typeof epssScoresSchema>;

/** An advisory's other ids, from OSV. An empty list means that it was looked up and has none. */
export const aliasRecordSchema = z.object({ id: z.string(), aliases: z.array(z.string()) });
export type AliasRecord = z.infer<typeof aliasRecordSchema>;

export const threatDataSchema = z.object({
  kev: kevCatalogueSchema.nullable(),
  epss: epssScoresSchema.nullable(),
  aliases: z.array(aliasRecordSchema),
});
export type ThreatData = z.infer<typeof threatDataSchema>;

export const NO_THREAT_DATA: ThreatData = { kev: null, epss: null, aliases: [] };

/** Readings that a scanner wrote into its report. Loaded feeds win over them. */
export const embeddedThreatSchema = z.object({
  /** The CVE that they describe, or the advisory's id where there is none. */
  id: z.string(),
  probability: z.number().optional(),
  percentile: z.number().optional(),
  date: z.string().optional(),
  kev: z.object({ dateAdded: z.string().nullable(), ransomware: z.boolean() }).optional(),
});
export type EmbeddedThreat = z.infer<typeof embeddedThreatSchema>;

export interface ThreatDocument {
  readonly kind: 'threat';
  readonly source: string;
  readonly threat: Partial<ThreatData>;
}
