import { at } from '../common/collections';
import { remember } from '../common/remember';
import { BASES, type Basis, BUCKETS, type BucketCounts } from '../terms/alerts';
import type { BatchStats } from './contract';
import { NOT_STATED } from './k9/stated';
import type { Reachability } from './model';
import { qualityFlags } from './quality-flags';
import type { Layout, Table } from './table';
import { isAliasResolved } from './verdict';

export function noBuckets(): BucketCounts {
  return { FIX_TODAY: 0, REVIEW: 0, SCHEDULE: 0, DEFER: 0 };
}

export function countBuckets({ judgements }: Table, rows: Iterable<number>): BucketCounts {
  const byRank = new Uint32Array(BUCKETS.length + 1);
  for (const row of rows) {
    const { rank } = at(judgements, row);
    byRank[rank] = at(byRank, rank) + 1;
  }
  const counts = noBuckets();
  BUCKETS.forEach((bucket, index) => (counts[bucket] = at(byRank, BUCKETS.length - index)));
  return counts;
}

const countAlerts = remember(({ alerts, readings, firstRow, contexts }: Layout) => {
  const unbound: string[] = [];
  let aliasResolved = 0;
  alerts.forEach((alert, index) => {
    const first = at(firstRow, index);
    if (contexts[first] === '' && firstRow[index + 1] === first + 1) unbound.push(alert.key);
    if (isAliasResolved(alert, at(readings, index))) aliasResolved++;
  });
  return { unbound, aliasResolved };
});

const countReachability = remember((rows: readonly Reachability[]) => {
  const counts = new Map<Basis, number>();
  const tokens = new Set<string>();
  for (const reach of rows) {
    if (reach === NOT_STATED) continue;
    counts.set(reach.basis, (counts.get(reach.basis) ?? 0) + 1);
    if (reach.token !== undefined) tokens.add(reach.token);
  }
  const bases: Partial<Record<Basis, number>> = {};
  for (const basis of BASES.toSorted()) if (counts.has(basis)) bases[basis] = counts.get(basis);
  return { bases, tokens: tokens.size };
});

export const batchStats = remember((table: Table, version: string | undefined): BatchStats => {
  const { layout, judgements } = table;
  const { unbound, aliasResolved } = countAlerts(layout);
  const { bases, tokens } = countReachability(table.reachable);
  let defaulted = 0;
  for (const judgement of judgements) if (judgement.defaulted) defaulted++;
  const fractions = {
    undetermined_fraction: ratio(bases.undetermined ?? 0, judgements.length),
    default_context_fraction: ratio(defaulted, judgements.length),
  };
  return {
    alerts_total: layout.alerts.length,
    findings_total: judgements.length,
    bindings_per_alert: rounded(ratio(judgements.length, layout.alerts.length), 4),
    findings_without_context_binding: unbound,
    buckets: countBuckets(table, judgements.keys()),
    reachability_basis_counts: bases,
    undetermined_fraction: rounded(fractions.undetermined_fraction, 3),
    default_context_fraction: rounded(fractions.default_context_fraction, 3),
    distinct_basis_tokens: tokens,
    alias_resolved_count: aliasResolved,
    risk_context_version: version ?? null,
    risk_context_version_omitted: version === undefined,
    quality_flags: qualityFlags(fractions),
  };
});

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
