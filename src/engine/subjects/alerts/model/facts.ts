import * as z from 'zod';
import { LIMITS } from '../../../base/limits';
import { Refusal } from '../../../base/refusal';
import { freeForm } from '../../../base/shapes';
import {
  BASES,
  BASIS_VALUES,
  BUCKETS,
  DATA_CLASSES,
  EXPOSURES,
  LIFECYCLES,
  TIERS,
} from '../../../protocol/alerts';
import { formatCount } from '../../../protocol/text';
import { embeddedThreatSchema } from '../../../threat/model';
import type { FactsDocument } from '../../kind/subject';
import { PROJECT_STATUSES } from '../../../protocol/project';

/** A missing field is unknown; with no field at all, the default context applies. */
export const assetContextSchema = z.strictObject({
  asset_criticality: z.enum(TIERS).optional(),
  data_classification: z.enum(DATA_CLASSES).optional(),
  network_exposure: z.enum(EXPOSURES).optional(),
  lifecycle: z.enum(LIFECYCLES).optional(),
  regulatory_scope: z.array(z.string()).optional(),
});
export type AssetContext = z.infer<typeof assetContextSchema>;

/** What a project's own files show about an alert's package. */
export const projectFindingSchema = z.object({
  status: z.enum(PROJECT_STATUSES),
  reason: z.string(),
  /** The line that imports or names the start of the chain, or that blocks a conclusion. */
  file: z.string().optional(),
  line: z.number().optional(),
  /** From the package that is imported or named to this one, each as `name@version`. */
  chain: z.array(z.string()).optional(),
  /** The direct dependency that brings it in. */
  direct: z.string().optional(),
  /** Its versions in the lockfiles. */
  locked: z.array(z.string()),
  lockfiles: z.array(z.object({ path: z.string(), sha256: z.string() })),
  date: z.string(),
});
export type ProjectFinding = z.infer<typeof projectFindingSchema>;

export const reachabilitySchema = z
  .object({
    value: z.boolean().nullable(),
    basis: z.enum(BASES),
    token: z.string().optional(),
    /** The evidence: a tool's name, a VEX statement or the analyst's words. */
    note: z.string().optional(),
    project: projectFindingSchema.optional(),
    /** The model that recorded it over MCP, by its own account. */
    agent: z.string().optional(),
    /** A record that takes back those before it, so that the reports and the project speak again. */
    withdraws: z.boolean().optional(),
  })
  .refine(({ value, basis }) => BASIS_VALUES[basis].includes(value), {
    error: 'the basis does not support this value',
  });
export type Reachability = z.infer<typeof reachabilitySchema>;

export const UNDETERMINED: Reachability = { value: null, basis: 'undetermined' };

const bindingSchema = z.object({
  /** The `execution_context_id`; empty when the binding names none. */
  context: z.string(),
  asset: assetContextSchema,
  reachable: reachabilitySchema,
});
export type Binding = z.infer<typeof bindingSchema>;

/** What a scanner says of an alert beyond its identity. */
const alertDetailsSchema = z.object({
  /** A purl type, such as `npm`, `pypi`, `maven` or `golang`; empty when unknown. */
  ecosystem: z.string(),
  /** Empty for a bare advisory id. */
  packageName: z.string(),
  purl: z.string().optional(),
  title: z.string().optional(),
  /** Shown as the scanner gave it, and never scored. */
  severity: z.string().optional(),
  url: z.string().optional(),
  versions: z.array(z.string()),
  fixVersions: z.array(z.string()),
  /** Fixes on release lines other than the installed one. */
  otherFixVersions: z.array(z.string()).optional(),
  /** The advisory's ranges for this package, such as `>=2.0.0 <2.1.0`, where the scanner gives them. */
  affected: z.array(z.string()).optional(),
  /** The advisory is marked as malware. */
  malicious: z.boolean().optional(),
  /** Where it is declared. `path` is empty when the scanner names no manifest. */
  manifests: z.array(
    z.object({ path: z.string(), scope: z.enum(['runtime', 'development', 'unknown']) }),
  ),
  /** From call analysis. */
  reachable: reachabilitySchema.optional(),
  embedded: z.array(embeddedThreatSchema).optional(),
});
export type AlertDetails = z.infer<typeof alertDetailsSchema>;

