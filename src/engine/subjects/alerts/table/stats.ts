import { at } from '../../../base/collections';
import { ratio, rounded } from '../../../base/numbers';
import { remember } from '../../../base/remember';
import { BASES, type Basis } from '../../../protocol/alerts';
import type { BatchStats } from '../model/contract';
import { countBuckets } from './figures';
import { NOT_STATED } from '../k9/stated';
import { qualityFlags } from './quality-flags';
import type { Layout, Table } from './table';
import { countRows } from './cohorts';
import { isAliasResolved } from './verdict';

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

function countReachability({ cohorts, sizes }: Table): {
  bases: Partial<Record<Basis, number>>;
  tokens: number;
} {
  const counts = new Map<Basis, number>();
  const tokens = new Set<string>();
  cohorts.forEach(({ reachable }, index) => {
    if (reachable === NOT_STATED) return;
    counts.set(reachable.basis, (counts.get(reachable.basis) ?? 0) + at(sizes, index));
    if (reachable.token !== undefined) tokens.add(reachable.token);
  });
  const bases: Partial<Record<Basis, number>> = {};
  for (const basis of BASES.toSorted()) if (counts.has(basis)) bases[basis] = counts.get(basis);
  return { bases, tokens: tokens.size };
}

export const batchStats = remember((table: Table, version: string | undefined): BatchStats => {
  const { layout } = table;
  const total = layout.contexts.length;
  const { unbound, aliasResolved } = countAlerts(layout);
  const { bases, tokens } = countReachability(table);
  const defaulted = countRows(table, ({ judgement }) => judgement.defaulted);
  const fractions = {
    undetermined_fraction: ratio(bases.undetermined ?? 0, total),
    default_context_fraction: ratio(defaulted, total),
  };
  return {
    alerts_total: layout.alerts.length,
    findings_total: total,
    bindings_per_alert: rounded(ratio(total, layout.alerts.length), 4),
    findings_without_context_binding: unbound,
    buckets: countBuckets(table),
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
