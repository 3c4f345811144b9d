import { getOrCreate, groupBy, unique } from '../../../base/collections';
import { normalisePath } from '../../../base/reported-paths';
import type { Alert, AlertDetails } from '../model/facts';
import { indexGlobs, inferRoots } from './globs';
import type { ContextBindings, ContextMatch, ExecutionContext, RiskContext } from './model';

type Manifest = AlertDetails['manifests'][number];

const MANIFESTS_SHOWN = 5;
const NO_MANIFEST: readonly Manifest[] = [{ path: '', scope: 'unknown' }];

interface Include {
  readonly context: ExecutionContext;
  readonly glob: string;
  readonly manifests: Set<string>;
  alerts: number;
}

/** The alerts that have one list of manifests, and so bind alike. */
interface Cohort {
  readonly manifests: readonly Manifest[];
  readonly matches: ContextMatch[];
  alerts: number;
}

interface Placement {
  readonly matches: readonly ContextMatch[];
  readonly includes: readonly Include[];
}

function placerFor(
  contexts: readonly ExecutionContext[],
  includes: readonly Include[],
): (manifest: string, scope: Manifest['scope']) => Placement {
  const including = indexGlobs(includes);
  const excluding = indexGlobs(
    contexts.flatMap((context) => context.exclude.map((glob) => ({ context, glob }))),
  );
  const byScopeAlone = contexts.filter(
    ({ include, scope, isDefault }) => include.length === 0 && scope && !isDefault,
  );
  const fallback = contexts.find(({ isDefault }) => isDefault);
  return (manifest, scope) => {
    // A dependency of unknown scope may well ship.
    const effectiveScope = scope === 'unknown' ? 'runtime' : scope;
    const excluded = new Set(
      manifest === '' ? [] : excluding(manifest).map(({ context }) => context),
    );
    const takes = (context: ExecutionContext): boolean =>
      (context.scope ?? effectiveScope) === effectiveScope && !excluded.has(context);
    const hits = manifest === '' ? [] : including(manifest).filter(({ context }) => takes(context));
    for (const hit of hits) if (hit.manifests.size < MANIFESTS_SHOWN) hit.manifests.add(manifest);
    const matches: ContextMatch[] = [
      ...hits.map(({ context, glob }) => ({ context, glob, manifest })),
      ...byScopeAlone.filter(takes).map((context) => ({ context, glob: null, manifest })),
    ];
    if (matches.length === 0 && fallback) matches.push({ context: fallback, glob: null, manifest });
    return { matches, includes: hits };
  };
}

function keyOf({ path, scope }: Manifest): string {
  return `${scope}:${path}`;
}

/** Binds each manifest of each alert to every context that takes it, or else to the default. */
export function bindContexts(alerts: readonly Alert[], riskContext: RiskContext): ContextBindings {
  const cohorts: Cohort[] = [];
  // Most alerts have one manifest, and looking its path up is far cheaper than building a key.
  const byKind = new Map<Manifest['scope'] | 'several', Map<string, Cohort>>();
  const unbound: readonly ContextMatch[] = [];
  const matches = alerts.map(({ bindings, details }) => {
    if (bindings) return unbound;
    const manifests = details?.manifests.length ? details.manifests : NO_MANIFEST;
    const only = manifests.length === 1 ? manifests[0] : undefined;
    const known = getOrCreate(byKind, only?.scope ?? 'several', () => new Map<string, Cohort>());
    const cohort = getOrCreate(known, only?.path ?? manifests.map(keyOf).join('\0'), () => {
      const created: Cohort = { manifests, matches: [], alerts: 0 };
      cohorts.push(created);
      return created;
    });
    cohort.alerts++;
    return cohort.matches;
  });

  const { contexts } = riskContext;
  const includes = contexts.flatMap((context) =>
    unique(context.include).map((glob): Include => ({
      context,
      glob,
      manifests: new Set(),
      alerts: 0,
    })),
  );
  const place = placerFor(contexts, includes);
  const order = new Map(contexts.map((context, index) => [context, index]));
  const rankOf = ({ context }: ContextMatch): number => order.get(context) ?? 0;
  const roots = inferRoots(
    new Set(cohorts.flatMap(({ manifests }) => manifests.map((m) => normalisePath(m.path)))),
    contexts.flatMap(({ include, exclude }) => [...include, ...exclude]),
  );
  const relative = (given: string): string => {
    const path = normalisePath(given);
    if (!path.startsWith('/')) return path;
    return path.slice((roots.find((root) => path.startsWith(root)) ?? '/').length);
  };

  const placements = new Map<string, Placement>();
  for (const cohort of cohorts) {
    const placed = cohort.manifests.map((manifest) =>
      getOrCreate(placements, keyOf(manifest), () =>
        place(relative(manifest.path), manifest.scope),
      ),
    );
    for (const include of new Set(placed.flatMap((placement) => placement.includes))) {
      include.alerts += cohort.alerts;
    }
    const found = placed.flatMap((placement) => placement.matches);
    for (const own of groupBy(
      found.sort((a, b) => rankOf(a) - rankOf(b)),
      rankOf,
    ).values()) {
      const match = own.find(({ glob }) => glob !== null) ?? own[0];
      if (match) cohort.matches.push(match);
    }
  }

  const globs = includes.map(({ context, glob, alerts: count, manifests }) => ({
    context: context.id,
    glob,
    alerts: count,
    manifests: [...manifests],
  }));
  return { matches, globs, roots };
}
