import * as z from 'zod';

export const sha256Schema = z.string().regex(/^[\da-f]{64}$/, 'Expected a SHA-256 in hex');

const partSchema = z.object({
  path: z.string(),
  /** Of a file's bytes, a link's target or a definition. */
  sha256: z.string(),
  /** For a link or a definition, which have no file to hold their text. */
  text: z.string().optional(),
});
export type Part = z.infer<typeof partSchema>;

/** What a scanned package is made of, exactly. */
export const contentsSchema = z.object({
  digest: sha256Schema,
  /** In the order of their paths. A share leaves them out. */
  parts: z.array(partSchema).optional(),
  /** What the digest cannot vouch for. */
  unread: z.array(z.object({ path: z.string(), reason: z.string() })),
});
export type Contents = z.infer<typeof contentsSchema>;
