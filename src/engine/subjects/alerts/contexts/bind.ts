import { getOrCreate, unique } from '../../../base/collections';
import { normalisePath } from '../../../base/reported-paths';
import type { Alert, AlertDetails } from '../model/facts';
import { compileGlob, inferRoots, type PathTest } from './globs';
import type { ContextBindings, ContextMatch, ExecutionContext, RiskContext } from './model';

type Manifest = AlertDetails['manifests'][number];

const MANIFESTS_SHOWN = 5;
const NO_MANIFEST: readonly Manifest[] = [{ path: '', scope: 'unknown' }];

interface Include {
  readonly glob: string;
  readonly test: PathTest;
  readonly manifests: Set<string>;
  alerts: number;
}

interface Rule {
  readonly context: ExecutionContext;
  readonly includes: readonly Include[];
  readonly excludes: readonly PathTest[];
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

function ruleOf(context: ExecutionContext): Rule {
  return {
    context,
    includes: unique(context.include).map((glob) => ({
      glob,
      test: compileGlob(glob),
      manifests: new Set(),
      alerts: 0,
    })),
    excludes: context.exclude.map(compileGlob),
  };
}

function place(rules: readonly Rule[], manifest: string, scope: Manifest['scope']): Placement {
  // A dependency of unknown scope may well ship.
  const effectiveScope = scope === 'unknown' ? 'runtime' : scope;
  const isMatch = (test: PathTest): boolean => manifest !== '' && test(manifest);
  const matches: ContextMatch[] = [];
  const used: Include[] = [];
  for (const { context, includes, excludes } of rules) {
    if ((context.scope ?? effectiveScope) !== effectiveScope || excludes.some(isMatch)) continue;
    const hits = includes.filter(({ test }) => isMatch(test));
    for (const hit of hits) {
      used.push(hit);
      if (hit.manifests.size < MANIFESTS_SHOWN) hit.manifests.add(manifest);
    }
    if (hits[0]) matches.push({ context, glob: hits[0].glob, manifest });
    else if (includes.length === 0 && context.scope && !context.isDefault) {
      matches.push({ context, glob: null, manifest });
    }
  }
  const fallback = rules.find(({ context }) => context.isDefault)?.context;
  if (matches.length === 0 && fallback) matches.push({ context: fallback, glob: null, manifest });
  return { matches, includes: used };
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

  const rules = riskContext.contexts.map(ruleOf);
  const roots = inferRoots(
    new Set(cohorts.flatMap(({ manifests }) => manifests.map((m) => normalisePath(m.path)))),
    riskContext.contexts.flatMap(({ include, exclude }) => [...include, ...exclude]),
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
        place(rules, relative(manifest.path), manifest.scope),
      ),
    );
    for (const include of new Set(placed.flatMap(({ includes }) => includes))) {
      include.alerts += cohort.alerts;
    }
    const found = placed.flatMap((placement) => placement.matches);
    for (const { context } of rules) {
      const own = found.filter((match) => match.context === context);
      const match = own.find(({ glob }) => glob !== null) ?? own[0];
      if (match) cohort.matches.push(match);
    }
  }

  const globs = rules.flatMap(({ context, includes }) =>
    includes.map(({ glob, alerts: count, manifests }) => ({
      context: context.id,
      glob,
      alerts: count,
      manifests: [...manifests],
    })),
  );
  return { matches, globs, roots };
}