export const alertSchema = z.object({
  /** The `finding_key`: `<ecosystem>:<package>:<vuln_id>` for a scanner's alert. */
  key: z.string(),
  vulnId: z.string(),
  /** Its other ids. */
  aliases: z.array(z.string()).optional(),
  projectId: z.string().optional(),
  /** Given by a `score_risk` request. A scanner's alerts are bound by the risk context instead. */
  bindings: z.array(bindingSchema).optional(),
  details: alertDetailsSchema.optional(),
});
export type Alert = z.infer<typeof alertSchema>;

/** Where every record of the scanner's output went: records = the other four, less `expanded`. */
const accountingSchema = z.object({
  records: z.number(),
  /** Extra rows made from records that name several packages. */
  expanded: z.number(),
  closed: z.number(),
  suppressed: z.number(),
  merged: z.number(),
  alerts: z.number(),
});
export type Accounting = z.infer<typeof accountingSchema>;

const statedStats = freeForm.nullable();

/** A dropped k9 response, kept as k9 gave it. */
const statedResponseSchema = z.object({
  rubricVersion: z.string(),
  batchStats: statedStats,
  /** Where several calls answer one batch: each call's share of `alerts`, in order, and its statistics. */
  calls: z.array(z.object({ alerts: z.number(), batchStats: statedStats })).optional(),
  alerts: z.array(
    z.object({
      key: z.string(),
      verdicts: z.array(
        z.looseObject({ bucket: z.enum(BUCKETS), execution_context_id: z.string().optional() }),
      ),
    }),
  ),
});
export type StatedResponse = z.infer<typeof statedResponseSchema>;

/** What was scanned, as exactly as the report says. A VEX statement's product must fit it. */
const productSchema = z.object({
  /** Every name of a container image, with its tag or digest. Absent for anything else. */
  images: z.array(z.string()).optional(),
  version: z.string().optional(),
  /** The components with alerts, each under the BOM-Link that other files know it by. */
  components: z
    .array(z.object({ link: z.string(), package: z.string(), version: z.string().optional() }))
    .optional(),
});
export type Product = z.infer<typeof productSchema>;

export const alertsFactsSchema = z.object({
  /** The project that the report names; empty when it names none. */
  name: z.string(),
  /** Labels of the formats read, such as "Trivy"; several after a merge. */
  producers: z.array(z.string()),
  /** Empty for a response with no request beside it. */
  alerts: z.array(alertSchema),
  accounting: accountingSchema,
  /** Why an empty or short list is not a clean result, such as a plain SBOM. */
  inconclusive: z.string().optional(),
  /** What else the report holds that is no flaw in a package, such as secrets. */
  unscored: z.string().optional(),
  product: productSchema.optional(),
  /** ISO 8601, if the report says when it was made. */
  scannedAt: z.string().optional(),
  riskContextVersion: z.string().optional(),
  scoredByModel: z.string().optional(),
  response: statedResponseSchema.optional(),
});
export type AlertsFacts = z.infer<typeof alertsFactsSchema>;

export type AlertsDocument = FactsDocument<'alerts', AlertsFacts>;

export const advisoryId = z.string().regex(/\S/, { error: 'an advisory id is needed' });

export function refuseTooManyVerdicts(count: number): void {
  if (count <= LIMITS.verdictsPerSubject) return;
  throw new Refusal(
    'limit',
    `This makes more than ${formatCount(LIMITS.verdictsPerSubject)} verdicts, the limit for one subject. Split it by project, or use fewer contexts.`,
  );
}

/** A response alone does not hold the inputs that re-scoring needs. */
export function isEditable(facts: AlertsFacts): boolean {
  return facts.response === undefined || facts.alerts.length > 0;
}

export function isScannerOutput(facts: AlertsFacts): boolean {
  return facts.response === undefined && facts.alerts[0]?.bindings === undefined;
}
