import * as z from 'zod';
import { sum } from '../../../base/collections';
import { ratio, rounded } from '../../../base/numbers';
import { remember } from '../../../base/remember';
import { BASES, BUCKETS } from '../../../protocol/alerts';
import type { Difference, Integrity } from '../../../protocol/integrity';
import { truncate } from '../../../protocol/text';
import { NO_THREAT_DATA } from '../../../threat/model';
import { NOT_STATED, statedStatsSchema, statesDefaultContext } from '../k9/stated';
import type { BatchStats } from '../model/contract';
import type { AlertsFacts, StatedResponse } from '../model/facts';
import { noBuckets } from './figures';
import { FLAG_RULES } from './quality-flags';
import { batchStats } from './stats';
import { buildTable } from './table';
import { countRows } from './cohorts';
type StatedStats = z.infer<typeof statedStatsSchema>;

/** Half of the last decimal that the two fractions keep: rounding may go either way. */
const TOLERANCE = 0.000_501;

const COUNTED: Integrity = {
  status: 'computed',
  explanation: 'The verdicts are as given. No batch_stats were stated, so they were counted.',
  differences: [],
};

interface Check {
  readonly integrity: Integrity;
  readonly stats: BatchStats;
}

/** Checks a response's `batch_stats` against its own verdicts, and its request where there is one. */
export const checkResponse = remember((response: StatedResponse, facts: AlertsFacts): Check => {
  const stated = statedStatsSchema.safeParse(response.batchStats).data ?? {};
  const stats = recount(response, facts, stated);
  if (response.calls) return { stats, integrity: checkCalls(response, facts) };
  if (Object.keys(stated).length === 0) return { stats, integrity: COUNTED };
  const differences = compare(stated, stats);
  const integrity: Integrity = differences.length
    ? {
        status: 'mismatch',
        explanation: 'The stated batch_stats do not follow from the verdicts.',
        differences,
      }
    : {
        status: 'verified',
        explanation: 'The stated batch_stats follow from the verdicts, which are shown as given.',
        differences,
      };
  return { stats, integrity };
});

/** Each call's statistics describe that call alone. */
function checkCalls(
  { rubricVersion, alerts, calls = [] }: StatedResponse,
  facts: AlertsFacts,
): Integrity {
  let end = 0;
  const checks = calls.map(({ alerts: count, batchStats: stated }) => {
    const call = { rubricVersion, batchStats: stated, alerts: alerts.slice(end, (end += count)) };
    return checkResponse(call, facts).integrity;
  });
  const worst =
    checks.find(({ status }) => status === 'mismatch') ??
    checks.find(({ status }) => status === 'verified');
  return { ...(worst ?? COUNTED), differences: checks.flatMap(({ differences }) => differences) };
}

/** What the verdicts show, with the stated figure where they do not hold enough to tell. */
function recount(response: StatedResponse, facts: AlertsFacts, stated: StatedStats): BatchStats {
  const answered = new Set(response.alerts.map(({ key }) => key));
  const requested = facts.alerts.filter(({ key }) => answered.has(key));
  const table = buildTable({ ...facts, response, alerts: requested }, null, [], NO_THREAT_DATA);
  const version = stated.risk_context_version || facts.riskContextVersion;
  const counted = batchStats(table, version);
  const total = counted.findings_total;

  const bases = table.cohorts.some(({ reachable }) => reachable === NOT_STATED)
    ? knownBases(stated)
    : counted.reachability_basis_counts;
  const undetermined =
    Object.keys(bases).length > 0
      ? ratio(bases.undetermined ?? 0, total)
      : (stated.undetermined_fraction ?? 0);
  const defaults =
    requested.length > 0 ||
    response.alerts.every(({ verdicts }) => verdicts.every(statesDefaultContext))
      ? ratio(
          countRows(table, ({ judgement }) => judgement.defaulted),
          total,
        )
      : (stated.default_context_fraction ?? 0);
  const fractions = { undetermined_fraction: undetermined, default_context_fraction: defaults };

  const statedFlags = stated.quality_flags ?? [];
  const flags = FLAG_RULES.filter(({ flag, fraction, above }) =>
    // A fraction known only to three decimals cannot settle a flag at its very threshold.
    Math.abs(fractions[fraction] - above) < TOLERANCE && fractions[fraction] === stated[fraction]
      ? statedFlags.includes(flag)
      : fractions[fraction] > above,
  ).map(({ flag }) => flag);
  const otherFlags = statedFlags.filter((flag) => FLAG_RULES.every((rule) => rule.flag !== flag));

  return {
    ...counted,
    reachability_basis_counts: bases,
    undetermined_fraction: nearest(undetermined, stated.undetermined_fraction),
    default_context_fraction: nearest(defaults, stated.default_context_fraction),
    bindings_per_alert:
      Math.abs(counted.bindings_per_alert - (stated.bindings_per_alert ?? NaN)) < 0.000_101
        ? (stated.bindings_per_alert ?? 0)
        : counted.bindings_per_alert,
    distinct_basis_tokens: counted.distinct_basis_tokens || (stated.distinct_basis_tokens ?? 0),
    quality_flags: flags.concat(otherFlags),
  };
}

function knownBases(stated: StatedStats): BatchStats['reachability_basis_counts'] {
  const bases: BatchStats['reachability_basis_counts'] = {};
  for (const basis of BASES) {
    const count = stated.reachability_basis_counts?.[basis];
    if (count) bases[basis] = count;
  }
  return bases;
}

function nearest(exact: number, stated: number | undefined): number {
  return stated !== undefined && Math.abs(stated - exact) < TOLERANCE ? stated : rounded(exact, 3);
}

function compare(stated: StatedStats, stats: BatchStats): Difference[] {
  const buckets = stated.buckets && { ...noBuckets(), ...stated.buckets };
  const bases = stated.reachability_basis_counts;
  const list = (items: readonly string[] | undefined): string | undefined =>
    items && (items.toSorted().join(', ') || 'none');
  const pairs: (readonly [string, string | number | boolean | undefined, unknown])[] = [
    ...(
      [
        'alerts_total',
        'findings_total',
        'bindings_per_alert',
        'undetermined_fraction',
        'default_context_fraction',
        'distinct_basis_tokens',
        'alias_resolved_count',
        'risk_context_version_omitted',
      ] as const
    ).map((field) => [field, stated[field], stats[field]] as const),
    ...BUCKETS.map((key) => [`buckets.${key}`, buckets?.[key], stats.buckets[key]] as const),
    ...BASES.map(
      (key) =>
        [
          `reachability_basis_counts.${key}`,
          bases && (bases[key] ?? 0),
          stats.reachability_basis_counts[key] ?? 0,
        ] as const,
    ),
    ['reachability_basis_counts (sum)', bases && sum(Object.values(bases)), stats.findings_total],
    ...(['findings_without_context_binding', 'quality_flags'] as const).map(
      (field) => [field, list(stated[field]), list(stats[field])] as const,
    ),
  ];
  return pairs
    .filter(([, claim, value]) => claim !== undefined && claim !== value)
    .map(([field, claim, value]) => ({
      field: `batch_stats.${field}`,
      stated: truncate(String(claim), 200),
      recomputed: truncate(String(value), 200),
    }));
}
