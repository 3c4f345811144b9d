import { at } from '../../../base/collections';
import { ratio, rounded } from '../../../base/numbers';
import { remember } from '../../../base/remember';
import { BASES, type Basis } from '../../../protocol/alerts';
import type { BatchStats } from '../model/contract';
import { countBuckets, figuresOf } from './figures';
import { NOT_STATED } from '../k9/stated';
import type { Reachability } from '../model/facts';
import { qualityFlags } from './quality-flags';
import type { Layout, Table } from './table';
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
  const { defaulted } = figuresOf(table);
  const fractions = {
    undetermined_fraction: ratio(bases.undetermined ?? 0, judgements.length),
    default_context_fraction: ratio(defaulted, judgements.length),
  };
  return {
    alerts_total: layout.alerts.length,
    findings_total: judgements.length,
    bindings_per_alert: rounded(ratio(judgements.length, layout.alerts.length), 4),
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
