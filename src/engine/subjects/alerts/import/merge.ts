import { at, sum, unique } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import type { AliasRecord } from '../../../threat/model';
import type { Accounting, Alert, AlertsFacts, Product } from '../model/facts';
import { combineFlaw, type ScannerAlert } from './flaws';
import { groupByFlaw } from './grouping';
import { isSameFile } from '../../../base/reported-paths';

export function isFromScanner(alert: Alert): alert is ScannerAlert {
  return alert.details !== undefined && alert.bindings === undefined;
}

/** Where one scanner gives a manifest's absolute path and another its relative one, keeps that. */
function withRelativePaths(group: readonly ScannerAlert[]): readonly ScannerAlert[] {
  if (group.length === 1) return group;
  const paths = unique(group.flatMap(({ details }) => details.manifests.map(({ path }) => path)));
  const relative = paths.filter((path) => path !== '' && !path.startsWith('/'));
  const absolute = paths.filter((path) => path.startsWith('/'));
  const renamed = new Map<string, string>();
  for (const path of relative.sort((a, b) => b.length - a.length)) {
    // `package-lock.json` also ends the paths of nested lockfiles; the shortest is the root's.
    const [match] = absolute
      .filter((whole) => !renamed.has(whole) && isSameFile(whole, path))
      .sort((a, b) => a.length - b.length);
    if (match !== undefined) renamed.set(match, path);
  }
  return group.map((alert) => {
    const manifests = alert.details.manifests.map(({ path, scope }) => ({
      path: renamed.get(path) ?? path,
      scope,
    }));
    return { ...alert, details: { ...alert.details, manifests } };
  });
}

function mergeProducts(products: readonly Product[]): Product | undefined {
  if (products.length < 2) return products[0];
  const images = unique(products.flatMap((product) => product.images ?? []));
  return {
    images: images.length > 0 ? images : undefined,
    version: products.find(({ version }) => version !== undefined)?.version,
    components: products.flatMap(({ components }) => components ?? []),
  };
}

/** Joins several scanners' reports on one project. A flaw keeps the key of its first report. */
export function mergeAlertFacts(
  reports: readonly AlertsFacts[],
  aliases: readonly AliasRecord[] = [],
): AlertsFacts {
  const all = reports.flatMap((report) => report.alerts);
  if (!all.every(isFromScanner) || reports.some((report) => report.response)) {
    throw new Refusal(
      'not_allowed',
      'A score_risk request or response states its own contexts and cannot be merged. Choose only reports from dependency scanners.',
    );
  }
  const alerts = groupByFlaw(all, aliases).map(({ own, shared }) => {
    const group = withRelativePaths(own.concat(shared));
    return combineFlaw(at(group, 0), group);
  });
  const total = (field: keyof Accounting): number =>
    sum(reports.map((report) => report.accounting[field]));
  const said = (field: 'inconclusive' | 'unscored'): string | undefined =>
    unique(
      reports.flatMap((report) =>
        report[field] === undefined ? [] : `${report.producers.join(', ')}: ${report[field]}`,
      ),
    ).join(' ') || undefined;
  return {
    name: reports.find((report) => report.name !== '')?.name ?? '',
    producers: unique(reports.flatMap((report) => report.producers)),
    alerts,
    accounting: {
      records: total('records'),
      expanded: total('expanded'),
      closed: total('closed'),
      suppressed: total('suppressed'),
      merged: total('merged') + all.length - alerts.length,
      alerts: alerts.length,
    },
    inconclusive: said('inconclusive'),
    unscored: said('unscored'),
    product: mergeProducts(reports.flatMap(({ product }) => product ?? [])),
  };
}
