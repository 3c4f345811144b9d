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

export const editSchema = z.object({
  /** Bindings by execution context. Null keys mean all of that context, later arrivals included. */
  targets: z.array(z.object({ context: z.string(), keys: z.array(z.string()).nullable() })),
  patch: patchSchema,
  /** Recorded while no report said reachable, so a report that does is newer evidence and wins. */
  yields: z.boolean().optional(),
  ...stampField,
});
export type Edit = z.infer<typeof editSchema>;

export function reachRecordId({ stamp }: Stamped, { basis, token = '' }: Reachability): string {
  return stamp?.id ?? basis + token;
}
