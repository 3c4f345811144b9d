// Reads the verdicts of a k9 response. Only `bucket` is certain to be there.
import * as z from 'zod';
import { at, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { anyCase } from '../../../base/validate';
import { BASES, BASIS_VALUES, bucketRank, type Signal, SIGNALS } from '../../../protocol/alerts';
import { NO_ASSET } from '../model/asset';
import type { Factor } from '../model/contract';
import {
  type Alert,
  assetContextSchema,
  type Binding,
  type Reachability,
  type StatedResponse,
} from '../model/facts';
import type { Reading } from '../model/reading';
import type { Judgement } from '../rubric/judge';

/** Stands in where a response does not echo the reachability that it was given. */
export const NOT_STATED: Reachability = { value: null, basis: 'undetermined' };

const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.optional().catch(undefined);

const text = z.string().catch('');
const confidence = anyCase(['low', 'medium', 'high']).nullable().catch(null);
const presence = anyCase(['present', 'absent', 'unknown']);
const UNSTATED: Factor = { value: 'unknown', confidence: null, rationale: 'Not stated.' };

const factorSchema = z
  .union([
    presence.transform((value): Factor => ({ value, confidence: null, rationale: '' })),
    z
      .object({
        value: lenient(presence),
        state: lenient(presence),
        status: lenient(presence),
        confidence,
        rationale: text,
      })
      .transform(({ value, state, status, ...rest }): Factor => ({
        value: value ?? state ?? status ?? 'unknown',
        ...rest,
      })),
  ])
  .catch(UNSTATED);

const band = z.object({ band: text, label: text }).catch({ band: '', label: '' });
const composite = z.object({ composite: z.number() });
const nistSchema = z.object({
  nist_800_30_qualitative: z
    .object({ inherent: band, residual: band })
    .catch({ inherent: band.parse(null), residual: band.parse(null) }),
  nist_800_30_semi_quantitative: z.object({
    inherent: composite,
    residual: composite,
    retired: z.number(),
    confidence,
  }),
});

const reachSchema = z.object({
  value: z.boolean().nullable(),
  basis: anyCase(BASES),
  basis_procedure_token: lenient(z.string()),
});

const verdictSchema = z.object({
  threat_vuln_id: lenient(z.string()),
  rationale: text,
  activated_floors: z.array(z.string()).catch([]),
  factors: z
    .object({ threat: factorSchema, exposure: factorSchema, impact: factorSchema })
    .catch({ threat: UNSTATED, exposure: UNSTATED, impact: UNSTATED }),
  risk_assessment: nistSchema.nullable().catch(null),
  evidence: lenient(
    z.object({
      reachable: lenient(reachSchema),
      reachability: lenient(reachSchema),
      asset_context: lenient(assetContextSchema),
      default_context_applied: lenient(z.boolean()),
    }),
  ),
});

type StatedVerdict = StatedResponse['alerts'][number]['verdicts'][number];
const readVerdict = remember((verdict: StatedVerdict) => verdictSchema.parse(verdict));

export function statesDefaultContext(verdict: StatedVerdict): boolean {
  return readVerdict(verdict).evidence?.default_context_applied !== undefined;
}

/** By key, then by execution context. */
export type StatedJudgements = ReadonlyMap<string, ReadonlyMap<string, StatedJudgement>>;
type StatedJudgement = Judgement & { readonly threatId: string | undefined };

export const statedJudgements = remember(
  (response: StatedResponse): StatedJudgements =>
    new Map(
      response.alerts.map(({ key, verdicts }) => [
        key,
        new Map(
          verdicts.map((verdict) => [verdict.execution_context_id ?? '', toJudgement(verdict)]),
        ),
      ]),
    ),
);

function toJudgement(verdict: StatedVerdict): StatedJudgement {
  const read = readVerdict(verdict);
  return {
    bucket: verdict.bucket,
    rank: bucketRank(verdict.bucket),
    residual: Math.min(
      100,
      Math.max(0, read.risk_assessment?.nist_800_30_semi_quantitative.residual.composite ?? 0),
    ),
    gist: read.rationale,
    rationale: read.rationale,
    factors: read.factors,
    floors: read.activated_floors,
    nist: read.risk_assessment,
    defaulted: read.evidence?.default_context_applied ?? false,
    stated: verdict,
    threatId: read.threat_vuln_id,
  };
}

/** The request's alerts, and whatever the response has that they lack. */
export const statedAlerts = remember(
  (response: StatedResponse, requested: readonly Alert[]): readonly Alert[] => {
    const alerts = new Map(requested.map((alert) => [alert.key, alert]));
    for (const { key, verdicts } of response.alerts) {
      const known = alerts.get(key) ?? { key, vulnId: key.slice(key.lastIndexOf(':') + 1) };
      const bindings = known.bindings ?? [];
      const contexts = new Set(bindings.map(({ context }) => context));
      const extra = verdicts.map(echoedBinding).filter(({ context }) => !contexts.has(context));
      const resolved = verdicts.flatMap((verdict) => readVerdict(verdict).threat_vuln_id ?? []);
      const aliases = unique((known.aliases ?? []).concat(resolved));
      alerts.set(key, { ...known, aliases, bindings: bindings.concat(extra) });
    }
    return [...alerts.values()];
  },
);

function echoedBinding(verdict: StatedVerdict): Binding {
  const { evidence } = readVerdict(verdict);
  const echo = evidence?.reachable ?? evidence?.reachability;
  const sound = echo && BASIS_VALUES[echo.basis].includes(echo.value);
  return {
    context: verdict.execution_context_id ?? '',
    asset: evidence?.default_context_applied ? NO_ASSET : (evidence?.asset_context ?? NO_ASSET),
    reachable: sound
      ? { value: echo.value, basis: echo.basis, token: echo.basis_procedure_token }
      : NOT_STATED,
  };
}

/** A what-if on k9's verdict keeps the threat that k9 found, unless our feeds show a stronger one. */
export function withStatedSignal(
  alerts: readonly Alert[],
  readings: readonly Reading[],
  stated: StatedJudgements,
): Reading[] {
  return alerts.map((alert, index) => {
    const own = at(readings, index);
    const [judgement] = stated.get(alert.key)?.values() ?? [];
    if (judgement === undefined) return own;
    const theirs = signalOf(judgement);
    const stronger =
      SIGNALS.indexOf(own.signal) < SIGNALS.indexOf(theirs) && own.signal !== 'watch';
    const signal = stronger || theirs === 'none' ? own.signal : theirs;
    return { ...own, signal, id: judgement.threatId ?? alert.vulnId };
  });
}

function signalOf({ floors, factors: { threat } }: Judgement): Signal {
  if (floors.includes('ransomware_floor')) return 'ransomware';
  if (floors.includes('kev_emergency')) return 'kev';
  if (threat.value === 'unknown') return 'none';
  if (threat.value === 'present') return 'epss_high';
  // Without a stated high confidence, "absent" is not taken as ruling the threat out.
  return threat.confidence === 'high' ? 'quiet' : 'watch';
}

const counts = z.record(z.string(), z.number());

export const statedStatsSchema = z
  .looseObject({
    alerts_total: z.number(),
    findings_total: z.number(),
    bindings_per_alert: z.number(),
    findings_without_context_binding: z.array(z.string()),
    buckets: counts,
    reachability_basis_counts: counts,
    undetermined_fraction: z.number(),
    default_context_fraction: z.number(),
    distinct_basis_tokens: z.number(),
    alias_resolved_count: z.number(),
    risk_context_version: z.string().nullable(),
    risk_context_version_omitted: z.boolean(),
    quality_flags: z.array(z.string()),
  })
  .partial();
