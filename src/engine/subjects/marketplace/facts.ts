import * as z from 'zod';
import { marketplaceEntrySchema } from '../../protocol/plugins';
import { TONES } from '../../protocol/views/summary';
import { identityFields } from '../kind/subject';

const standingSchema = z.object({
  name: z.string(),
  verdict: z.string(),
  reason: z.string(),
  tone: z.enum(TONES),
  score: z.number().nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

export const marketplaceSchema = z.object({
  kind: z.literal('marketplace'),
  ...identityFields,
  facts: z.object({
    name: z.string(),
    description: z.string(),
    entries: z.array(marketplaceEntrySchema),
    /** The files that no plugin installs. Those of a skill are scanned with that skill. */
    outside: z.array(z.object({ path: z.string(), inSkill: z.boolean() })),
  }),
  /** Its plugins take the decisions. */
  decisions: z.array(z.never()),
  history: z.array(z.never()).optional(),
  /** Its plugins remember their own earlier scans. */
  previous: z.null(),
  /** How its plugins stood when it was shared, since they may have been left out of the share. */
  standings: z.array(standingSchema).optional(),
});
export type MarketplaceSubject = z.infer<typeof marketplaceSchema>;
