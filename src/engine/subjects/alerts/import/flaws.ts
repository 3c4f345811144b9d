import { groupBy, unique } from '../../../base/collections';
import type { EmbeddedThreat } from '../../../threat/model';
import type { Alert, AlertDetails, Reachability } from '../model/facts';
import { isSameFile } from '../../../base/reported-paths';
import { isSameVersion } from '../../../packages/version-order';

export type ScannerAlert = Alert & { readonly details: AlertDetails };

/** One alert with the identity of `lead` and everything that any of the group says. */
export function combineFlaw(lead: ScannerAlert, group: readonly ScannerAlert[]): ScannerAlert {
  if (group.length === 1) return lead;
  const ordered = [lead, ...group.filter((alert) => alert !== lead)];
  const parts = ordered.map((alert) => alert.details);
  const first = (field: 'purl' | 'title' | 'severity' | 'url'): string | undefined =>
    parts.find((part) => part[field] !== undefined)?.[field];
  const ids = unique(ordered.flatMap((alert) => [alert.vulnId, ...(alert.aliases ?? [])]));
  const embedded = combineReadings(parts.flatMap((part) => part.embedded ?? []));
  const otherFixes = unique(parts.flatMap((part) => part.otherFixVersions ?? []));
  return {
    ...lead,
    aliases: ids.slice(1),
    details: {
      ...lead.details,
      purl: first('purl'),
      title: first('title'),
      severity: first('severity'),
      url: first('url'),
      versions: unique(parts.flatMap((part) => part.versions)),
      fixVersions: unique(parts.flatMap((part) => part.fixVersions)),
      otherFixVersions: otherFixes.length > 0 ? otherFixes : undefined,
      affected: parts.every((part) => part.affected)
        ? unique(parts.flatMap((part) => part.affected ?? []))
        : undefined,
      malicious: parts.some((part) => part.malicious) || undefined,
      manifests: combineManifests(parts.flatMap((part) => part.manifests)),
      reachable: combineReachability(parts),
      embedded: embedded.length > 0 ? embedded : undefined,
    },
  };
}

type Manifest = AlertDetails['manifests'][number];

/** Drops repeats, and entries that only say less than another. */
function combineManifests(all: readonly Manifest[]): Manifest[] {
  const named = all.filter(({ path }) => path !== '');
  const namedScopes = new Set(named.map(({ scope }) => scope));
  const unnamed = all.filter(
    ({ path, scope }) =>
      path === '' && (named.length === 0 || (scope !== 'unknown' && !namedScopes.has(scope))),
  );
  return [...groupBy([...named, ...unnamed], ({ path }) => path)].flatMap(([path, entries]) => {
    const scopes = unique(entries.map(({ scope }) => scope));
    const known = scopes.length > 1 ? scopes.filter((scope) => scope !== 'unknown') : scopes;
    return known.map((scope) => ({ path, scope }));
  });
}

/** One call makes a flaw reachable; "not called" stands only if it covers every copy. */
function combineReachability(parts: readonly AlertDetails[]): Reachability | undefined {
  const called = parts.find((part) => part.reachable?.value === true);
  if (called) return called.reachable;
  const analysed = parts.filter((part) => part.reachable?.value === false);
  if (analysed[0] === undefined) return undefined;
  const { ecosystem, reachable } = analysed[0];
  const others = parts.filter((part) => part.reachable?.value !== false);
  const versionsOf = (some: readonly AlertDetails[]): string[] =>
    unique(some.flatMap((part) => part.versions));
  const pathsOf = (some: readonly AlertDetails[]): string[] =>
    unique(some.flatMap((part) => part.manifests.map(({ path }) => path))).filter(Boolean);
  const [versions, paths, otherPaths] = [versionsOf(analysed), pathsOf(analysed), pathsOf(others)];
  const coversVersions = versionsOf(others).every((other) =>
    versions.some((version) => isSameVersion(ecosystem, version, other)),
  );
  const coversPaths =
    paths.length === 0
      ? otherPaths.length <= 1
      : otherPaths.every((other) => paths.some((path) => isSameFile(path, other)));
  return coversVersions && coversPaths ? reachable : undefined;
}

/** For each CVE: the newest EPSS reading, the higher of two equally new, and any KEV entry. */
function combineReadings(all: readonly EmbeddedThreat[]): EmbeddedThreat[] {
  const isBetter = (a: EmbeddedThreat, b: EmbeddedThreat): boolean => {
    const isComparable = a.percentile !== undefined && b.percentile !== undefined;
    if (isComparable && a.date && b.date && a.date !== b.date) return a.date > b.date;
    return (a.percentile ?? -1) > (b.percentile ?? -1);
  };
  return [...groupBy(all, ({ id }) => id).values()].map((readings) => {
    const best = readings.reduce((kept, next) => (isBetter(next, kept) ? next : kept));
    const listed = readings.find(({ kev }) => kev?.ransomware) ?? readings.find(({ kev }) => kev);
    return listed ? { ...best, kev: listed.kev } : best;
  });
}
