// Globs bind alerts to contexts by their manifests' paths, so those cannot be shortened blindly.
import { bindContexts } from '../contexts/bind';
import { indexGlobs } from '../contexts/globs';
import type { RiskContext } from '../contexts/model';
import { normalisePath } from '../../../base/reported-paths';
import type { AlertsFacts } from '../model/facts';
import { getOrCreate } from '../../../base/collections';
import { isAbsolutePath, pathSegments, personalSegments } from '../../masking/paths';

/** The same contexts, with no glob that starts at the root of somebody's disk. */
export function relativeContexts(riskContext: RiskContext): RiskContext {
  const relative = (glob: string): string => {
    if (!isAbsolutePath(glob)) return glob;
    const segments = normalisePath(glob).slice(1).split('/');
    const personal = personalSegments(segments);
    return [...(personal > 0 ? ['**'] : []), ...segments.slice(personal)].join('/') || '**';
  };
  return {
    ...riskContext,
    contexts: riskContext.contexts.map((context) => ({
      ...context,
      include: context.include.map(relative),
      exclude: context.exclude.map(relative),
    })),
  };
}

/** Cuts each absolute manifest path to the shortest tail that `relativeContexts` binds alike. */
export function withRelativeManifests(facts: AlertsFacts, riskContext: RiskContext): AlertsFacts {
  const { roots } = bindContexts(facts.alerts, riskContext);
  const before = matcherOf(riskContext);
  const after = matcherOf(relativeContexts(riskContext));
  const shortened = new Map<string, string>();

  const shorten = (given: string): string => {
    const path = normalisePath(given);
    if (!path.startsWith('/')) return given;
    const bound = path.slice((roots.find((root) => path.startsWith(root)) ?? '/').length);
    const wanted = before(bound);
    const segments = pathSegments(given);
    const own = segments.slice(personalSegments(segments));
    for (let kept = Math.min(2, own.length); kept <= own.length; kept++) {
      const tail = own.slice(-kept).join('/');
      const found = [`…/${tail}`, tail].find((candidate) => after(candidate) === wanted);
      if (found !== undefined) return found;
    }
    return `…/${own.join('/')}`;
  };

  return {
    ...facts,
    alerts: facts.alerts.map((alert) => {
      if (alert.details === undefined) return alert;
      const manifests = alert.details.manifests.map(({ path, scope }) => ({
        path: getOrCreate(shortened, path, () => shorten(path)),
        scope,
      }));
      return { ...alert, details: { ...alert.details, manifests } };
    }),
  };
}

/** Names the globs that a path matches, by their places. */
function matcherOf({ contexts }: RiskContext): (path: string) => string {
  const globs = contexts.flatMap(({ include, exclude }) => [...include, ...exclude]);
  const matching = indexGlobs(globs.map((glob, place) => ({ glob, place })));
  return (path) =>
    matching(path)
      .map(({ place }) => place)
      .join();
}
