import * as z from 'zod';
import { DATA_CLASSES, EXPOSURES, LIFECYCLES, TIERS } from '../../../protocol/alerts';
import { type Stamped, stampField } from '../../kind/stamp';
import { type Reachability, reachabilitySchema } from './facts';

/** A field that is left out stays as it is; null makes it unknown. */
export const patchSchema = z.object({
  asset: z
    .strictObject({
      asset_criticality: z.enum(TIERS).nullable().optional(),
      data_classification: z.enum(DATA_CLASSES).nullable().optional(),
      network_exposure: z.enum(EXPOSURES).nullable().optional(),
      lifecycle: z.enum(LIFECYCLES).nullable().optional(),
      regulatory_scope: z.array(z.string()).nullable().optional(),
    })
    .optional(),
  reachable: reachabilitySchema.optional(),
});
export type Patch = z.infer<typeof patchSchema>;

const targetsSchema = z.array(
  z.object({ context: z.string(), keys: z.array(z.string()).nullable() }),
);

export const editSchema = z.object({
  /** Bindings by execution context. Null keys mean all of that context, later arrivals included. */
  targets: targetsSchema,
  patch: patchSchema,
  /** Recorded while no report said reachable, so a report that does is newer evidence and wins. */
  yields: z.boolean().optional(),
  ...stampField,
  /** The filter under which a what-if was made, and its rows that passed it; null for all of them. */
  seen: z.object({ filter: z.string(), targets: targetsSchema.nullable() }).optional(),
});
export type Edit = z.infer<typeof editSchema>;

export function reachRecordId({ stamp }: Stamped, { basis, token = '' }: Reachability): string {
  return stamp?.id ?? basis + token;
}
