import type { ExecutionContext } from '../../../engine/subjects/alerts/contexts/model';
import type { Patch } from '../../../engine/subjects/alerts/model/edits';
import type { AssetContext } from '../../../engine/subjects/alerts/model/facts';

export const NEW_CONTEXT: ExecutionContext = {
  id: '',
  isDefault: false,
  include: [],
  exclude: [],
  asset: {},
};

export const DEVELOPMENT_CONTEXT: ExecutionContext = {
  ...NEW_CONTEXT,
  id: 'development',
  scope: 'development',
  asset: { asset_criticality: 'tier_3', network_exposure: 'internal', lifecycle: 'dev' },
};

export function takesAllDevelopment({ scope, include, isDefault }: ExecutionContext): boolean {
  return scope === 'development' && include.length === 0 && !isDefault;
}

/** Puts `next` in the place of the context named `replacedId`, or at the end. */
export function withContext(
  contexts: readonly ExecutionContext[],
  replacedId: string | null,
  next: ExecutionContext,
): ExecutionContext[] {
  const routes = replacedId === null && takesAllDevelopment(next);
  const kept = contexts.map((context): ExecutionContext => {
    if (context.id === replacedId) return next;
    // Otherwise its globs would go on taking the development dependencies as well.
    const narrowed = routes && context.scope === undefined && context.include.length > 0;
    return {
      ...context,
      ...(narrowed && { scope: 'runtime' }),
      isDefault: context.isDefault && !next.isDefault,
    };
  });
  return replacedId === null ? [...kept, next] : kept;
}

export function withFields(asset: AssetContext, patch: NonNullable<Patch['asset']>): AssetContext {
  const fields = Object.entries({ ...asset, ...patch });
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
