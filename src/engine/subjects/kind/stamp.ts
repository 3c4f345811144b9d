import * as z from 'zod';

const stampSchema = z.object({
  /** Shared by the records that one command made. */
  id: z.string(),
  /** A name that nobody has verified; empty if none was set. */
  by: z.string(),
  /** ISO 8601. It orders a history for reading, and never decides which record was made over which. */
  at: z.string(),
  /** The records on the same row that its author could see. */
  replaces: z.array(z.string()),
});

/** Who made a record, and knowing what. */
export type Stamp = z.infer<typeof stampSchema>;
export type Signature = Omit<Stamp, 'replaces'>;

/** For the schema of a record. Those saved in format 1 have no stamp. */
export const stampField = { stamp: stampSchema.optional() };

export interface Stamped {
  readonly stamp?: Stamp;
}

export function stampOver(signature: Signature | undefined, replaced: Iterable<string>): Stamped {
  return signature ? { stamp: { ...signature, replaces: [...new Set(replaced)] } } : {};
}
